package lifecycle

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// TestMain fixes rapid's seed. The flags -rapid.seed and -rapid.checks still win.
func TestMain(m *testing.M) {
	for name, setting := range map[string]string{"rapid.seed": "1", "rapid.checks": "200", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, setting); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// invariant is a promise that holds whatever a server answers.
type invariant int

const (
	deletesOnlyWhenAsked invariant = iota
	changesOnlyOurs
	keepsLiveObjects
	keepsServerValues
	converges
)

func TestNoDeleteThatWasNotAskedFor(t *testing.T)       { checkHostile(t, deletesOnlyWhenAsked) }
func TestNoRequestChangesAnothersObject(t *testing.T)   { checkHostile(t, changesOnlyOurs) }
func TestNoLiveObjectLeavesState(t *testing.T)          { checkHostile(t, keepsLiveObjects) }
func TestNoKeptValueIsLostWithoutAWarning(t *testing.T) { checkHostile(t, keepsServerValues) }
func TestPlanAndServerAgreeOnceItBehaves(t *testing.T)  { checkHostile(t, converges) }

// world is Terraform with one resource, and a hostile API.
type world struct {
	*rapid.T
	*hostile
	Resource
	checked invariant
	stored  record.Stored
	tainted bool
	// refreshed is the state from which the last plan was made.
	refreshed value.Value
}

func checkHostile(t *testing.T, checked invariant) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			d := drawDesign(t)
			t.Logf("%+v", d)
			w := &world{T: t, checked: checked, hostile: &hostile{server: &server{design: d}, log: t.Logf}}
			w.Resource = Resource{Resource: d.resource(), Type: "acme_thing", Client: clientOf(w.serve)}
			for _, name := range []string{"theirs", "taken"} {
				w.add(value.MustParse(`{"region": "asia", "size": 1}`).With("name", value.String(name)), false)
			}
			config := w.drawConfig(value.Null)
			if rapid.Bool().Draw(t, "starts well") {
				w.run(config, nil)
			}
			for range rapid.IntRange(1, 4).Draw(t, "runs") {
				if it := w.ours(); it != nil && rapid.Bool().Draw(t, "the server moves it") {
					w.change(it, it.wire.With("zone", w.next("zone")))
				}
				if config = w.drawConfig(config); rapid.IntRange(0, 7).Draw(t, "destroy") == 7 {
					w.run(value.Null, drawFaults(t))
				} else {
					w.run(config, drawFaults(t))
				}
			}
			w.settle(config.With("name", value.String(strings.Replace(config.Field("name").Text(), "taken", "ada", 1))))
		})
	})
}

// drawConfig changes some of a configuration's arguments.
func (w *world) drawConfig(config value.Value) value.Value {
	names := []string{`"ada"`, `"bea"`, `"ada-2"`, `"taken"`}
	if w.Key == "id" {
		names = names[:3]
	}
	for _, argument := range []struct {
		name    string
		choices []string
	}{
		{"name", names}, {"region", []string{`"eu"`, `"eu"`, `"eu"`, `"us"`}}, {"size", []string{"1", "2", "3"}},
		{"labels", []string{"null", `{"a": "x"}`, `{"a": "y", "b": "z"}`}},
		{"rules", []string{"null", `[{"port": 1, "action": null}]`, `[{"port": 2, "action": "deny"}, {"port": 1, "action": null}]`}},
	} {
		if !config.Has(argument.name) || rapid.Bool().Draw(w.T, "change "+argument.name) {
			config = config.With(argument.name, value.MustParse(rapid.SampledFrom(argument.choices).Draw(w.T, argument.name)))
		}
	}
	return config
}

func (w *world) require(promise invariant, holds bool, format string, args ...any) {
	if w.Helper(); promise == w.checked && !holds {
		w.Fatalf(format, args...)
	}
}

func (w *world) ours() *item {
	if i := slices.IndexFunc(w.items, func(it *item) bool { return it.isOurs }); i >= 0 {
		return w.items[i]
	}
	return nil
}

