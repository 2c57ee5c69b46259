package features

import (
	"net/http"
	"os"
	"sync"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// serveServers has actions that run for one poll and then end as given. A new
// server type is refused once as locked, and takes effect when its action ends.
func serveServers(api *fake.Server, ending string) *fake.Collection {
	servers := &fake.Collection{Envelope: "server"}
	running, polls, locked, finish := json(`{"id": 7, "status": "running"}`), 0, true, func() {}
	api.Handle("POST /servers", func(r *fake.Request) fake.Reply {
		return fake.Reply{JSON: servers.Create(r).JSON.With("action", running)}
	})
	api.Handle("GET /servers/{id}", servers.Read)
	api.Handle("PATCH /servers/{id}", servers.Patch)
	api.Handle("POST /servers/{id}/actions/change_type", func(r *fake.Request) fake.Reply {
		if locked {
			locked = false
			return fake.Reply{Status: http.StatusLocked, JSON: json(`{"error": {"code": "locked"}}`)}
		}
		finish = func() { servers.Set("1", "server_type", r.JSON.At("server_type").String()) }
		return fake.Reply{JSON: json(`{"action": %s}`, running)}
	})
	api.Handle("GET /actions/7", func(*fake.Request) fake.Reply {
		if polls++; polls%2 == 1 {
			return fake.Reply{JSON: json(`{"action": %s}`, running)}
		}
		finish()
		return fake.Reply{JSON: json(`{"action": %s}`, ending)}
	})
	return servers
}

func TestActionUpdatesOneAttribute(t *testing.T) {
	api, w := start(t)
	servers := serveServers(api, `{"status": "success"}`)
	w.ApplyOnly(resource("server", `name = "a"`, `server_type = "small"`))
	w.Apply(resource("server", `name = "b"`, `server_type = "large"`)).Says("1 changed").Omits("did not take")
	harness.Expect(t, servers.Get("1"), "", `{"id": "1", "name": "b", "server_type": "large"}`)
	harness.Expect(t, api.Last("PATCH").JSON, "", `{"name": "b"}`)
}

func TestFailedWaitKeepsTheID(t *testing.T) {
	api, w := start(t)
	serveServers(api, `{"status": "error", "error": {"message": "no capacity"}}`)
	w.ApplyFails(resource("server", `name = "a"`, `server_type = "small"`)).Says("no capacity")
	expectTainted(t, w, "acme_server.it")
}

func expectTainted(t *testing.T, w *harness.Workspace, address string) {
	t.Helper()
	harness.Expect(t, w.State(address), "id", `"1"`)
	same(t, "status", w.Instances(address)[0].Status, "tainted")
}

func TestAcceptedWorkIsPolledAtItsLocation(t *testing.T) {
	api, w := start(t)
	databases, polls := &fake.Collection{}, 0
	var finish func() fake.Reply
	api.Handle("POST /databases", func(r *fake.Request) fake.Reply {
		finish = func() fake.Reply {
			return pointTo(http.StatusSeeOther, "/databases/"+databases.Create(r).JSON.At("id").Text())
		}
		return pointTo(http.StatusAccepted, "/operations/9")
	})
	api.Handle("DELETE /databases/{id}", func(r *fake.Request) fake.Reply {
		finish = func() fake.Reply { return databases.Delete(r) }
		return pointTo(http.StatusAccepted, "/operations/9")
	})
	api.Handle("GET /operations/9", func(*fake.Request) fake.Reply {
		if polls++; polls%2 == 1 {
			return fake.Reply{Status: http.StatusAccepted}
		}
		return finish()
	})
	api.Handle("GET /databases/{id}", databases.Read)
	w.ApplyOnly(resource("database", `name = "a"`))
	harness.Expect(t, w.State("acme_database.it"), "id", `"1"`)
	w.Destroy()
	same(t, "databases left", len(databases.IDs()), 0)
}

// serveClusters asks status what each reply should say.
func serveClusters(api *fake.Server, status func() string) {
	api.Mount("/clusters", &fake.Collection{Show: func(_ *fake.Request, stored value.Value) value.Value {
		return stored.With("status", value.String(status()))
	}})
}

func TestStatusIsAwaited(t *testing.T) {
	api, w := start(t)
	serveClusters(api, func() string {
		if len(api.Requests("GET")) < 3 {
			return "starting"
		}
		return "ready"
	})
	w.ApplyOnly(resource("cluster", `name = "a"`))
	harness.Expect(t, w.State("acme_cluster.it"), "status", `"ready"`)
}

func TestTimeoutKeepsTheID(t *testing.T) {
	api, w := start(t)
	serveClusters(api, func() string { return "starting" })
	w.ApplyFails(resource("cluster", `name = "a"`, `timeouts = { create = "2s" }`)).Says("timed out", `"starting"`)
	expectTainted(t, w, "acme_cluster.it")
}

func TestInterruptKeepsTheID(t *testing.T) {
	api, w := start(t)
	w.Configure(resource("cluster", `name = "a"`, `timeouts = { create = "1m" }`))
	apply := w.Command("apply", "-auto-approve")
	started := make(chan struct{})
	interrupt := sync.OnceFunc(func() {
		<-started
		same(t, "signal", apply.Process.Signal(os.Interrupt), nil)
	})
	serveClusters(api, func() string {
		if len(api.Requests("GET")) > 0 {
			interrupt()
		}
		return "starting"
	})
	same(t, "start", apply.Start(), nil)
	close(started)
	same(t, "apply failed", apply.Wait() != nil, true)
	expectTainted(t, w, "acme_cluster.it")
	same(t, "polling stopped long before the timeout", len(api.Requests("GET")) < 15, true)
}
