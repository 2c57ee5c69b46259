package features

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// serveParameters serves objects that are all named db, by their namespace. A create is
// queued, and silently does nothing if the namespace has one already.
func serveParameters(api *fake.Server) map[string]value.Value {
	stored := map[string]value.Value{}
	api.Handle("GET /tasks/7", func(*fake.Request) fake.Reply { return fake.Reply{JSON: json(`{"status": "ready"}`)} })
	api.Handle("POST /regions/north/parameters", func(r *fake.Request) fake.Reply {
		namespace := cmp.Or(r.JSON.Field("namespace").Text(), "default")
		stored[namespace] = stored[namespace].Or(r.JSON.With("namespace", value.String(namespace)))
		return fake.Reply{Status: http.StatusAccepted, JSON: json(`{"task": "7"}`)}
	})
	api.Handle("/regions/north/parameters/db", func(r *fake.Request) fake.Reply {
		namespace := cmp.Or(r.URL.Query().Get("namespace"), "default")
		object, exists := stored[namespace]
		switch {
		case !exists:
			return fake.Error(http.StatusNotFound, "no such parameter")
		case r.Method == http.MethodGet:
			return fake.Reply{JSON: object}
		}
		delete(stored, namespace)
		if r.Method == http.MethodPatch {
			for _, step := range r.JSON.Field("patch").Items() {
				object = object.With(step.Field("path").Text()[1:], step.Field("value"))
			}
			stored[object.Field("namespace").Text()] = object
		}
		return fake.Reply{Status: http.StatusNoContent}
	})
	return stored
}

func TestAScopeKeepsRequestsAwayFromAnotherObjectOfTheSameName(t *testing.T) {
	api, w := start(t)
	stored := serveParameters(api)
	const theirs = `{"name": "db", "namespace": "default", "size": 9}`
	stored["default"] = json(theirs)
	namespaces := func() string { return fmt.Sprint(slices.Sorted(maps.Keys(stored))) }

	w.ApplyFails(resource("parameter", `name = "db"`)).Says("exists already")
	w.ApplyOnly(resource("parameter", `name = "db"`, `namespace = "team"`, `size = 1`))
	same(t, "polls of the task", len(slices.DeleteFunc(api.Requests("GET"), func(r *fake.Request) bool { return r.URL.Path != "/tasks/7" })), 1)

	w.Apply(resource("parameter", `name = "db"`, `namespace = "crew"`, `size = 1`))
	harness.Expect(t, api.Last("PATCH").JSON, "", `{"comment": "Terraform", "patch": [{"op": "replace", "path": "/namespace", "value": "crew"}]}`)
	same(t, "namespaces after the move", namespaces(), "[crew default]")

	w.Reimport("acme_parameter.it", "north/db?namespace=crew")
	w.NoChanges()
	w.Destroy()
	same(t, "namespaces after destroy", namespaces(), "[default]")
	harness.Expect(t, stored["default"], "", theirs)
}

func TestAScopeThatTheServerFills(t *testing.T) {
	api, w := start(t)
	serveParameters(api)
	w.Apply(resource("parameter", `name = "db"`))
	harness.Expect(t, w.State("acme_parameter.it"), "namespace", `"default"`)
	harness.Expect(t, w.State("acme_parameter.it"), "region", `"north"`)
}
