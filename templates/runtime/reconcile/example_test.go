package reconcile_test

import (
	"fmt"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// This follows a DNS record on a server that completes its name and adds a label.
func Example() {
	dnsRecord := shape.Resource{
		API: api.Resource{Update: api.Operation{Call: "PUT /records/{id}", Style: api.Put}},
		Shape: shape.Build(&shape.Node{Kind: shape.Object, Children: []*shape.Node{
			{Name: "id", Computed: true},
			{Name: "name"},
			{Name: "labels", Kind: shape.Map, Optional: true, Element: &shape.Node{}},
		}}, []api.Attribute{{Path: "id", Stable: true}}, api.Conventions{}),
	}
	config := value.MustParse(`{"name": "www", "labels": {"team": "web"}}`)

	create := plan.New(dnsRecord, config, record.Stored{})
	fmt.Println("plan:   ", create.Value)
	fmt.Println("POST:   ", request.Create(create))

	// The echo differs from what was sent. State holds the plan, and the record holds the differences.
	echo := value.MustParse(`{"id": "7", "name": "www.example.com", "labels": {"team": "web", "zone": "eu"}}`)
	stored := newstate.After(create, newstate.Write{Echo: echo}).Stored
	for _, fact := range stored.Record.Facts {
		fmt.Println("fact:   ", fact.Path, fact.Kind)
	}

	// While reads equal the echo, state does not change.
	stored = refresh.State(dnsRecord, stored, echo).Stored
	fmt.Println("state:  ", stored.State)

	// Someone renames the record. State shows that, and the update undoes it and keeps the server's label.
	drifted := echo.With("name", value.String("mail.example.com"))
	stored = refresh.State(dnsRecord, stored, drifted).Stored
	fmt.Println("drifted:", stored.State)
	fmt.Println("PUT:    ", request.Update(plan.New(dnsRecord, config, stored), drifted, plan.FirstAttempt))

	// Output:
	// plan:    {"id":?,"labels":{"team":"web"},"name":"www"}
	// POST:    {"labels":{"team":"web"},"name":"www"}
	// fact:    /labels added-key
	// fact:    /name respelled
	// state:   {"id":"7","labels":{"team":"web"},"name":"www"}
	// drifted: {"id":"7","labels":{"team":"web"},"name":"mail.example.com"}
	// PUT:     {"labels":{"team":"web","zone":"eu"},"name":"www"}
}
