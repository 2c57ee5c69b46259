package discover

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
)

func TestEntitiesGroupAndNameOperations(t *testing.T) {
	text := strings.NewReplacer(
		"MARK", "x-speakeasy-entity-operation",
		"WRITE", `requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/input"}}}}`,
		"REPLY", `responses: {200: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/thing"}}}}}`,
	).Replace(`openapi: 3.0.3
info: {title: Test, version: '1'}
paths:
  /adoptions: {post: {MARK: "HousePet#create", WRITE, REPLY}}
  /animals/{id}:
    get: {MARK: {terraform-resource: "HousePet#read", terraform-datasource: null}, REPLY}
    patch: {WRITE, REPLY}
    delete: {MARK: ["HousePet#delete"], REPLY}
  /animals/{id}/groom: {post: {MARK: "HousePet#update", WRITE, REPLY}}
  /animals/{id}/feed: {post: {MARK: "HousePet#create#2", REPLY}}
  /house-pets: {post: {WRITE, REPLY}}
  /house-pets/{id}: {get: {REPLY}, delete: {REPLY}}
  /kennels/{name}:
    get: {MARK: "DogHouse#read", REPLY}
    put: {MARK: "DogHouse#create,update", summary: Update, WRITE, REPLY}
    delete: {MARK: "DogHouse#delete", REPLY}
  /lights:
    get: {MARK: "Lamp#read", REPLY}
    patch: {MARK: "Lamp#create,update", WRITE, REPLY}
  /lights#delete: {patch: {MARK: "Lamp#delete", WRITE, REPLY}}
  /tanks: {post: {WRITE, REPLY}}
  /tanks/{id}:
    get: {responses: {200: {description: OK, content: {application/json: {schema: {x-speakeasy-entity: Aquarium, allOf: [{$ref: "#/components/schemas/thing"}]}}}}}}
    delete: {REPLY}
`)
	doc, err := spec.Load(writeFile(t, "api.yaml", text+schemas))
	must(t, err)
	proposal, err := Propose(doc, Options{Name: "acme", Spec: "api.yaml"})
	must(t, err)
	if got := strings.Join(proposal.Resources, " "); got != "aquarium dog_house house_pet house_pet_2 lamp" {
		t.Errorf("the resources are %s", got)
	}
	contains(t, string(proposal.YAML),
		"house_pet:\n    create: POST /adoptions\n    read: GET /animals/{id}\n    update: POST /animals/{id}/groom\n",
		"dog_house:\n    create: PUT /kennels/{name}\n", "/animals/{id}/feed")
}
