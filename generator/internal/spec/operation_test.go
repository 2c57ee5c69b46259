package spec_test

import (
	"sync"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
)

const openAPIPets = `
openapi: 3.0.3
servers:
  - url: https://{region}.example.com/v1/
    variables: {region: {default: eu}}
security: [{key: []}]
paths:
  /shops/{shop}/pets/{id}:
    parameters:
      - {name: id, in: path, schema: {type: string}}
      - $ref: "#/components/parameters/Tags"
    put:
      summary: Replace a pet
      deprecated: true
      security: []
      parameters:
        - {name: id, in: path, schema: {type: integer}, example: 7}
      requestBody: {$ref: "#/components/requestBodies/Pet"}
      responses:
        404: {$ref: "#/components/responses/Missing"}
        201:
          description: Done
          headers: {location: {}}
          content: {application/json: {schema: {type: object}}}
    post:
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, required: [name], properties: {name: {type: string}}}
components:
  parameters:
    Tags: {name: tags, in: query, explode: false, schema: {type: array, items: {type: string}}}
  requestBodies:
    Pet:
      required: true
      content: {application/json: {schema: {type: object}}}
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
    login: {type: http, scheme: Basic}
    robot: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token, scopes: {w: "", r: ""}}}}
`

const swaggerPets = `
swagger: 2.0
host: eu.example.com
basePath: /v1
schemes: [http, https]
security: [{key: []}]
paths:
  /shops/{shop}/pets/{id}:
    parameters:
      - {name: id, in: path, type: string}
      - $ref: "#/parameters/Tags"
    put:
      summary: Replace a pet
      deprecated: true
      security: []
      parameters:
        - {name: id, in: path, type: integer, x-example: 7}
        - {name: pet, in: body, required: true, schema: {$ref: "#/definitions/Pet"}}
      responses:
        404: {$ref: "#/responses/Missing"}
        201: {description: Done, headers: {location: {}}, schema: {$ref: "#/definitions/Pet"}}
    post:
      parameters:
        - {name: name, in: formData, type: string, required: true}
parameters:
  Tags: {name: tags, in: query, type: array, items: {type: string}}
definitions:
  Pet: {type: object}
securityDefinitions:
  key: {type: apiKey, in: header, name: X-Key}
  login: {type: basic}
  robot: {type: oauth2, flow: application, tokenUrl: /token, scopes: {w: "", r: ""}}
`

func TestDialectsAgree(t *testing.T) {
	const path = "/shops/{shop}/pets/{id}"
	pet := []spec.Body{{MediaType: "application/json", Schema: of(spec.Object)}}
	for dialect, text := range map[string]string{"OpenAPI": openAPIPets, "Swagger": swaggerPets} {
		t.Run(dialect, func(t *testing.T) {
			doc := load(t, text)
			same(t, doc.Servers, []string{"https://eu.example.com/v1"})
			same(t, doc.Calls(), []spec.Call{{Method: "POST", Path: path}, {Method: "PUT", Path: path}})
			same(t, doc.SecuritySchemes, []spec.SecurityScheme{
				{Name: "key", Kind: spec.APIKey, In: spec.InHeader, Parameter: "X-Key"},
				{Name: "login", Kind: spec.Basic},
				{Name: "robot", Kind: spec.ClientCredentials, TokenURL: "/token", Scopes: []string{"r", "w"}},
			})
			same(t, operation(t, doc, "PUT "+path), &spec.Operation{
				Call: spec.Call{Method: "PUT", Path: path}, Summary: "Replace a pet", Deprecated: true,
				Parameters: []*spec.Parameter{
					{Name: "shop", In: spec.InPath, Required: true, Schema: of(spec.String)},
					{Name: "id", In: spec.InPath, Required: true, Schema: &spec.Schema{Types: []spec.Type{spec.Integer}, Examples: values("[7]")}},
					{Name: "tags", In: spec.InQuery, Schema: &spec.Schema{Types: []spec.Type{spec.Array}, Items: of(spec.String)}},
				},
				Request: pet, RequestRequired: true, Security: []spec.Requirement{},
				Responses: []*spec.Response{{Status: "201", Headers: []string{"Location"}, Bodies: pet}, {Status: "404"}},
			})
			post := operation(t, doc, "POST "+path)
			same(t, doc.Security, []spec.Requirement{{"key": nil}})
			same(t, post.Request, []spec.Body{{MediaType: "application/x-www-form-urlencoded", Format: spec.Form, Schema: &spec.Schema{
				Types: []spec.Type{spec.Object}, Required: []string{"name"}, Properties: map[string]*spec.Schema{"name": of(spec.String)},
			}}})
		})
	}
}

func TestMediaTypesAreOrderedByEase(t *testing.T) {
	doc := load(t, `{openapi: 3.0.0, paths: {/a: {patch: {requestBody: {content: {
		"*/*": {}, application/xml: {}, application/json-patch+json: {}, application/merge-patch+json: {},
		application/vnd.api+json: {}, "application/json; charset=utf-8": {}}}}}}}`)
	var got []string
	for _, body := range operation(t, doc, "PATCH /a").Request {
		got = append(got, body.MediaType)
	}
	same(t, got, []string{
		"application/json; charset=utf-8", "application/vnd.api+json", "*/*",
		"application/merge-patch+json", "application/json-patch+json", "application/xml",
	})
}

func TestUnknownOperation(t *testing.T) {
	doc := load(t, openAPIPets)
	_, err := doc.Operation("PUT /shops/{shop}/pet/{id}")
	fails(t, err, `did you mean "PUT /shops/{shop}/pets/{id}"?`)
	_, err = doc.Operation("GET /shops/{shop}/pets/{id}")
	fails(t, err, "a method that the path has: POST, PUT")
}

func TestPathParametersMayHaveOtherNames(t *testing.T) {
	doc := load(t, openAPIPets)
	put := operation(t, doc, "PUT /shops/{store}/pets/{pet}")
	same(t, put.Path, "/shops/{store}/pets/{pet}")
	same(t, put.Parameter(spec.InPath, "pet").Schema.Types, []spec.Type{spec.Integer})
	same(t, operation(t, doc, "PUT /shops/{shop}/pets/{id}").Parameters[1].Name, "id")

	ambiguous := load(t, `{openapi: 3.0.0, paths: {"/{a}": {get: {}}, "/{b}": {get: {}}}}`)
	same(t, ambiguous.Has("GET /{c}"), false)
}

func TestConcurrentCallersShareOneOperation(t *testing.T) {
	doc := load(t, openAPIPets)
	results := make([]*spec.Operation, 8)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i], _ = doc.Operation("PUT /shops/{shop}/pets/{id}") })
	}
	group.Wait()
	for _, result := range results {
		if result == nil || result != results[0] {
			t.Fatalf("got %p and %p", result, results[0])
		}
	}
}

func TestNotASpec(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "api.yaml:1: the file is empty",
		"name: x":                       "api.yaml:1: this is not an OpenAPI",
		"info: {}\nopenapi: 4.0.0":      "api.yaml:2: openapi 4.0.0 is not supported",
		"openapi: 3.0.0\npaths: [a]":    "api.yaml:2: paths is not an object",
		"openapi: 3.0.0\n---\nname: x ": "api.yaml:3: the file holds a list or several documents",
	} {
		write(t, "api.yaml", text)
		_, err := spec.Load("api.yaml")
		fails(t, err, want, "fix: ")
	}
}
