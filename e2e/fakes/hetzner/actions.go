package hetzner

import (
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// FailureMessage is what a failed action says.
const FailureMessage = "no capacity left in this location"

type action struct {
	id      int
	command string
	status  string
	polled  bool
	subject subject
	finish  func()
}

// subject is the object that an action works on.
type subject struct {
	of *fake.Collection
	id string
}

type actions struct {
	all     []*action
	failing sync.Map // by command
}

// FailNext makes the next action with this command end in an error.
func (a *API) FailNext(command string) { a.actions.failing.Store(command, true) }

func (as *actions) start(command string, on subject, finish func()) value.Value {
	started := &action{id: len(as.all) + 1, command: command, status: "running", subject: on, finish: finish}
	as.all = append(as.all, started)
	return started.show()
}

// poll says running once, and then ends the action.
func (as *actions) poll(r *fake.Request) fake.Reply {
	id, _ := strconv.Atoi(r.PathValue("id"))
	if id < 1 || id > len(as.all) {
		return fake.Error(http.StatusNotFound, "action not found")
	}
	polled := as.all[id-1]
	if polled.polled && polled.status == "running" {
		if _, fails := as.failing.LoadAndDelete(polled.command); fails {
			polled.status = "error"
		} else {
			polled.status = "success"
			polled.finish()
		}
	}
	polled.polled = true
	return fake.Reply{JSON: value.Null.With("action", polled.show())}
}

func (as *actions) busy(on subject) bool {
	return slices.ContainsFunc(as.all, func(a *action) bool { return a.subject == on && a.status == "running" })
}

func (a *action) show() value.Value {
	shown := value.MustParse(`{"error": null}`).
		With("id", value.Int(int64(a.id))).
		With("command", value.String(a.command)).
		With("status", value.String(a.status))
	if a.status == "error" {
		return shown.With("error.code", value.String("action_failed")).With("error.message", value.String(FailureMessage))
	}
	return shown
}

// action serves a request that starts an action on an object, one at a time.
// change returns what the object will become; null deletes it.
func (a *API) action(c *fake.Collection, command string, change func(object, body value.Value) (value.Value, error)) fake.Handler {
	return func(r *fake.Request) fake.Reply {
		on := subject{c, r.PathValue("id")}
		return c.Existing(r, func(object value.Value) fake.Reply {
			if a.actions.busy(on) && r.Method != http.MethodDelete {
				return fake.Error(http.StatusConflict, "another action is running")
			}
			changed, err := change(object, r.JSON)
			if err != nil {
				return fake.Error(http.StatusUnprocessableEntity, err.Error())
			}
			started := a.actions.start(command, on, func() {
				if changed.IsNull() {
					c.Remove(on.id)
				} else {
					c.Put(on.id, fake.Overlay(changed, fake.Only(c.Get(on.id), "name", "labels")))
				}
			})
			return fake.Reply{Status: http.StatusCreated, JSON: value.Null.With("action", started)}
		})
	}
}

// provision creates an object, which reaches its status when the last of the commands ends.
func (a *API) provision(r *fake.Request, c *fake.Collection, status string, commands ...string) fake.Reply {
	reply := c.Create(r)
	if reply.Failed() {
		return reply
	}
	on := subject{c, reply.JSON.Get(c.Envelope, "id").Text()}
	var started []value.Value
	for i, command := range commands {
		started = append(started, a.actions.start(command, on, func() {
			if i == len(commands)-1 {
				c.Set(on.id, "status", strconv.Quote(status))
			}
		}))
	}
	reply.JSON = reply.JSON.With("action", started[0]).With("next_actions", value.List(started[1:]...))
	return reply
}
