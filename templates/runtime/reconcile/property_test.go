package reconcile

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// TestMain fixes rapid's seed. The flags -rapid.seed and -rapid.checks still win.
func TestMain(m *testing.M) {
	for name, setting := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, setting); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// world is a random resource on a random server, after a few random applies.
type world struct {
	*rapid.T
	*server
	stored record.Stored
	config value.Value
	// warned means that some plan could not do all that it was asked.
	warned bool
	// imported means that the record has been lost.
	imported bool
	// inDoubt means that the server's habits made a write look like one that it ignored.
	// The provider must then go on showing the difference.
	inDoubt bool
}

func drawWorld(t *rapid.T) *world {
	w := &world{T: t, server: drawServer(t, drawResource(t)), stored: nothingStored()}
	for range rapid.IntRange(1, 3).Draw(t, "applies") {
		w.config = drawConfig(t, w.Shape, w.config)
		w.apply()
	}
	return w
}

func (w *world) plan(config value.Value) *plan.Plan {
	w.Helper()
	if !w.stored.State.IsNull() {
		refreshed := refresh.State(w.Resource, w.stored, w.read()).Stored
		w.stored = stored(w, refreshed)
	}
	planned := plan.New(w.Resource, config, w.stored)
	w.Logf("config %s\nstate  %s\nplan   %s", config, w.stored.State, planned.Value)
	if problem := invalidParts(w.Shape, config, w.stored.State, planned.Value, nil); problem != "" {
		w.Fatalf("invalid plan: %s", problem)
	}
	return planned
}

func (w *world) apply() {
	w.Helper()
	planned := w.plan(w.config)
	if len(planned.Replace) > 0 {
		w.object, w.stored = value.Null, nothingStored()
		planned = w.plan(w.config)
	}
	w.carryOut(planned)
}

func (w *world) carryOut(planned *plan.Plan) {
	w.Helper()
	before := w.read()
	w.warned = w.warned || len(planned.Warnings) > 0
	switch {
	case planned.Value.Equal(w.stored.State):
		return
	case before.IsNull():
		w.write(request.Create(planned))
	default:
		w.Logf("body   %s", request.Update(planned, before, plan.FirstAttempt))
		w.write(request.Update(planned, before, plan.FirstAttempt))
	}
	outcome := newstate.After(planned, newstate.Write{Before: before, Echo: w.read()})
	if outcome.Next == newstate.UpdateAgain {
		w.write(request.Update(planned, w.read(), plan.SecondAttempt))
		outcome = newstate.After(planned, newstate.Write{Before: before, Echo: w.read(), Attempt: plan.SecondAttempt})
	}
	w.Logf("echo   %s\nresult %s\n%v", w.read(), outcome.State, outcome.Warnings)
	if outcome.State.HasUnknown() || !keeps(planned.Value, outcome.State) {
		w.Fatalf("apply gave %s for the plan %s", outcome.State, planned.Value)
	}
	for _, warning := range outcome.Warnings {
		if warning.Summary != newstate.DidNotTake {
			continue
		}
		if w.inDoubt = true; !w.excuses(warning) {
			w.Fatalf("a server that takes every write was accused: %v", warning)
		}
	}
	w.stored = stored(w, outcome.Stored)
}

// excuses reports whether a habit of the server cannot be told from the ignored write that a warning reports.
func (w *world) excuses(warning shape.Notice) bool {
	if strings.Contains(warning.Detail, "was reordered") {
		return w.sorts
	}
	return w.imported && (w.addsKey || w.addsItem) && strings.Contains(warning.Detail, "still has")
}

func (w *world) differs() bool {
	w.Helper()
	planned := w.plan(w.config)
	return !planned.Value.Equal(w.stored.State)
}

func (w *world) hasFalseDiff() bool {
	w.Helper()
	return w.differs() && !w.inDoubt
}

func TestAnUntouchedServerGivesNoDiff(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		for refresh := range 2 {
			if w.hasFalseDiff() {
				t.Fatalf("false diff after %d earlier refreshes", refresh)
			}
		}
	})
}

func TestASecondPlanKeepsWhatTheFirstKnew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		if oneIn(t, 3) {
			w.stored = nothingStored()
		}
		config := drawConfig(t, w.Shape, w.config)
		first, second := w.plan(obscure(t, config)), w.plan(config)
		if !keeps(first.Value, second.Value) {
			t.Fatalf("first %s, then %s", first.Value, second.Value)
		}
		if len(first.Replace) == 0 && len(second.Replace) > 0 {
			t.Fatalf("only the second plan replaces, for %s", second.Replace)
		}
	})
}

func TestAnyChangeToAConfiguredValueShowsAndIsRepaired(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		tampered, ok := tamper(t, w.Shape, w.config, w.object)
		if !ok {
			return
		}
		good := w.object
		if w.object = tampered; !w.differs() {
			t.Fatalf("hidden drift from %s to %s", good, tampered)
		}
		if w.apply(); w.hasFalseDiff() {
			t.Fatalf("the repair left a diff")
		}
	})
}

func TestOneApplyAfterImportLeavesNoDiff(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		w.stored = nothingStored()
		w.stored.State, w.imported = value.Map(nil), true
		if replace := w.plan(w.config).Replace; len(replace) > 0 {
			t.Fatalf("replaced for %s", replace)
		}
		if w.apply(); w.hasFalseDiff() {
			t.Fatalf("false diff")
		}
	})
}

func TestTheServerHoldsEachSecretAndNoOtherVariant(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		held := w.Shape.Decode(w.object)
		want, got := secretsIn(w.Shape, w.config), secretsIn(w.Shape, held)
		if !slices.Equal(got, want) && !w.warned {
			t.Fatalf("the server has the secrets %q, want %q", got, want)
		}
		w.Shape.Visit(held, nil, func(node *shape.Node, v value.Value, at shape.Path) {
			if len(node.Variants) > 0 && v.Field("x").IsNull() == v.Field("y").IsNull() {
				t.Fatalf("%s is %s, which is not one variant", at, v)
			}
		})
	})
}

func secretsIn(root *shape.Node, v value.Value) []string {
	secrets := root.Secrets(v)
	for i, secret := range secrets {
		secrets[i] = strings.ToLower(secret)
	}
	slices.Sort(secrets)
	return secrets
}

func TestApplyKeepsToAPlanThatIgnoredChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWorld(t)
		config := drawConfig(t, w.Shape, w.config)
		planned := w.plan(config)
		ignored := rapid.SampledFrom(w.Shape.Children).Draw(t, "ignored").Name
		shown := plan.New(w.Resource, config.With(ignored, w.stored.State.Field(ignored)), w.stored)
		if len(shown.Replace) > 0 {
			return
		}
		if planned = planned.AsShown(shown.Value); planned.Changes(ignored) {
			t.Fatalf("%s changes, although the plan was %s", ignored, shown.Value)
		}
		w.carryOut(planned)
	})
}
