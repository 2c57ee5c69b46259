package features

import (
	"fmt"
	"net/http"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestUpdateMask(t *testing.T) {
	api, w := start(t)
	api.Mount("/topics", &fake.Collection{})
	w.ApplyOnly(resource("topic", `name = "a"`, `description = "one"`))
	w.ApplyOnly(resource("topic", `name = "a"`, `description = "two"`))
	same(t, "mask", api.Last("PATCH").URL.RawQuery, "updateMask=description")
}

func TestJSONPatch(t *testing.T) {
	api, w := start(t)
	documents := &fake.Collection{}
	api.Handle("POST /documents", documents.Create)
	api.Handle("GET /documents/{id}", documents.Read)
	api.Handle("PATCH /documents/{id}", func(r *fake.Request) fake.Reply {
		for _, step := range r.JSON.Items() {
			documents.Set("1", step.At("path").Text()[1:], step.At("value").String())
		}
		return documents.Read(r)
	})
	w.ApplyOnly(resource("document", `name = "a"`, `description = "one"`))
	w.Apply(resource("document", `name = "b"`))
	same(t, "media", api.Last("PATCH").Header.Get("Content-Type"), "application/json-patch+json")
	harness.Expect(t, api.Last("PATCH").JSON, "0", `{"op": "remove", "path": "/description"}`)
	harness.Expect(t, documents.Get("1"), "", `{"id": "1", "name": "b"}`)
}

// guardPuts refuses a PUT that was not made from the latest version. Someone
// else's write, of a field that the spec lacks, gets in just before the first.
func guardPuts(api *fake.Server, objects *fake.Collection, refusal int, sent func(*fake.Request) string) {
	api.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodPut && len(api.Requests("PUT")) == 1 {
			objects.Put("1", objects.Get("1").Merge(json(`{"version": 2, "owner": "someone"}`)))
		}
		if r.Method == http.MethodPut && sent(r) != objects.Get("1").At("version").Text() {
			return fake.Error(refusal, "stale")
		}
		reply := next(r)
		reply.Header = http.Header{"Etag": {strconv.Quote(reply.JSON.At("version").Text())}}
		return reply
	})
}

func TestStaleWriteIsMadeAgainFromAFreshRead(t *testing.T) {
	for _, test := range []struct {
		resource, path string
		refusal        int
		sent           func(*fake.Request) string
	}{
		{"page", "/pages", http.StatusPreconditionFailed, func(r *fake.Request) string {
			version, _ := strconv.Unquote(r.Header.Get("If-Match"))
			return version
		}},
		{"policy", "/policies", http.StatusConflict, func(r *fake.Request) string { return r.JSON.At("version").Text() }},
	} {
		t.Run(test.resource, func(t *testing.T) {
			api, w := start(t)
			objects := api.Mount(test.path, &fake.Collection{Write: func(_ *fake.Request, old, next value.Value) (value.Value, error) {
				version, _ := strconv.Atoi(old.At("version").Text())
				return next.With("version", value.Int(int64(version+1))), nil
			}})
			guardPuts(api, objects, test.refusal, test.sent)
			w.ApplyOnly(resource(test.resource, `name = "a"`))
			w.Apply(resource(test.resource, `name = "b"`))
			harness.Expect(t, objects.Get("1"), "", `{"id": "1", "name": "b", "owner": "someone", "version": 3}`)
		})
	}
}

func TestLockAndReadFromTheParent(t *testing.T) {
	api, w := start(t)
	subnets := &fake.Collection{
		IDField: "ip_range", ListEnvelope: "subnets",
		NewID: func(_ int, body value.Value) value.Value { return body.At("ip_range") },
		Show: func(_ *fake.Request, stored value.Value) value.Value {
			return stored.With("gateway", value.String("in "+stored.At("ip_range").Text()))
		},
	}
	api.Handle("GET /networks/n", subnets.List)
	api.Handle("POST /networks/n/add_subnet", func(r *fake.Request) fake.Reply {
		subnets.Create(r)
		return fake.Reply{Status: http.StatusNoContent}
	})
	api.Handle("POST /networks/n/delete_subnet", func(r *fake.Request) fake.Reply {
		subnets.Remove(r.JSON.At("ip_range").Text())
		return fake.Reply{Status: http.StatusNoContent}
	})
	var writes atomic.Int32
	api.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodPost {
			same(t, "writes at once", writes.Add(1), 1)
			defer writes.Add(-1)
			time.Sleep(100 * time.Millisecond)
		}
		return next(r)
	})
	w.Apply(resource("subnet", `count = 3`, `network_id = "n"`, `ip_range = "10.0.${count.index}.0/24"`))
	harness.Expect(t, w.Instances("acme_subnet.it")[2].Attributes, "gateway", `"in 10.0.2.0/24"`)

	subnets.Remove("10.0.1.0/24")
	w.ApplyOnly().Says("1 added, 0 changed")
	w.Reimport("acme_subnet.it[0]", "n/10.0.0.0/24")
	w.Destroy()
	same(t, "subnets left", fmt.Sprint(subnets.IDs()), "[]")
}
