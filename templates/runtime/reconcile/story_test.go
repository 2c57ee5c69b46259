package reconcile

import (
	"cmp"
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
)

// doubtful has the attributes about which a provider could be tempted to guess.
func doubtful(style api.Style, ignoreUnset bool) shape.Resource {
	root := holder("", shape.Object, required,
		text("id", output), text("sha", output), text("dsn", output), text("key", secretOut), text("seed", secretOut),
		text("text", fillable), text("cpu", fillable), text("note", optional), text("kind", fillable), text("image", fillable),
		scalar("size", shape.Int64, fillable), scalar("mtu", shape.Int64, fillable),
		scalar("ratio", shape.Number, fillable), scalar("rate", shape.Number, fillable),
		text("zone", fillable), text("shard_token", fillable), text("unlock", secret), scalar("cores", shape.Int64, fillable), holder("order", shape.List, fillable),
		holder("boot", shape.Object, fillable, text("disk", fillable), text("label", fillable)),
		text("phrase", secret), text("pass", optional), text("pass_wo", writeOnlyIn), scalar("pass_wo_version", shape.Int64, optional),
		holder("groups", shape.List, fillable), holder("members", shape.List, fillable), holder("env", shape.Map, fillable), holder("vars", shape.Map, fillable),
		holder("rules", shape.List, fillable, text("id", output), text("name", fillable), text("port", fillable), text("from", fillable), text("action", fillable), text("meta", fillable)),
		holder("targets", shape.List, fillable, text("url", required), text("token", secret)),
	)
	return shape.Resource{
		API: api.Resource{Update: api.Operation{Call: "update", Style: style}, Identity: []string{"id"}, IgnoreUnset: ignoreUnset},
		Shape: shape.Build(root, []api.Attribute{
			{Path: "id", Stable: true}, {Path: "key", Returned: api.Once, FromCreate: "beside"}, {Path: "seed", Returned: api.Once, Stable: true},
			{Path: "cpu", Format: api.Quantity}, {Path: "ratio", Format: api.Float}, {Path: "kind", Enum: true}, {Path: "mtu", NonEmpty: true},
			{Path: "image", Send: api.WhenConfigured}, {Path: "phrase", Send: api.WhenChanged},
			{Path: "zone", OnChange: api.Replace}, {Path: "shard_token", OnChange: api.Replace}, {Path: "unlock", OnChange: api.Replace}, {Path: "cores", OnChange: api.Replace},
			{Path: "order", OnChange: api.Replace}, {Path: "boot.disk", OnChange: api.Replace},
			{Path: "pass_wo", Wire: "pass", Version: "pass_wo_version"}, {Path: "pass_wo_version", Local: true},
			{Path: "members", KeepUnset: true}, {Path: "vars.*", Nullable: true},
			{Path: "rules", NaturalKey: "name"}, {Path: "rules.*.id", Stable: true, Resend: true},
		}, conventions),
	}
}

// story is a scenario of the doubtful resource, with the update that follows it.
// It lists all the warnings, and checks any other expectation that is set.
type story struct {
	scenario
	// action is what the plan does: "none", "update" or "replace".
	action string
	// state holds fields of the refreshed state, and body those of the update. A null is a field that is left out.
	state, body string
	// reply and after are the update's response and its echo. With no echo, nothing is applied.
	reply, after string
	// stored holds fields of the state after the update and one more refresh.
	stored string
	// shows means that the plan after that has a diff.
	shows    bool
	warnings []string
}

func tell(t *testing.T, stories []story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, s.check)
	}
}

func (s story) check(t *testing.T) {
	s.resource = doubtful
	p := s.play(t)
	action := "update"
	if len(p.plan.Replace) > 0 {
		action = "replace"
	} else if p.plan.Value.Equal(p.stored.State) {
		action = "none"
	}
	if action != cmp.Or(s.action, "update") {
		t.Errorf("the plan's action is %s: from %s to %s", action, compact(p.stored.State), compact(p.plan.Value))
	}
	expectFields(t, "state", p.stored.State, cmp.Or(s.state, "{}"))
	expectFields(t, "the body", request.Update(p.plan, p.now, plan.FirstAttempt), cmp.Or(s.body, "{}"))
	warnings := slices.Concat(p.refreshWarnings, p.plan.Warnings)
	if s.after != "" {
		outcome := newstate.After(p.plan, newstate.Write{Before: p.now, UpdateReplies: []newstate.UpdateReply{{Object: parse(s.reply)}}, Echo: parse(s.after)})
		if !keeps(p.plan.Value, outcome.State) || outcome.State.HasUnknown() {
			t.Errorf("apply gave %s for the plan %s", compact(outcome.State), compact(p.plan.Value))
		}
		next := refresh.State(p.Resource, stored(t, outcome.Stored), parse(s.after)).Stored
		expectFields(t, "the next state", next.State, cmp.Or(s.stored, "{}"))
		if again := plan.New(p.Resource, p.plan.Root.Config, next); again.Value.Equal(next.State) == s.shows {
			t.Errorf("the next plan goes from %s to %s", compact(next.State), compact(again.Value))
		}
		warnings = append(warnings, outcome.Warnings...)
	}
	expectNotices(t, warnings, s.warnings...)
}

func warns(warnings ...string) []string { return warnings }
