package spec_test

import (
	"fmt"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
)

func TestMethodsOfOpenAPI32(t *testing.T) {
	doc := load(t, `openapi: 3.2.0
paths:
  /pets:
    query: {operationId: search}
    post: {operationId: add}
    additionalOperations:
      LINK: {operationId: link}
      Purge: {}
`)
	same(t, fmt.Sprint(doc.Calls()), "[LINK /pets POST /pets PURGE /pets QUERY /pets]")
	same(t, operation(t, doc, "QUERY /pets").ID, "search")
	same(t, operation(t, doc, "LINK /pets").ID, "link")
	_, err := doc.Operation("PURGE /pets")
	fails(t, err, `api.yaml:8: the method "Purge" is not in upper case`)
}

func TestQueryString(t *testing.T) {
	doc := load(t, `openapi: 3.2.0
paths:
  /pets:
    get:
      parameters:
        - name: all
          in: querystring
          content: {application/x-www-form-urlencoded: {$ref: '#/components/mediaTypes/Search'}}
    post:
      parameters: [{name: all, in: querystring, required: true, content: {application/json: {schema: {properties: {a: {}}}}}}]
    put:
      parameters: [{name: all, in: querystring, content: {application/json: {schema: {properties: {a: {}}}}}}]
components:
  mediaTypes:
    Search:
      schema:
        required: [zone]
        allOf: [{properties: {zone: {type: string}}}]
        properties: {tags: {type: array}}
      encoding: {tags: {explode: false}}
`)
	var got []string
	for _, p := range operation(t, doc, "GET /pets").Parameters {
		got = append(got, fmt.Sprintln(p.In, p.Name, p.Schema.Types, p.Required, p.Explode))
	}
	same(t, got, []string{"query tags [array] false false\n", "query zone [string] true true\n"})
	_, err := doc.Operation("POST /pets")
	fails(t, err, "api.yaml:10: POST /pets requires a query string that is not a form")
	same(t, len(operation(t, doc, "PUT /pets").Parameters), 0)
}

func TestMediaTypeReferences(t *testing.T) {
	op := operation(t, load(t, `openapi: 3.2.0
paths:
  /pets:
    post:
      parameters: [{name: zone, in: query, schema: {type: string}, examples: {a: {dataValue: eu}}}]
      requestBody: {content: {application/json: {$ref: '#/components/mediaTypes/Pet'}}}
      responses: {200: {content: {application/json: {$ref: '#/components/mediaTypes/Gone'}}}}
components: {mediaTypes: {Pet: {schema: {type: object}}}}
`), "POST /pets")
	same(t, op.Request[0].Schema, of(spec.Object))
	same(t, op.Parameters[0].Schema.Examples, values(`["eu"]`))
	fails(t, op.Result().Err, `api.yaml:7: $ref "#/components/mediaTypes/Gone" cannot be followed`)
}

func TestSelf(t *testing.T) {
	doc := load(t, `openapi: 3.2.0
$self: https://pets.example/v1/openapi
components:
  schemas:
    Name: {type: string}
    It:
      properties:
        absolute: {$ref: 'https://pets.example/v1/openapi#/components/schemas/Name'}
        relative: {$ref: 'openapi#/components/schemas/Name'}
        beside: {$ref: /v1/models/name.yaml}
        elsewhere: {$ref: 'https://other.example/v1/models/name.yaml'}
`, "models/name.yaml", "$ref: '../openapi#/components/schemas/Name'")
	it, err := doc.Schema("#/components/schemas/It")
	must(t, err)
	for _, name := range []string{"absolute", "relative", "beside"} {
		same(t, it.Properties[name], of(spec.String))
	}
	fails(t, it.Properties["elsewhere"].Err, "it is not a relative path")
	same(t, doc.Files(), []string{"api.yaml", "models/name.yaml"})
}

func TestLaterVersions(t *testing.T) {
	for version, want := range map[string]string{"3.0.3": "", "3.2": "", "3.2.1": "", "3.3.0": "3.3.0", "3.10": "3.10"} {
		same(t, load(t, "openapi: "+version).LaterVersion, want)
	}
	write(t, "api.yaml", "openapi: 4.0.0")
	_, err := spec.Load("api.yaml")
	fails(t, err, "openapi 4.0.0 is not supported")
}

func TestSecuritySchemesByURI(t *testing.T) {
	doc := load(t, `openapi: 3.2.0
security: [{'#/components/securitySchemes/device': [read]}, {'other.yaml#/key': []}]
components:
  securitySchemes:
    device: {type: oauth2, deprecated: true, flows: {deviceAuthorization: {tokenUrl: /token}}}
`)
	same(t, doc.Security, []spec.Requirement{{"device": {"read"}}, {"other.yaml#/key": nil}})
	same(t, doc.SecuritySchemes, []spec.SecurityScheme{{Name: "device", Kind: spec.InteractiveOAuth, Deprecated: true}})
}
