package styles

import (
	"cmp"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// google serves the writes below /v1. Like Google's own APIs, it names a project by its number.
func google(t *testing.T) (*cloud, *harness.Workspace) {
	c, w := start(t)
	operation := fake.Reply{JSON: json(`{"name": "projects/7/operations/o"}`)}
	c.Handle("GET /v1/projects/7/operations/o", func(*fake.Request) fake.Reply {
		result, hasEnded := c.poll()
		switch {
		case !hasEnded:
			return operation
		case c.failure != "":
			return fake.Reply{JSON: operation.JSON.Merge(json(`{"done": true, "error": {"code": 8, "message": %q}}`, c.failure))}
		}
		return fake.Reply{JSON: operation.JSON.With("done", value.Bool(true)).With("response", result)}
	})
	write := func(path string, object func() value.Value) fake.Reply {
		c.begin(func() value.Value {
			if c.objects[path] = object(); c.objects[path].IsNull() {
				delete(c.objects, path)
			}
			return c.objects[path]
		})
		return operation
	}
	c.Handle("POST /v1/projects/p/{collection}", func(r *fake.Request) fake.Reply {
		path := r.URL.Path + "/" + cmp.Or(r.URL.Query().Get("queueId"), "9")
		name := value.String(strings.Replace(path, "/v1/projects/p", "projects/7", 1))
		return write(path, func() value.Value { return r.JSON.With("name", name).With("state", value.String("ACTIVE")) })
	})
	c.Handle("PATCH /v1/{name...}", func(r *fake.Request) fake.Reply {
		field := r.URL.Query().Get("updateMask")
		return write(r.URL.Path, func() value.Value { return c.objects[r.URL.Path].With(field, r.JSON.Field(field)) })
	})
	c.Handle("DELETE /v1/{name...}", func(r *fake.Request) fake.Reply { return write(r.URL.Path, func() value.Value { return value.Null }) })
	return c, w
}

func queue(lines ...string) string {
	return it("queue", append(lines, `parent = "projects/p"`, `queue_id = "q"`)...)
}

func TestAnObjectWithAnIDInTheQuery(t *testing.T) {
	c, w := google(t)
	w.Apply(queue(`zone = "a"`, "rate = 1"))
	harness.Expect(t, w.State("acme_queue.it"), "name", `"projects/7/queues/q"`)
	w.Plan(queue(`zone = "b"`, "rate = 1")).Change("acme_queue.it").Is(harness.Replace)
	w.Apply(queue(`zone = "a"`, "rate = 2"))
	harness.Expect(t, c.objects["/v1/projects/p/queues/q"], "rate", "2")

	w.Reimport("acme_queue.it", "projects/p/queues/q")
	w.NoChanges()
	if w.Destroy(); len(c.objects) > 0 {
		t.Errorf("destroy has left %v", c.objects)
	}
}

func TestAnObjectThatTheServerNames(t *testing.T) {
	c, w := google(t)
	w.Apply(it("note", `project = "projects/p"`, `text = "a"`))
	harness.Expect(t, w.State("acme_note.it"), "name", `"projects/7/notes/9"`)

	w.Configure(it("note", `project = "p"`, `text = "a"`))
	w.Reimport("acme_note.it", "projects/p/notes/9")
	w.NoChanges()
	if w.Destroy(); len(c.objects) > 0 {
		t.Errorf("destroy has left %v", c.objects)
	}
}

func TestAFailedOperationFailsTheApply(t *testing.T) {
	c, w := google(t)
	c.failure = "over quota"
	w.ApplyFails(queue()).Says("over quota")
	c.failure = ""
	w.Apply()
}

func TestAnIDThatIsTakenOrANameOfAnotherKindIsRefused(t *testing.T) {
	c, w := google(t)
	c.objects["/v1/projects/p/queues/q"] = json(`{"name": "projects/7/queues/q"}`)
	w.ApplyFails(queue()).Says("exists already", "'projects/p/queues/q'")
	w.Run("import", "acme_queue.it", "projects/p/notes/9").Exits(1).Says("parent must have the form projects/*")
	w.PlanFails(it("queue", `parent = "projects/p/notes/9"`, `queue_id = "q"`)).Says("must match")
	w.ApplyFails(it("queue", `parent = "projects/.."`, `queue_id = "q"`)).Says("or have such a segment")
	if sent := c.Requests(http.MethodPost); len(sent) > 0 {
		t.Errorf("%s was sent", sent[0].URL)
	}
}

func TestAReplyWithAnotherNameIsNotTheObject(t *testing.T) {
	c, w := google(t)
	w.Apply(queue("rate = 1"))
	c.objects["/v1/projects/p/queues/q"] = json(`{"name": "projects/7/queues/other", "rate": 5}`)
	w.PlanFails().Says("another object")
}

func TestASingletonIsCreatedWithAMask(t *testing.T) {
	const path = "/v1/users/1/preferences"
	c, w := start(t)
	c.objects[path] = json(`{"name": "users/1/preferences", "theme": "light", "font": "serif"}`)
	c.Handle("PATCH "+path, func(r *fake.Request) fake.Reply {
		for field := range strings.SplitSeq(cmp.Or(r.URL.Query().Get("updateMask"), "theme,font"), ",") {
			c.objects[path] = c.objects[path].With(field, r.JSON.Field(field))
		}
		return fake.Reply{JSON: c.objects[path]}
	})
	w.Apply(it("user_preferences", `parent = "users/1"`, `theme = "dark"`))
	harness.Expect(t, c.objects[path], "theme", `"dark"`)
	harness.Expect(t, c.objects[path], "font", `"serif"`)
}

func TestADataSourceTakesAWholeName(t *testing.T) {
	c, w := google(t)
	c.objects["/v1/projects/p/notes/9"] = json(`{"name": "projects/p/notes/9", "text": "a"}`)
	w.Apply(`data "acme_note" "it" {
		project = "p"
		name    = "projects/p/notes/9"
	}`)
	harness.Expect(t, w.State("data.acme_note.it"), "text", `"a"`)
}
