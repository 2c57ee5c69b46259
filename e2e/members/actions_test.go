package members

import (
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const assignment, light, slot = "court_assignment", "court_light", "court_slot"

// serveCourt serves the court c. Each action sets one field to what change makes of the request.
func (c *club) serveCourt(field string, actions map[string]func(body value.Value) string) {
	c.Put("c", json(`{"id": "c"}`))
	c.Handle("GET /courts/c", func(*fake.Request) fake.Reply { return fake.Reply{JSON: c.Get("c")} })
	for name, change := range actions {
		c.Handle("POST /courts/c/actions/"+name, func(r *fake.Request) fake.Reply {
			c.Set("c", field, change(r.JSON))
			return done
		})
	}
}

func always(text string) func(value.Value) string { return func(value.Value) string { return text } }

func TestAnAssignmentIsAnIDInItsParent(t *testing.T) {
	c, w := start(t)
	c.serveCourt("team", map[string]func(value.Value) string{
		"assign": func(body value.Value) string { return body.Field("team").String() }, "unassign": always("null"),
	})
	c.Set("c", "team", `"theirs"`)
	w.ApplyFails(it(assignment, `court_id = "c"`, `team = "ours"`)).Says("exists already")
	c.Set("c", "team", "null")
	w.ApplyOnly()

	c.Set("c", "team", `"theirs"`)
	w.Repair().Change(address(assignment)).Is(harness.Replace)
	w.Reimport(address(assignment), "c")
	w.NoChanges()

	c.Put("c", json(`{"login_url": "/login"}`))
	w.PlanFails().Says("holds no object")
}

func TestASwitchIsAFlagInItsParent(t *testing.T) {
	c, w := start(t)
	c.serveCourt("lights_enabled", map[string]func(value.Value) string{"enable_lights": always("true"), "disable_lights": always("false")})
	w.Apply(it(light, `court_id = "c"`))
	c.Put("c", json(`{"id": "c"}`))
	w.Repair().Change(address(light)).Is(harness.Create)
	w.Destroy()
	harness.Expect(t, c.Get("c"), "lights_enabled", `false`)
}

func TestAnElementIsUpdatedByItsKey(t *testing.T) {
	c, w := start(t)
	only := func(body value.Value) string { return value.List(body).String() }
	c.serveCourt("slots", map[string]func(value.Value) string{"add_slot": only, "update_slot": only, "remove_slot": always("[]")})
	w.ApplyOnly(it(slot, `court_id = "c"`, `hour = 9`, `label = "juniors"`))
	c.Set("c", "slots", `[{"hour": 9, "label": "seniors"}]`)
	w.Repair().Change(address(slot)).Is(harness.Update)
	harness.Expect(t, c.Get("c"), "slots", `[{"hour": 9, "label": "juniors"}]`)
	w.Plan(it(slot, `court_id = "c"`, `hour = 10`, `label = "juniors"`)).Change(address(slot)).Is(harness.Replace)
}

func TestCallsThatTakeSeveralIDsAreSentOne(t *testing.T) {
	const guard = "court_guard"
	c, w := start(t)
	sends := func(guards string) func(value.Value) string {
		return func(body value.Value) string {
			harness.Expect(t, body, ".", `{"ids": [7]}`)
			return guards
		}
	}
	const theirs, both = `[{"id": 1, "name": "Al"}]`, `[{"id": 1, "name": "Al"}, {"id": 7, "name": "Bo"}]`
	c.serveCourt("guards", map[string]func(value.Value) string{"add_guards": sends(both), "remove_guards": sends(theirs)})
	c.Handle("GET /courts/c/guards", func(*fake.Request) fake.Reply { return fake.Reply{JSON: c.Get("c").Field("guards")} })
	c.Set("c", "guards", theirs)
	w.ApplyOnly(it(guard, `court_id = "c"`, `guard_id = 7`))
	c.Set("c", "guards", theirs)
	w.Repair().Change(address(guard)).Is(harness.Create)
	w.Reimport(address(guard), "c/7")
	w.NoChanges()
	w.Destroy()
	harness.Expect(t, c.Get("c"), "guards", theirs)
}
