package styles

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

func files(t testing.TB) harness.Files {
	return harness.InitFiles(t, "acme", "testdata/api.yaml", "--data-sources")
}

var acme = harness.Once(func(t testing.TB) *harness.Provider { return harness.Build(t, files(t)) })

// cloud is an API that keeps objects by their paths, and does each write at the second poll of its job.
type cloud struct {
	*fake.Server
	objects map[string]value.Value
	work    func() value.Value
	polls   int
	// failure, if it is set, is why each job fails.
	failure string
}

func start(t *testing.T) (*cloud, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	c := &cloud{Server: fake.NewServer(), objects: map[string]value.Value{}}
	t.Cleanup(c.Close)
	c.Handle("GET /{path...}", func(r *fake.Request) fake.Reply {
		if object, ok := c.objects[r.URL.EscapedPath()]; ok {
			return fake.Reply{JSON: object}
		}
		return fake.Error(http.StatusNotFound, "no such object")
	})
	return c, acme(t).Workspace(t, "ACME_ENDPOINT="+c.URL)
}

func (c *cloud) begin(work func() value.Value) { c.work, c.polls = work, 0 }

// poll reports whether the job has ended, and with what result.
func (c *cloud) poll() (result value.Value, hasEnded bool) {
	if c.polls++; c.polls == 2 && c.failure == "" {
		result = c.work()
	}
	return result, c.polls >= 2
}

func it(name string, lines ...string) string {
	return `resource "acme_` + name + "\" \"it\" {\n" + strings.Join(lines, "\n") + "\n}"
}

func json(format string, args ...any) value.Value {
	return value.MustParse(fmt.Sprintf(format, args...))
}

func TestTheMockServesEveryStyle(t *testing.T) {
	t.Parallel()
	harness.NewProject(t, files(t)).Generate().Run("verify").Exits(0).Says("7 passed")
}

func TestASingletonWaitsForItsTask(t *testing.T) {
	c, w := start(t)
	c.objects["/settings"] = json(`{"language": "en"}`)
	c.Handle("PATCH /settings", func(r *fake.Request) fake.Reply {
		c.begin(func() value.Value { c.objects["/settings"] = r.JSON; return r.JSON })
		return fake.Reply{Status: http.StatusAccepted, JSON: json(`{"taskUid": 0}`)}
	})
	c.Handle("GET /tasks/0", func(*fake.Request) fake.Reply {
		if _, hasEnded := c.poll(); !hasEnded {
			return fake.Reply{JSON: json(`{"status": "enqueued"}`)}
		} else if c.failure != "" {
			return fake.Reply{JSON: json(`{"status": "failed", "error": {"description": %q}}`, c.failure)}
		}
		return fake.Reply{JSON: json(`{"status": "succeeded"}`)}
	})
	w.Apply(it("settings", `language = "fr"`))
	c.failure = "no such language"
	w.ApplyFails(it("settings", `language = "xx"`)).Says(c.failure)
	harness.Expect(t, w.State("acme_settings.it"), "language", `"fr"`)
}

func TestAnIDThatOnlyTheJobGives(t *testing.T) {
	for name, c := range map[string]struct{ accepted, result string }{
		"tank": {`{"job_id": "1"}`, `{"resource_id": "12"}`},
		"silo": {`{"links": [{"rel": "help", "href": "/help"}, {"rel": "status", "href": "/jobs/1"}]}`, `{"created_resources": ["/silos/12"]}`},
	} {
		t.Run(name, func(t *testing.T) {
			api, w := start(t)
			result := `{"made": "12"}`
			api.Handle("POST /"+name+"s", func(r *fake.Request) fake.Reply {
				api.begin(func() value.Value {
					api.objects["/"+name+"s/12"] = r.JSON.With("id", value.String("12"))
					return value.MustParse(result)
				})
				return fake.Reply{Status: http.StatusAccepted, JSON: value.MustParse(c.accepted)}
			})
			api.Handle("GET /jobs/1", func(*fake.Request) fake.Reply {
				if made, hasEnded := api.poll(); hasEnded {
					return fake.Reply{JSON: made.Merge(json(`{"id": "1", "status": "succeeded"}`))}
				}
				return fake.Reply{JSON: json(`{"id": "1", "status": "running"}`)}
			})
			w.ApplyFails(it(name, `label = "a"`)).Says("may have been created", "operation_results")
			result = c.result
			w.Apply()
			harness.Expect(t, w.State("acme_"+name+".it"), "id", `"12"`)
		})
	}
}