// run is one terraform apply, with its invariants. A null configuration destroys.
func (w *world) run(config value.Value, faults []fault) {
	w.Logf("apply %s with %+v", config, faults)
	it, before := w.ours(), value.Null
	if it != nil {
		before = it.wire
	}
	differs := func(name string) bool { return !config.Field(name).Equal(before.Field(name)) }
	mayDelete := w.tainted || differs("region") || !w.Renames && differs("name")

	w.faults, w.requests, w.deletes = faults, 0, 0
	warnings, err := w.apply(config)
	w.faults, w.requests = nil, 0
	w.Logf("state %s %v\n%v %v", w.stored.State, w.stored.Record, warnings, err)

	w.require(deletesOnlyWhenAsked, w.deletes == 0 || mayDelete, "%s was deleted", before)
	w.require(changesOnlyOurs, w.trespass == "", "%s", w.trespass)
	if it != nil && it == w.ours() {
		for _, name := range w.lostValues(config, before, it.wire) {
			// Only a warning about this attribute counts. A field that the schema lacks can get none, and must never be lost.
			isTold := err != nil && name != "extra" || slices.ContainsFunc(warnings, func(n shape.Notice) bool { return strings.HasPrefix(n.Path.String(), name) })
			w.require(keepsServerValues, isTold, "%s was lost when %s became %s", name, before, it.wire)
		}
	}
	// Where the provider cannot know of an object it says so, and the user clears it away.
	if err != nil && strings.Contains(err.Error(), MayExistMessage) && w.stored.State.IsNull() {
		w.items = slices.DeleteFunc(w.items, func(it *item) bool { return it.isOurs })
	}
	if slices.ContainsFunc(warnings, func(n shape.Notice) bool { return n.Summary == "The deletion could not be confirmed" }) {
		w.items = slices.DeleteFunc(w.items, func(other *item) bool { return other == it })
	}
	for _, it := range w.items {
		if it.isOurs && w.checked == keepsLiveObjects {
			found, err := w.object(w.stored).read(context.Background())
			w.require(keepsLiveObjects, found.wire.Equal(it.wire), "state does not lead to %s: %v", it.wire, err)
		}
	}
}

// lostValues returns the fields in which an object has lost a value that no configuration sets.
func (w *world) lostValues(config, before, after value.Value) []string {
	actionOf := func(object value.Value) value.Value {
		rules := object.Field("rules")
		return rules.Item(rules.Len() - 1).Field("action") // of port 1
	}
	lost := slices.DeleteFunc([]string{"zone", "extra"}, func(name string) bool { return before.Field(name).Equal(after.Field(name)) })
	// A rule that a stale refresh lacked is planned as new, so the plan keeps nothing of it.
	if !config.Field("rules").IsNull() && !actionOf(w.refreshed).IsNull() && !actionOf(before).IsNull() && !actionOf(before).Equal(actionOf(after)) {
		lost = append(lost, "rules")
	}
	return lost
}

// apply refreshes, plans and carries out the plan, as Terraform does.
func (w *world) apply(config value.Value) (warnings []shape.Notice, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	if err := w.refresh(ctx); err != nil {
		return nil, err
	}
	if !w.stored.State.IsNull() && (config.IsNull() || w.tainted || len(plan.New(w.Resource.Resource, config, w.stored).Replace) > 0) {
		if warnings, err = w.Delete(ctx, w.stored); err != nil {
			return warnings, err
		}
		w.stored, w.tainted = record.Stored{}, false
	}
	if config.IsNull() {
		return warnings, nil
	}
	p := plan.New(w.Resource.Resource, config, w.stored)
	w.refreshed = w.stored.State
	change, result := Change{Config: config, Prior: w.stored, Planned: p.Value}, Result{Stored: w.stored}
	switch {
	case p.IsCreate():
		result, err = w.Create(ctx, change)
		w.tainted = err != nil && !result.State.IsNull()
	case !p.Value.Equal(w.stored.State):
		result, err = w.Update(ctx, change)
	}
	w.store(result.Stored)
	return slices.Concat(warnings, p.Warnings, result.Warnings), err
}

func (w *world) refresh(ctx context.Context) error {
	if w.stored.State.IsNull() {
		return nil
	}
	result, err := w.Read(ctx, w.stored)
	if w.store(result.Stored); errors.Is(err, ErrGone) {
		w.stored, w.tainted, err = record.Stored{}, false, nil
	}
	return err
}

// store takes the record through its stored form.
func (w *world) store(stored record.Stored) {
	stored.Record.Version = record.Version
	data, err := json.Marshal(stored.Record)
	if err != nil || stored.State.HasUnknown() {
		w.Fatalf("%s cannot be stored: %v", stored.State, err)
	}
	w.stored = record.Stored{State: stored.State, Record: record.Parse(data)}
}

// settle applies once with a server that behaves, after which nothing may be left to do.
func (w *world) settle(config value.Value) {
	if w.run(config, nil); w.checked != converges {
		return
	}
	err := w.refresh(context.Background())
	planned := plan.New(w.Resource.Resource, config, w.stored).Value
	w.require(converges, err == nil && planned.Equal(w.stored.State), "the plan is %s for the state %s: %v", planned, w.stored.State, err)
	w.require(converges, len(w.items) == 3 && w.ours() != nil, "the server has %d objects", len(w.items))
	held := w.Shape.Decode(w.ours().wire)
	for name, configured := range config.Fields() {
		got := held.Field(name)
		w.require(converges, hasAllOf(got, configured) && got.Len() == configured.Len(), "the server has %s = %s, want %s", name, got, configured)
	}
}
