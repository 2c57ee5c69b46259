package reconcile

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
)

func TestAHiddenFieldThatRequestsRequire(t *testing.T) {
	resource := func(style api.Style, _ bool) shape.Resource {
		r := sampler(style, false)
		r.Shape = shape.Build(holder("", shape.Object, required, text("name", required), holder("rules", shape.List, optional, text("port", required))), []api.Attribute{
			{Path: "due_at", Wire: "dueAt", NullInCreate: true},
			{Path: "owner", NullInCreate: true, NullInUpdate: true, Resend: true},
			{Path: "rules.*.note", NullInCreate: true, NullInUpdate: true},
		}, conventions)
		return r
	}
	r := resource(api.Put, false)
	created := request.Create(plan.New(r, complete(r.Shape, parse(`{"name":"a","rules":[{"port":"1"}]}`)), nothingStored()))
	if want := parse(`{"name":"a","dueAt":null,"owner":null,"rules":[{"port":"1","note":null}]}`); created.String() != want.String() {
		t.Errorf("create sends %s, want %s", created, want)
	}
	const rules = `"rules":[{"port":"1","note":"n"},{"port":"2","note":null}]`
	for style, want := range map[api.Style]string{
		api.Put:        `{"name":"b","dueAt":"d","owner":"o",` + rules + `}`,
		api.Patch:      `{"name":"b","owner":"o",` + rules + `}`,
		api.MergePatch: `{"name":"b","owner":"o",` + rules + `}`,
	} {
		p := scenario{
			style: style, resource: resource, wrote: `{"name":"a","rules":[{"port":"1"}]}`,
			now: `{"name":"a","dueAt":"d","owner":"o","rules":[{"port":"1","note":"n"}]}`, config: `{"name":"b","rules":[{"port":"1"},{"port":"2"}]}`,
		}.play(t)
		if got := request.Update(p.plan, p.now, plan.FirstAttempt); got.String() != parse(want).String() {
			t.Errorf("style %v: the update sends %s, want %s", style, got, want)
		}
	}
}

func TestAHiddenFieldIsSentBackWithoutItsMasks(t *testing.T) {
	resource := func(style api.Style, _ bool) shape.Resource {
		r := sampler(style, false)
		r.Shape = shape.Build(holder("", shape.Object, required, text("name", required)), []api.Attribute{{Path: "env", Resend: true}, {Path: "extra", NullInUpdate: true}}, conventions)
		return r
	}
	const masked, rest = `{"host":"h","password":"********"}`, `{"host":"h"}`
	p := scenario{style: api.Put, resource: resource, wrote: `{"name":"a"}`, now: `{"name":"a","env":` + masked + `,"extra":` + masked + `}`, config: `{"name":"b"}`}.play(t)
	expectEqual(t, request.Update(p.plan, p.now, plan.FirstAttempt), `{"name":"b","env":`+rest+`,"extra":`+rest+`}`)
}
