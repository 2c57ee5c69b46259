package members

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const trainer, alert, fan, member, guest = "trainer", "team_alerts", "fan", "team_member", "guest"

func address(name string) string { return "club_" + name + ".it" }

// checkByStatus serves a GET that answers 204 or 404.
func (c *club) checkByStatus(path string) {
	c.Handle("GET "+path, func(r *fake.Request) fake.Reply {
		if c.Get(r.PathValue("key")).IsNull() {
			return missing
		}
		return done
	})
}

// lives takes a membership that is stored under key through its life.
func (c *club) lives(t *testing.T, w *harness.Workspace, name, key, importID string, lines ...string) {
	t.Helper()
	c.Put(key, json(`{}`))
	w.ApplyFails(it(name, lines...)).Says("exists already").Says(importID)
	c.Remove(key)
	w.ApplyOnly()
	c.Remove(key)
	w.Repair().Change(address(name)).Is(harness.Create)
	w.Reimport(address(name), importID)
	w.NoChanges()
	w.Destroy()
	c.expectKeys(t, "")
}

func TestASwitchIsReadByItsStatus(t *testing.T) {
	c, w := start(t)
	c.keep("PUT", "/teams/{key}/alerts")
	c.checkByStatus("/teams/{key}/alerts")
	c.lives(t, w, alert, "t", "t", `team_id = "t"`)
}

func TestAMembershipIsReadFromBareIDs(t *testing.T) {
	c, w := start(t)
	c.keep("PUT", "/teams/t/fans/{key}")
	c.Handle("GET /teams/t/fans", func(*fake.Request) fake.Reply {
		return fake.Reply{JSON: json(`[%s]`, strings.Join(append(c.IDs(), "70"), ","))}
	})
	c.lives(t, w, fan, "7", "t/7", `team_id = "t"`, `fan_id = 7`)
}

func TestAMembershipIsReadFromTheOtherSide(t *testing.T) {
	c, w := start(t)
	c.keep("PUT", "/teams/{key}/members/u")
	c.Handle("GET /users/u/teams", func(*fake.Request) fake.Reply {
		teams := []value.Value{json(`{"id": "other"}`)}
		for _, id := range c.IDs() {
			teams = append(teams, json(`{"id": %q}`, id))
		}
		return fake.Reply{JSON: value.List(teams...)}
	})
	c.lives(t, w, member, "t", "t/u", `team_id = "t"`, `user_id = "u"`)
}

func TestOnlyNoContentShowsAMembership(t *testing.T) {
	c, w := start(t)
	c.keep("PUT", "/teams/t/trainers/{key}")
	c.checkByStatus("/teams/t/trainers/{key}")
	var gateway atomic.Pointer[value.Value]
	c.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if body := gateway.Load(); body != nil {
			return fake.Reply{JSON: *body}
		}
		return next(r)
	})
	withRole := func(role string) string { return it(trainer, `team_id = "t"`, `user_id = "u"`, `role = "`+role+`"`) }
	w.Apply(withRole("head"))
	plan := w.Plan(withRole("assistant"))
	plan.Change(address(trainer)).Is(harness.Update)
	plan.Apply()
	harness.Expect(t, c.Get("u"), "role", `"assistant"`)

	for _, body := range []string{`"Please sign in"`, `{"login_url": "/login"}`} {
		gateway.Store(new(json("%s", body)))
		w.PlanFails().Says("holds no object")
	}
}

func TestAMembershipWithNoReadIsNeverRead(t *testing.T) {
	c, w := start(t)
	c.keep("PUT", "/teams/t/guests/{key}")
	w.Apply(it(guest, `team_id = "t"`, `guest_id = "a"`))
	w.Reimport(address(guest), "t/a")
	w.ApplyOnly(it(guest, `team_id = "t"`, `guest_id = "b"`))
	c.expectKeys(t, "b")
	c.Remove("b")
	w.Destroy()
	if reads := c.Requests(http.MethodGet); len(reads) > 0 {
		t.Errorf("the provider sent GET %s", reads[0].URL)
	}
}

func TestAPostOnItsOwnURLTakesNothingOver(t *testing.T) {
	c, w := start(t)
	c.keep("POST", "/rules/{key}")
	c.Handle("GET /rules/{key}", func(r *fake.Request) fake.Reply {
		if rule := c.Get(r.PathValue("key")); !rule.IsNull() {
			return fake.Reply{JSON: rule}
		}
		return missing
	})
	c.Put("taken", json(`{"limit": 9}`))
	w.ApplyFails(it("rule", `name = "taken"`, `limit = 1`)).Says("exists already")
	harness.Expect(t, c.Get("taken"), "limit", `9`)
	w.Apply(it("rule", `name = "free"`, `limit = 1`))
}
