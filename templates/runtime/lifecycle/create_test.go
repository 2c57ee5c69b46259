package lifecycle

import (
	"context"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	post, get = "POST /things", "GET /things/1"
	other     = `{"id": "2", "name": "theirs"}`
	page      = "<!DOCTYPE html><h1>Sign in</h1>"
)

var (
	found    = answer(get, 200, thing)
	newThing = Change{Config: value.MustParse(`{"name": "a"}`)}
)

func TestCreate(t *testing.T) {
	for name, test := range map[string]struct {
		script  []step
		id, err string
	}{
		"appears late":      {[]step{answer(post, 201, thing), answer(get, 404, ""), found}, "1", ""},
		"id in Location":    {[]step{answer(post, 201, "").with("Location", "/things/1"), found}, "1", ""},
		"read fails":        {[]step{answer(post, 201, thing), answer(get, 403, "")}, "1", "403"},
		"refused":           {[]step{answer(post, 422, thing)}, "", "422"},
		"reply lost":        {[]step{answer(post, 0, "")}, "", MayExistMessage},
		"gateway fails":     {[]step{answer(post, 504, "")}, "", MayExistMessage},
		"a failed envelope": {[]step{answer(post, 200, `{"ok": false, "id": "1"}`)}, "", "reports a failure"},
		"an error's body":   {[]step{answer(post, 200, `{"name": "Busy", "code": 503}`)}, "", MayExistMessage},
		"another object":    {[]step{answer(post, 200, other).with("Location", "/things/2")}, "", `another name, id "2"`},
		"a name of its own": {[]step{answer(post, 201, other), answer("GET /things/2", 200, other)}, "2", ""},
		"a numbered name":   {[]step{answer(post, 200, `{"id": "1", "name": "a01"}`), answer(get, 200, `{"id": "1", "name": "a01"}`)}, "1", ""},
		"a login page":      {[]step{answer(post, 200, page)}, "", MayExistMessage},
		"another as echo":   {[]step{answer(post, 201, thing), answer(get, 200, other), found}, "1", ""},
		"no id":             {[]step{answer(post, 200, "OK")}, "", MayExistMessage},
	} {
		run(t, name, func(t *testing.T) {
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
		"only its own id": {[]step{accepted, ends(`"status": "done"`)}, "", MayExistMessage},
	} {
		run(t, name, func(t *testing.T) {
			result, err := things(t, operations, test.script...).Create(t.Context(), newThing)
			expect(t, result.State, "id", test.id, err, test.err)
		})
	}
}

// Job 9 makes the thing 1, and the thing 9 is someone else's.
func TestAJobsIDIsNotTheObjects(t *testing.T) {
	const job = `{"uuid": "9", "zone": "z", "status": "running"}`
	byHeader := api.Wait{Location: true, Status: "status", Done: []string{"done"}}
	byID := api.Wait{Call: "GET /jobs/{*}", IDs: []string{"uuid"}, Status: "status", Done: []string{"done"}}
	for name, test := range map[string]struct {
		wait           api.Wait
		location, poll string
	}{
		"in its body":              {byID, "", "/jobs/9"},
		"at the end of its URL":    {byHeader, "/jobs/9", "/jobs/9"},
		"in the middle of its URL": {byHeader, "/jobs/9/status", "/jobs/9/status"},
		"in the query of its URL":  {byHeader, "/jobs?job=9", "/jobs"},
	} {
		run(t, name, func(t *testing.T) {
			r := things(t, api.Resource{
				Create: api.Operation{Call: "POST /{zone}/things", Wait: &test.wait}, Read: api.Operation{Call: "GET /{zone}/things/{id}"}, Identity: []string{"zone", "id"},
			}, answer("POST /z/things", 202, job).with("Location", test.location),
				answer("GET "+test.poll, 200, `{"uuid": "9", "zone": "z", "status": "done", "resource_id": "1"}`),
				answer("GET /z/things/1", 200, `{"uuid": "1", "zone": "z", "name": "a"}`))
			root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "id", Computed: true}, {Name: "name"}, {Name: "zone"}}}
			r.Shape = shape.Build(root, []api.Attribute{{Path: "id", Wire: "uuid", Stable: true}}, conventions)
			result, err := r.Create(t.Context(), Change{Config: value.MustParse(`{"name": "a", "zone": "z"}`)})
			expect(t, result.State, "id", "1", err, "")
		})
	}
}

