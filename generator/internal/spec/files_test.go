package spec_test

import (
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
)

func TestSeveralFiles(t *testing.T) {
	doc := load(t, `
openapi: 3.0.3
paths:
  /pets: {$ref: paths/pets.yaml}
components:
  schemas:
    Name: {type: string}
    Unused: {$ref: unused.json}
`,
		"paths/pets.yaml", `get: {$ref: "../operations.yaml#/list~1pets"}`,
		"operations.yaml", `list/pets: {responses: {200: {content: {application/json: {schema: {$ref: ./my%20models/Pet.json}}}}}}`,
		"my models/Pet.json", "{\"properties\": {\n\"name\": {\"$ref\": \"../api.yaml#/components/schemas/Name\"},\n\"mother\": {\"$ref\": \"#\"},\n\"age\": {}}}",
		"unused.json", `{"type": "string"}`)

	pet := operation(t, doc, "GET /pets").Result()
	name, err := doc.Schema("#/components/schemas/Name")
	must(t, err)
	if pet.Properties["name"] != name || pet.Properties["mother"] != pet {
		t.Error("a schema reached from another file is not the same *Schema")
	}
	petFile := filepath.Join("my models", "Pet.json")
	same(t, pet.Name, "Pet")
	same(t, doc.Locate(pet.Properties["age"].Pointer).String(), petFile+":4")
	same(t, doc.Locate(name.Pointer).String(), "api.yaml:7")
	same(t, doc.Files(), []string{"api.yaml", petFile, "operations.yaml", filepath.Join("paths", "pets.yaml"), "unused.json"})
}

func TestASectionInAnotherFile(t *testing.T) {
	doc := load(t, `{openapi: 3.0.3, components: {schemas: {$ref: all.yaml}, loop: {$ref: "#/components/loop/x"}}}`, "all.yaml", "Name: {type: string}")
	name, err := doc.Schema("#/components/schemas/Name")
	must(t, err)
	same(t, name, of(spec.String))
	_, err = doc.Schema("#/components/loop/y")
	fails(t, err, "nothing is there")
}

func TestADefectCostsOnlyWhatReachesIt(t *testing.T) {
	doc := load(t, `openapi: 3.0.3
paths:
  /lost: {$ref: lost.yaml}
  /things:
    post:
      parameters: [{$ref: "#/components/parameters/Gone"}]
    get:
      responses:
        200:
          content:
            application/json:
              schema:
                properties:
                  fine: {type: string}
                  typo: {$ref: "#/components/schemas/Lop"}
                  remote: {$ref: "https://example.invalid/a.json"}
                  absolute: {$ref: /a.json}
                  folder: {$ref: models}
                  unparsed: {$ref: models/bad.yaml}
                  loop: {$ref: "#/components/schemas/Loop"}
                  word: string
                  list: {properties: [a]}
components:
  schemas:
    Loop: {$ref: "#/components/schemas/Loop", description: itself}
`, "models/bad.yaml", "a: 1\nb: c: d")

	_, err := doc.Operation("GET /lost")
	fails(t, err, "api.yaml:3:", "there is no file lost.yaml")
	_, err = doc.Operation("POST /things")
	fails(t, err, "api.yaml:6:", "nothing is there")

	properties := operation(t, doc, "GET /things").Result().Properties
	same(t, properties["fine"], of(spec.String))
	fails(t, properties["typo"].Err, "api.yaml:15:", `did you mean "Loop"?`)
	fails(t, properties["remote"].Err, "api.yaml:16:", "not a relative path to a local file")
	fails(t, properties["absolute"].Err, "not a relative path to a local file")
	fails(t, properties["folder"].Err, "there is no file models")
	fails(t, properties["unparsed"].Err, "bad.yaml:2: not valid YAML")
	fails(t, properties["loop"].Err, "api.yaml:25:", "leads only back to itself")
	fails(t, properties["word"].Err, "api.yaml:21: this is not a schema")
	fails(t, properties["list"].Err, "api.yaml:22: properties is not an object")
}

func TestOperationsShareTheSchemasThatBothReach(t *testing.T) {
	doc := load(t, `openapi: 3.0.3
paths:
  /pet: {get: {responses: {200: {content: {application/json: {schema: {$ref: "#/Pet"}}}}}}}
  /tags: {get: {responses: {200: {content: {application/json: {schema: {$ref: "#/Pet/properties/tags"}}}}}}}
Pet: {properties: {tags: {type: array, items: {type: string}}}}
`)
	tags := operation(t, doc, "GET /tags").Result()
	if operation(t, doc, "GET /pet").Result().Properties["tags"] != tags {
		t.Error("the second operation got its own copy of the schema")
	}
	same(t, tags.Items, of(spec.String))
}
