package behaviour

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// faults answers the next requests of a method with errors.
type faults struct {
	mu      sync.Mutex
	replies map[string][]fake.Reply
}

func (l *library) faults() *faults {
	f := &faults{replies: map[string][]fake.Reply{}}
	l.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		f.mu.Lock()
		defer f.mu.Unlock()
		queued := f.replies[r.Method]
		if len(queued) == 0 {
			return next(r)
		}
		if f.replies[r.Method] = queued[1:]; queued[0].Status == http.StatusBadGateway {
			next(r) // the work is done, and the gateway loses the answer
		}
		return queued[0]
	})
	return f
}

func (f *faults) next(method string, statuses ...int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.replies[method] = nil
	for _, status := range statuses {
		reply := fake.Error(status, "not now")
		if status == http.StatusTooManyRequests {
			reply.Header = http.Header{"Retry-After": {"1"}}
		}
		f.replies[method] = append(f.replies[method], reply)
	}
}

func TestPassingFaultsAreWaitedOut(t *testing.T) {
	l := open(t, "patron", &fake.Collection{})
	faults := l.faults()
	var creates []time.Time
	l.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodPost {
			creates = append(creates, time.Now())
		}
		return next(r)
	})
	faults.next("POST", http.StatusTooManyRequests)
	faults.next("GET", http.StatusNotFound, http.StatusServiceUnavailable, http.StatusNotFound)
	l.Apply(l.it(`name = "Ada"`))
	l.stateHas("id", `"`+l.id()+`"`)
	if len(l.server.Requests("POST")) != 2 || creates[1].Sub(creates[0]) < time.Second {
		t.Errorf("creates were sent at %v, want two, a second apart", creates)
	}
}

func TestACreateThatMayHaveWorkedIsNotRepeated(t *testing.T) {
	l := open(t, "patron", &fake.Collection{})
	l.faults().next("POST", http.StatusBadGateway)
	l.ApplyFails(l.it(`name = "Ada"`)).Says("502", "may")
	l.serverHas("id", `"1"`)
}

func TestAFailedStepLosesNothing(t *testing.T) {
	l := open(t, "patron", &fake.Collection{})
	faults := l.faults()
	faults.next("GET", http.StatusForbidden)
	l.Configure(l.it(`name = "Ada"`))
	l.Run("apply", "-auto-approve").Exits(0, 1)
	l.stateHas("id", `"1"`)
	l.Apply()

	faults.next("PATCH", http.StatusForbidden)
	l.ApplyFails(l.it(`name = "Bea"`))
	l.stateHas("name", `"Ada"`)
}

func TestARefusedCreateAdoptsNothing(t *testing.T) {
	l := open(t, "catalog", &fake.Collection{})
	l.objects.Put("maps", value.MustParse(`{"name": "maps", "subjects": ["theirs"]}`))
	l.ApplyFails(l.it(`branch_id = "east"`, `name = "maps"`)).Says("exists already")
	l.Destroy()
	harness.Expect(t, l.objects.Get("maps"), "subjects", `["theirs"]`)
}
