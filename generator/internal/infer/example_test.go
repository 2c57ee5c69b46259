package infer_test

import (
	"fmt"
	"log"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// These examples read testdata/records.yaml, and follow one resource through the stages.
func records() (*spec.Document, *config.Resource) {
	doc, err := spec.Load("testdata/records.yaml")
	if err != nil {
		log.Fatal(err)
	}
	return doc, &config.Resource{
		Create: &config.Operation{Call: "POST /zones/{id}/records"},
		Read:   &config.Operation{Call: "GET /zones/{id}/records/{record_id}"},
		Update: &config.Operation{Call: "PATCH /zones/{id}/records/{record_id}"},
	}
}

func Example() {
	resource, err := infer.Resource(records())
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range resource.Root.Attributes {
		fmt.Println(a.Name, a.Kind)
		for _, reason := range a.Reasons {
			fmt.Printf("  %s, because %s\n", reason.Decision, reason.Because)
		}
	}
	// Output:
	// id string
	//   computed, because it is readOnly
	//   kept through updates, because it is fixed when the object is made
	//   part of the identity, because it fills {record_id}
	// name string
	//   required, because the request requires it
	//   forces replacement, because no update takes it
	// ports set
	//   optional_computed, because it is optional, and the server may fill it
	//   forces replacement, because no update takes it
	//   a set, because its elements are unique
	// settings string
	//   optional_computed, because it is optional, and the server may fill it
	//   forces replacement, because no update takes it
	//   a JSON string, because the spec does not say what it holds
	// token string
	//   optional_computed, because it is optional, and the server may fill it
	//   sensitive, because it is named like a secret
	// zone_id string
	//   required, because it is the path parameter id
	//   forces replacement, because it is part of the object's address
}

func Example_stages() {
	ops, err := operations.Resource(records())
	if err != nil {
		log.Fatal(err)
	}
	object := fields.Of(ops.Bodies, fields.Options{Managed: true})
	id, err := identity.Resource(ops, object, api.Provider{}, "")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("fields:", len(object.Fields), "and with parameters:", len(id.Object.Fields))
	fmt.Println("read:", id.Requests[ops.Read].Call)
	for _, path := range id.ImportID {
		binding := id.Bindings[id.Object.Find(path)]
		fmt.Printf("%s: from the user %t, stable %t\n", path, binding.Source == identity.User, binding.Stable)
	}
	// Output:
	// fields: 5 and with parameters: 6
	// read: GET /zones/{zone_id}/records/{id}
	// zone_id: from the user true, stable false
	// id: from the user false, stable true
}