func TestAJobBelowTheObjectLeavesItItsID(t *testing.T) {
	for poll, wait := range map[string]api.Wait{"/things/1/jobs/9": {Location: true}, "/things/1/status": {Call: "GET /things/{*}/status", IDs: []string{"id"}}} {
		run(t, poll, func(t *testing.T) {
			operations := addressedBy("id", func(r *api.Resource) { r.Create.Wait = &wait })
			r := things(t, operations, answer(post, 202, `{"id": "1"}`).with("Location", "/things/1/jobs/9"), answer("GET "+poll, 200, "{}"), found)
			result, err := r.Create(t.Context(), newThing)
			expect(t, result.State, "id", "1", err, "")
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

func TestCreateUnderAPickedName(t *testing.T) {
	const read = "GET /things/a"
	free, there, unreadable := answer(read, 404, ""), answer(read, 200, thing), answer(read, 403, "")
	job := &api.Wait{Call: "GET /jobs/{*}", IDs: []string{"job"}, Status: "status", Done: []string{"done"}, Failed: []string{"failed"}}
	queued, failed := answer(post, 200, `{"job": 9}`), answer("GET /jobs/9", 200, `{"status": "failed", "ok": false}`)
	for name, test := range map[string]struct {
		wait      *api.Wait
		script    []step
		name, err string
	}{
		"free, and no reply":        {nil, []step{free, answer(post, 204, ""), there}, "a", ""},
		"free, in plain text":       {nil, []step{free.as("text/plain"), answer("GET /things", 404, ""), free.as("text/plain"), answer(post, 204, ""), there}, "a", ""},
		"free, and never made":      {nil, []step{free.always(), answer(post, 200, `{"message": "over quota"}`)}, "", "over quota"},
		"taken":                     {nil, []step{there.always()}, "", "exists already"},
		"taken only on a replica":   {nil, []step{answer(read, 200, `{"id": "0", "name": "a"}`), free, answer(post, 200, thing), there}, "a", ""},
		"taken, and then missed":    {nil, []step{there, free, answer(post, 204, "")}, "", "it was there before"},
		"missing by a 400":          {nil, []step{answer(read, 400, ""), answer(post, 204, ""), there}, "a", ""},
		"unreadable, and made":      {nil, []step{unreadable, answer(post, 201, ""), there}, "a", ""},
		"unreadable, and repeated":  {nil, []step{unreadable, answer(post, 200, thing), there}, "a", ""},
		"unclear, and handed back":  {nil, []step{answer(read, 200, "{}"), answer(read, 200, other), answer(post, 200, thing)}, "", "does not show that the object is new"},
		"unreadable, and no reply":  {nil, []step{unreadable, answer(post, 204, "")}, "", "does not show that the object is new"},
		"taken, before a job":       {job, []step{there.always()}, "", "exists already"},
		"unreadable, and job fails": {job, []step{unreadable, queued, failed}, "", `status "failed"`},
		"free, and job fails":       {job, []step{free, queued, failed}, "a", `status "failed"`},
	} {
		run(t, name, func(t *testing.T) {
			operations := addressedBy("name", func(r *api.Resource) { r.Create.Wait = test.wait })
			result, err := things(t, operations, test.script...).Create(t.Context(), newThing)
			expect(t, result.State, "name", test.name, err, test.err)
		})
	}
}

func TestCreateThatAllowsAnExistingObjectStillAdoptsNone(t *testing.T) {
	operations := addressedBy("name", func(r *api.Resource) { r.Create.AllowsExisting = true })
	for want, reply := range map[string]step{"in use": answer(post, 409, `{"message": "in use"}`), "it was there before": answer(post, 201, thing), "there before": answer(post, 202, "")} {
		result, err := things(t, operations, answer("GET /things/a", 200, thing), reply).Create(t.Context(), newThing)
		expect(t, result.State, "name", "", err, want)
	}
}

func TestAStatusThatMayWaitForAPersonDoesNotFailTheCreate(t *testing.T) {
	run(t, "pending", func(t *testing.T) {
		const pending = `{"id": "1", "name": "a", "status": "pending"}`
		create := api.Operation{Call: "POST /things", Ready: &api.Readiness{Status: "status", Pending: []string{"pending"}}}
		r := things(t, api.Resource{Create: create, Read: api.Operation{Call: "GET /things/{id}"}, Identity: []string{"id"}},
			answer("POST /things", 201, pending), answer("GET /things/1", 200, pending).always())
		started := time.Now()
		result, err := r.Create(t.Context(), Change{Config: value.MustParse(`{"name": "a"}`)})
		expect(t, result.State, "id", "1", err, "")
		if waited := time.Since(started); waited < pendingWithin || waited > 2*pendingWithin {
			t.Errorf("it waited for %s", waited)
		}
	})
}

func TestAStatusThatWasAskedForIsNoProgress(t *testing.T) {
	for _, status := range []string{"creating", "pending", "failed"} {
		run(t, status, func(t *testing.T) {
			operations := addressedBy("id", func(r *api.Resource) {
				r.Create.Ready = &api.Readiness{Status: "note", Busy: []string{"creating"}, Pending: []string{"pending"}, Failed: []string{"failed"}}
			})
			object := `{"id": "1", "name": "a", "note": "` + status + `"}`
			r := things(t, operations, answer(post, 201, object), answer(get, 200, object))
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			result, err := r.Create(ctx, Change{Config: value.MustParse(`{"name": "a", "note": "` + status + `"}`)})
			expect(t, result.State, "note", status, err, "")
		})
	}
}

func TestAnObjectThatIsHandedBackStaysOutOfState(t *testing.T) {
	operations := addressedBy("id", func(r *api.Resource) { r.Create.Taken = []int{200} })
	result, err := things(t, operations, answer(post, 200, thing)).Create(t.Context(), newThing)
	expect(t, result.State, "id", "", err, "terraform import acme_thing.<name> '1'")
	result, err = things(t, operations, answer(post, 201, thing), answer("GET /things/1", 200, thing)).Create(t.Context(), newThing)
	expect(t, result.State, "id", "1", err, "")
}

func TestACreateThatTakesOverKeepsAHiddenFieldThatItRequires(t *testing.T) {
	for _, op := range []api.Operation{{Call: "PUT /settings", Style: api.Put}, {Call: "PATCH /settings"}} {
		held := value.MustParse(`{"name": "a", "owner": "o"}`)
		r := reshaped(things(t, api.Resource{Create: op, Update: op, Read: api.Operation{Call: "GET /settings"}}), []api.Attribute{{Path: "owner", NullInCreate: true, NullInUpdate: true}})
		r.Client = clientOf(func(w http.ResponseWriter, request *http.Request) error {
			if request.Method != http.MethodGet {
				body, _ := io.ReadAll(request.Body)
				held = value.MustParse(string(body))
			}
			return answer("", 200, held.String()).serve(w)
		})
		_, err := r.Create(t.Context(), rename)
		expect(t, held, "owner", "o", err, "")
	}
}
