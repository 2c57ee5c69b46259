package reconcile

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAHookCanSetOrReleaseAValue(t *testing.T) {
	p := scenario{wrote: `{"size":1}`, echo: `{"size":1,"site":"a","id":"1"}`, config: `{"size":2}`}.play(t)
	p.plan = p.plan.AsShown(p.plan.Value.With("site", parse(`"b"`)).With("id", parse(`"?"`)))
	expectFields(t, "the body", request.Update(p.plan, p.now, plan.FirstAttempt), `{"site":"b"}`)
	outcome := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: parse(`{"size":2,"site":"b","id":"2"}`)})
	expectFields(t, "state", outcome.State, `{"site":"b","id":"2"}`)
}

func TestApplyLeavesIgnoredChangesAlone(t *testing.T) {
	const now = `{"size":1,"tier":"b","on":true,"hosts":[{"host":"b","id":"2","ip":"2"}],"rules":[{"id":"9","when":"z","do":"x"}]}`
	p := scenario{
		style: api.MergePatch, wrote: `{"size":1,"tier":"a","on":true,"note":"n","hosts":{"a":{"ip":"1"}},"rules":[{"when":"a"}]}`, now: now,
		config: `{"size":2,"tier":"a","note":"n","hosts":{"a":{"ip":"1"}},"rules":[{"when":"a"}]}`,
	}.play(t)
	ignoring := p.plan.Root.Config
	for _, name := range []string{"tier", "on", "note", "hosts", "rules"} {
		ignoring = ignoring.With(name, p.stored.State.Field(name))
	}
	shown := plan.New(p.Resource, ignoring, p.stored).Value
	p.plan = p.plan.AsShown(shown)
	if body := request.Update(p.plan, p.now, plan.FirstAttempt); !body.Equal(parse(`{"size":2}`)) || p.plan.NeedsCall(api.Operation{Call: "retier"}) {
		t.Errorf("update sends %s, or the tier is changed", body)
	}
	outcome := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: p.now.With("size", value.Int(2))})
	if expectNotices(t, outcome.Warnings); !keeps(shown, outcome.State) {
		t.Errorf("apply gave %s for the plan %s", compact(outcome.State), compact(shown))
	}
}
