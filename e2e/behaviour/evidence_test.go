package behaviour

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// answering gives one reply to each request of a method, or to all if that is empty, until stop is called.
func (l *library) answering(method string, reply fake.Reply) (stop func()) {
	var stopped atomic.Bool
	l.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if stopped.Load() || method != "" && r.Method != method {
			return next(r)
		}
		return reply
	})
	return func() { stopped.Store(true) }
}

func success(json string) fake.Reply { return fake.Reply{JSON: value.MustParse(json)} }

func TestAReplyThatIsNotTheObjectReplacesNothing(t *testing.T) {
	l := open(t, "book", &fake.Collection{})
	l.ApplyOnly(l.it(`language = "en"`))
	for body, message := range map[string]string{
		`{"ok": false}`:               "reports a failure",
		`{"message": "try later"}`:    "try later",
		`{"id": 2, "language": "fr"}`: "another object",
	} {
		stop := l.answering(http.MethodGet, success(body))
		l.ApplyFails().Says(message, "kept in state")
		stop()
	}
	l.serverHas("id", `"1"`)
	l.stateHas("language", `"en"`)
}

func TestAProxysNotFoundDropsNothing(t *testing.T) {
	l := open(t, "book", &fake.Collection{})
	l.ApplyOnly(l.it(`language = "en"`))
	notFound := fake.Reply{Status: http.StatusNotFound, Header: http.Header{"Content-Type": {"text/plain"}}}
	stop := l.answering("", notFound)
	l.ApplyFails().Says("does not prove that the object is gone", "gone: [404]")
	l.Run("destroy", "-auto-approve", "-refresh=false").Exits(1).Says("kept in state")
	stop()
	l.stateHas("id", "1")

	// The same reply is the API's own when its list works.
	l.server.Handle("GET /books/1", func(*fake.Request) fake.Reply { return notFound })
	if action := l.change().Action; action != "create" {
		t.Errorf("the plan is %v, want create", action)
	}
}

func TestADeleteThatIsSentToLogInKeepsState(t *testing.T) {
	l := open(t, "book", &fake.Collection{})
	l.ApplyOnly(l.it(`language = "en"`))
	l.answering("", fake.Reply{Status: http.StatusSeeOther, Header: http.Header{"Location": {"/login"}}})
	l.Run("destroy", "-auto-approve", "-refresh=false").Exits(1).Says("303", "kept in state")
	l.stateHas("id", "1")
}

func TestACreateWithoutAReplyAdoptsNothing(t *testing.T) {
	l := open(t, "catalog", &fake.Collection{})
	l.objects.Put("maps", value.MustParse(`{"name": "maps", "subjects": ["theirs"]}`))
	l.answering(http.MethodPost, fake.Reply{Status: http.StatusAccepted})
	l.ApplyFails(l.it(`branch_id = "east/2"`, `name = "maps"`)).Says("exists already", "'east%2F2/maps'")
	l.Destroy()
	harness.Expect(t, l.objects.Get("maps"), "subjects", `["theirs"]`)

	l.Run("import", l.address, "east%2F2/maps").Exits(0)
	l.stateHas("branch_id", `"east/2"`)
}

func TestStateFollowsAnUpdateThatGivesANewID(t *testing.T) {
	l := open(t, "shelf", &fake.Collection{})
	l.ApplyOnly(l.it(`name = "a"`, `barcode = "1"`))
	l.server.Handle("PUT /shelves/1", func(r *fake.Request) fake.Reply {
		l.objects.Remove("1")
		l.objects.Put("2", r.JSON.With("id", value.String("2")))
		return fake.Reply{JSON: l.objects.Get("2")}
	})
	l.ApplyOnly(l.it(`name = "a"`, `barcode = "2"`))
	l.Run("destroy", "-auto-approve", "-refresh=false").Exits(0)
	if ids := l.objects.IDs(); len(ids) > 0 {
		t.Errorf("destroy left the objects %q", ids)
	}
}
