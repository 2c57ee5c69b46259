package behaviour

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestEveryOutsideChangeShowsAndIsRepaired(t *testing.T) {
	l := open(t, "patron", &fake.Collection{})
	l.Apply(l.it(`name = "Ada"`, `note = "prefers paper"`, `nickname = "A"`, `genres = ["maths", "poetry"]`, `max_loans = 3`, `reminders = false`))
	good := l.objects.Get(l.id())
	for _, edits := range []map[string]string{
		{"name": `"ADA"`, "note": `null`, "max_loans": `0`, "reminders": `true`, "genres": `[]`},
		{"name": `"Ada "`, "nickname": `""`, "reminders": `null`, "genres": `["maths"]`},
	} {
		var paths []string
		for path, json := range edits {
			l.tamper(path, json)
			paths = append(paths, path)
		}
		l.Repair().Change(l.address).Changes(paths...)
		l.serverHas("", good.String())
	}
	l.tamper("genres", `["poetry", "maths"]`)
	l.Repair()
	l.serverHas("", good.String())
}

func TestARespellingIsNoChangeAndHidesNoDrift(t *testing.T) {
	l := open(t, "patron", storing(func(_, next value.Value) value.Value {
		name := strings.ToUpper(strings.TrimPrefix(next.Field("name").Text(), "patron/"))
		return fake.Overlay(next, value.MustParse(`{"expires": "2040-06-30T23:00:00Z"}`)).With("name", value.String("patron/"+name))
	}))
	patron := func(name string) string { return l.it("name = "+name, `expires = "2040-07-01T00:00:00+01:00"`) }
	l.Apply(patron(`"Ada"`)).Omits("Warning: The")
	l.Apply(patron(`"Bea"`))
	l.stateHas("name", `"Bea"`)

	l.tamper("name", `"patron/EVE"`)
	harness.Expect(t, l.Repair().Change(l.address).Changes("name").Before, "name", `"patron/EVE"`)
	l.serverHas("name", `"patron/BEA"`)
}

func TestFillingWhatWasLeftEmptyIsDrift(t *testing.T) {
	l := open(t, "patron", &fake.Collection{})
	l.Apply(l.it(`name = "Ada"`))
	l.tamper("genres", `["horror"]`)
	l.tamper("note", `"added at the desk"`)
	l.tamper("reminders", `true`)
	l.Repair()
	l.serverHas("genres", `[]`)
	l.serverHas("note", `""`)
	l.serverHas("reminders", `true`)
}

func TestEmptyValuesAreSentAndNeedNotComeBack(t *testing.T) {
	l := open(t, "patron", &fake.Collection{Show: func(_ *fake.Request, stored value.Value) value.Value {
		for name, field := range stored.Fields() {
			if field.IsEmpty() {
				stored = fake.Without(stored, name)
			}
		}
		return stored
	}})
	empty := l.it(`name = "Ada"`, `note = ""`, `genres = []`, `max_loans = 0`, `reminders = false`)
	const sent = `{"name": "Ada", "note": "", "genres": [], "max_loans": 0, "reminders": false}`
	l.Apply(empty)
	harness.Expect(t, l.server.Last("POST").JSON, "", sent)
	l.Apply(l.it(`name = "Ada"`, `note = "x"`, `genres = ["x"]`, `max_loans = 1`, `reminders = true`))
	l.Apply(empty)
	harness.Expect(t, l.server.Last("PATCH").JSON, "", sent)
}

func TestOnlyNotFoundMeansGone(t *testing.T) {
	l := open(t, "patron", &fake.Collection{})
	var closed atomic.Bool
	l.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if closed.Load() {
			return fake.Error(http.StatusForbidden, "closed for stocktaking")
		}
		return next(r)
	})
	l.Apply(l.it(`name = "Ada"`))
	closed.Store(true)
	l.ApplyFails().Says("403", "closed for stocktaking")
	l.stateHas("id", `"1"`)

	closed.Store(false)
	l.objects.Remove("1")
	l.Repair().Change(l.address).Is(harness.Create)
	l.objects.Remove(l.id())
	l.Run("destroy", "-auto-approve", "-refresh=false").Exits(0)
}
