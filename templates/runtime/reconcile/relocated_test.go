package reconcile

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// hook has url and kind in the object config, mail in the map env, and zone in the group net.
func hook(style api.Style) shape.Resource {
	root := holder("", shape.Object, required,
		text("name", optional), text("url", optional), text("kind", fillable), text("token", secret),
		holder("env", shape.Map, optional), text("mail", optional),
		holder("net", shape.Object, optional, text("zone", optional), text("rack", fillable)))
	return shape.Resource{
		API: api.Resource{Update: api.Operation{Call: "update", Style: style}},
		Shape: shape.Build(root, []api.Attribute{
			{Path: "url", Wire: "config.url", Flattened: true}, {Path: "kind", Wire: "config.kind", Flattened: true},
			{Path: "token", Wire: "config.token", Flattened: true}, {Path: "mail", Wire: "env.MAIL", Flattened: true}, {Path: "net", Group: true},
		}, conventions),
	}
}

func TestUpdatesOfRelocatedAttributes(t *testing.T) {
	const (
		created = `{"name": "n", "url": "a", "mail": "m", "env": {"A": "1"}, "net": {"zone": "eu"}}`
		server  = `{"name": "n", "config": {"url": "a", "kind": "json", "token": "****", "extra": 1}, "env": {"A": "1", "MAIL": "m"}, "zone": "eu", "rack": "r", "new": true}`
	)
	for name, test := range map[string]struct {
		style      api.Style
		edit, body string
	}{
		"a patch keeps the rest of the holder, but no mask": {api.Patch, `{"url": "b"}`,
			`{"name": "n", "config": {"url": "b", "kind": "json", "extra": 1}, "env": {"A": "1", "MAIL": "m"}, "zone": "eu"}`},
		"a put keeps all": {api.Put, `{"net": {"zone": "us"}}`,
			`{"name": "n", "config": {"url": "a", "kind": "json", "extra": 1}, "env": {"A": "1", "MAIL": "m"}, "zone": "us", "rack": "r", "new": true}`},
		"a put clears by leaving out": {api.Put, `{"url": null, "mail": null, "net": null}`,
			`{"name": "n", "config": {"kind": "json", "extra": 1}, "env": {"A": "1"}, "rack": "r", "new": true}`},
		"a merge patch has the change":      {api.MergePatch, `{"url": "b", "net": {"zone": "us"}}`, `{"config": {"url": "b"}, "zone": "us"}`},
		"a merge patch clears by null":      {api.MergePatch, `{"mail": null, "net": null}`, `{"env": {"MAIL": null}, "zone": null}`},
		"a map's change keeps the key":      {api.MergePatch, `{"env": {"A": "2"}}`, `{"env": {"A": "2"}}`},
		"clearing the map keeps the key":    {api.MergePatch, `{"env": null}`, `{"env": {"A": null}}`},
		"so it does in a patch":             {api.Patch, `{"env": null, "url": null, "net": null}`, `{"name": "n", "config": {"url": "", "kind": "json", "extra": 1}, "env": {"MAIL": "m"}, "zone": ""}`},
		"the key moves into the map":        {api.MergePatch, `{"mail": null, "env": {"A": "1", "MAIL": "z"}}`, `{"env": {"MAIL": "z"}}`},
		"a JSON Patch has the field's path": {api.JSONPatch, `{"url": "b"}`, `[{"op": "replace", "path": "/config/url", "value": "b"}]`},
	} {
		t.Run(name, func(t *testing.T) {
			r := hook(test.style)
			first := plan.New(r, complete(r.Shape, parse(created)), nothingStored())
			expectEqual(t, request.Create(first), `{"name": "n", "config": {"url": "a"}, "env": {"A": "1", "MAIL": "m"}, "zone": "eu"}`)
			prior := refresh.State(r, stored(t, newstate.After(first, newstate.Write{Echo: parse(server)}).Stored), parse(server)).Stored
			if again := plan.New(r, first.Root.Config, prior); again.Writes() {
				t.Fatalf("the plan goes from %s to %s", compact(prior.State), compact(again.Value))
			}
			config := parse(created)
			for name, v := range parse(test.edit).Fields() {
				config = config.With(name, v)
			}
			expectEqual(t, request.Update(plan.New(r, complete(r.Shape, config), prior), parse(server), plan.FirstAttempt), test.body)
		})
	}
}

func TestAnImportShowsAFlattenedKeyOnce(t *testing.T) {
	state := refresh.State(hook(api.Patch), nothingStored(), parse(`{"env": {"MAIL": "m"}}`)).State
	expectEqual(t, compact(state), `{"mail": "m"}`)
}

func expectEqual(t *testing.T, got value.Value, want string) {
	t.Helper()
	if !got.Equal(parse(want)) {
		t.Errorf("got %s, want %s", got, parse(want))
	}
}

// A hand-written provider may have had the key in both attributes.
func TestRemovingTheMapKeepsAFlattenedKeyThatItHeld(t *testing.T) {
	r, server := hook(api.MergePatch), parse(`{"env": {"A": "1", "MAIL": "m"}}`)
	both := complete(r.Shape, parse(`{"mail": "m", "env": {"A": "1", "MAIL": "m"}}`))
	prior := newstate.After(plan.New(r, both, nothingStored()), newstate.Write{Echo: server}).Stored
	for env, body := range map[string]string{"null": `{"env": {"A": null}}`, `{"A": "2"}`: `{"env": {"A": "2"}}`} {
		expectEqual(t, request.Update(plan.New(r, both.With("env", parse(env)), prior), server, plan.FirstAttempt), body)
	}
}

func TestAMaskNamesAGroupsMembers(t *testing.T) {
	root := shape.Build(holder("", shape.Object, required, holder("net", shape.Object, optional, text("zone", optional), text("rack", optional))),
		[]api.Attribute{{Path: "net", Group: true}}, conventions)
	root.Find("net.zone").UpdatedBy = "POST /move"
	if got := request.FieldsUpdatedBy(root, "POST /move"); !slices.Equal(got, []string{"zone"}) {
		t.Errorf("the mask is %q", got)
	}
}
