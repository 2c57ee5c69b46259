package lifecycle

import (
	"context"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const post, get = "POST /things", "GET /things/1"

var (
	found    = answer(get, 200, thing)
	newThing = Change{Config: value.MustParse(`{"name": "a"}`)}
)

func TestCreate(t *testing.T) {
	for name, test := range map[string]struct {
		script  []step
		id, err string
	}{
		"appears late":   {[]step{answer(post, 201, thing), answer(get, 404, ""), found}, "1", ""},
		"id in Location": {[]step{answer(post, 201, "").with("Location", "/things/1"), found}, "1", ""},
		"read fails":     {[]step{answer(post, 201, thing), answer(get, 403, "")}, "1", "403"},
		"refused":        {[]step{answer(post, 422, thing)}, "", "422"},
		"reply lost":     {[]step{answer(post, 0, "")}, "", MayExist},
		"gateway fails":  {[]step{answer(post, 504, "")}, "", MayExist},
		"no id":          {[]step{answer(post, 200, "OK")}, "", MayExist},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := things(t, addressedBy("id"), test.script...).Create(t.Context(), newThing)
			expect(t, result.State, "id", test.id, err, test.err)
		})
	}
}

func TestCreateThroughAnOperation(t *testing.T) {
	operations := addressedBy("id", func(r *api.Resource) {
		r.Create.Wait = &api.Wait{Location: true, Status: "status", Done: []string{"done"}, Failed: []string{"failed"}}
	})
	accepted := answer(post, 202, `{"id": "9", "status": "running"}`).with("Location", "/operations/9")
	ends := func(fields string) step { return answer("GET /operations/9", 200, `{"id": "9", `+fields+"}") }
	for name, test := range map[string]struct {
		script  []step
		id, err string
	}{
		"object at once":  {[]step{answer(post, 202, thing).with("Location", "/operations/1"), answer("GET /operations/1", 200, `{"status": "done"}`), found}, "1", ""},
		"its id":          {[]step{accepted, ends(`"status": "done", "resourceId": 1`), found}, "1", ""},
		"its own name":    {[]step{accepted, ends(`"status": "done", "metadata": {"thing_id": "1"}`), found}, "1", ""},
		"a link":          {[]step{accepted, ends(`"status": "done", "targetLink": "/v1/things/1"`), found}, "1", ""},
		"the object":      {[]step{accepted, ends(`"status": "done", "response": ` + thing), found}, "1", ""},
		"a redirect":      {[]step{accepted, answer("GET /operations/9", 303, "").with("Location", "/things/1"), found, found}, "1", ""},
		"failure":         {[]step{accepted, ends(`"status": "failed", "resource_id": "1"`)}, "1", "failed"},
		"only its own id": {[]step{accepted, ends(`"status": "done"`)}, "", MayExist},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := things(t, operations, test.script...).Create(t.Context(), newThing)
			expect(t, result.State, "id", test.id, err, test.err)
		})
	}
}

func TestCreateInterruptedBeforeItsReply(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	created := answer(post, 201, thing)
	created.before = func() {
		interrupt()
		time.Sleep(50 * time.Millisecond)
	}
	result, err := things(t, addressedBy("id"), created).Create(ctx, newThing)
	expect(t, result.State, "id", "1", err, "interrupted")
}

func TestUpsertLeavesAnExistingObject(t *testing.T) {
	operations := addressedBy("name", func(r *api.Resource) { r.Create = api.Operation{Call: r.Update.Call, Upsert: true} })
	result, err := things(t, operations, answer("GET /things/a", 200, thing)).Create(t.Context(), newThing)
	expect(t, result.State, "name", "", err, "terraform import acme_thing.<name> 'a'")
}
