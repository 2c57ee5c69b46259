package reconcile

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestCreateSendsWhatIsConfiguredAndUpdateTheRest(t *testing.T) {
	r := sampler(api.MergePatch, false)
	config := parse(`{"on":false,"config":"{\"n\":9007199254740993}","hosts":{"a":{"ip":"1"}},"home":"h","pin_wo":"1","pin_wo_version":1}`)
	planned := plan.New(r, complete(r.Shape, config), nothingStored())
	if got, want := request.Create(planned), parse(`{"on":false,"config":{"n":9007199254740993},"hosts":[{"host":"a","ip":"1"}],"pin":"1"}`); !got.Equal(want) {
		t.Errorf("create sends %s, want %s", got, want)
	}
	if got, want := request.Update(planned, request.Create(planned), plan.FirstAttempt), parse(`{"home":"h"}`); !planned.NeedsUpdate() || !got.Equal(want) {
		t.Errorf("update sends %s, want %s", got, want)
	}
}

func TestAnUpdateFollowsCreateForPartOfAnElement(t *testing.T) {
	r := sampler(api.MergePatch, false)
	planned := plan.New(r, complete(r.Shape, parse(`{"disks":[{"type":"a","label":"l"}]}`)), nothingStored())
	expectFields(t, "the update", request.Update(planned, request.Create(planned), plan.FirstAttempt), `{"disks":[{"type":"a","label":"l"}]}`)
}

func TestUpdateBody(t *testing.T) {
	const (
		labelled = `{"name":"a","labels":{"a":"1","b":"1"}}`
		injected = `{"name":"a","labels":{"a":"1","b":"1","s":"1"},"version":3}`
		relabel  = `{"name":"a","labels":{"a":"2"}}`
	)
	for _, c := range []struct {
		scenario
		body string
	}{
		{scenario{name: "PATCH sends all that is configured", wrote: labelled, echo: injected, config: relabel},
			`{"name":"a","labels":{"a":"2","s":"1"},"version":3}`},
		{scenario{name: "a merge patch sends the change", style: api.MergePatch, wrote: labelled, echo: injected, config: relabel},
			`{"labels":{"a":"2","b":null},"version":3}`},
		{scenario{name: "so does a JSON Patch", style: api.JSONPatch, wrote: `{"labels":{"a/b":"1","c":"1"}}`, config: `{"labels":{"a/b":"2"},"size":1}`},
			`[{"op":"replace","path":"/labels/a~1b","value":"2"},{"op":"remove","path":"/labels/c"},{"op":"add","path":"/size","value":1}]`},
		{scenario{name: "PUT keeps the rest, but no mask or output", style: api.Put, now: `{"id":"1","site":"s","token":"****","extra":[1],"zone":"z"}`, config: `{"size":1}`},
			`{"size":1,"site":"s","extra":[1]}`},
		{scenario{name: "a word is a mask only in place of a secret", style: api.Put, now: `{"site":"***","extra":"[filtered]","apiToken":"[filtered]"}`, config: `{"size":1}`},
			`{"size":1,"site":"***","extra":"[filtered]"}`},
		{scenario{name: "PATCH clears", wrote: `{"note":"n","site":"s","pools":["a"],"ttl":60,"on":true,"config":"{\"a\":1}"}`, echo: `{"note":"n","site":"s","pools":["a"],"ttl":60,"on":true,"config":{"a":1}}`, config: `{}`},
			`{"note":"","site":null,"pools":[],"ttl":300,"config":{}}`},
		{scenario{name: "PATCH clears an object part by part", wrote: `{"s3":{"bucket":"b","tls":true}}`, config: `{}`}, `{"s3":{"bucket":"","tls":true}}`},
		{scenario{name: "PUT clears", style: api.Put, wrote: `{"note":"n","on":true}`, config: `{}`}, `{}`},
		{scenario{name: "a merge patch clears", style: api.MergePatch, wrote: `{"note":"n","on":true}`, config: `{}`}, `{"note":null,"on":null}`},
		{scenario{name: "clearing spares the server's keys", wrote: labelled, echo: injected, config: `{}`}, `{"name":"","labels":{"s":"1"},"version":3}`},
		{scenario{name: "others' keys stay when unset is ignored", style: api.Put, ignoreUnset: true, wrote: labelled, now: injected, config: relabel},
			`{"name":"a","labels":{"a":"2","s":"1"},"version":3}`},
		{scenario{name: "elements keep what is theirs", style: api.Put, wrote: twoRules, echo: ruleEcho, config: `{"rules":[{"when":"c"},{"when":"a"}]}`},
			`{"rules":[{"when":"c","do":"y"},{"when":"a"}]}`},
		{scenario{name: "the server's elements stay", wrote: `{"pools":["a"]}`, echo: `{"pools":["a","s"]}`, config: `{"pools":["b"]}`}, `{"pools":["b","s"]}`},
		{scenario{name: "and keep their side", wrote: `{"pools":["a"]}`, echo: `{"pools":["r","a","s"]}`, config: `{"pools":["b"]}`}, `{"pools":["r","b","s"]}`},
		{scenario{name: "a write-only value goes with an object that is sent whole", wrote: `{"login":{"user":"a"}}`, config: `{"login":{"user":"b","pin_wo":"1"}}`},
			`{"login":{"user":"b","pin_wo":"1"}}`},
		{scenario{name: "a keyed map keeps the server's order", wrote: `{"hosts":{"a":{"ip":"1"},"c":{"ip":"3"}}}`, echo: `{"hosts":[{"host":"c","ip":"3"},{"host":"a","ip":"1"}]}`, config: `{"hosts":{"a":{"ip":"1"},"b":{"ip":"2"},"c":{"ip":"3"}}}`},
			`{"hosts":[{"host":"c","ip":"3"},{"host":"a","ip":"1"},{"host":"b","ip":"2"}]}`},
		{scenario{name: "a merge patch removes the old variant", style: api.MergePatch, wrote: `{"sink":{"type":"s3","bucket":"b"}}`, echo: `{"sink":{"type":"s3","bucket":"b","region":"r"}}`, config: `{"sink":{"type":"http","url":"h"}}`},
			`{"sink":{"type":"http","url":"h","bucket":null,"region":null}}`},
		{scenario{name: "PUT leaves out another variant's field", style: api.Put, now: `{"sink":{"type":"http","url":"h","region":"r"}}`, config: `{"sink":{"type":"http","url":"h2"}}`},
			`{"sink":{"type":"http","url":"h2"}}`},
		{scenario{name: "a variant that only its fields tell apart", style: api.MergePatch, now: `{"source":{"git":"g","branch":"b"}}`, config: `{"source":{"image":"i"}}`},
			`{"source":{"image":"i","git":null,"branch":null}}`},
		{scenario{name: "elements in another order keep what is theirs", style: api.Put, now: `{"peers":[{"ip":"1","via":"x"},{"ip":"2","via":"y"}]}`, config: `{"size":1,"peers":[{"ip":"2"},{"ip":"1"}]}`},
			`{"size":1,"peers":[{"ip":"2","via":"y"},{"ip":"1","via":"x"}]}`},
		{scenario{name: "others' entries stay in a keyed map", ignoreUnset: true, now: `{"hosts":[{"host":"a","ip":"1"},{"host":"b","ip":"2"}]}`, config: `{"size":1,"hosts":{"a":{"ip":"1"}}}`},
			`{"size":1,"hosts":[{"host":"a","ip":"1"},{"host":"b","ip":"2"}]}`},
		{scenario{name: "a key leaves one element of JSON", wrote: `{"config":"[{\"n\":1,\"x\":5},{\"n\":2}]"}`, echo: `{"config":[{"n":1,"x":5},{"n":2,"x":0}]}`, config: `{"config":"[{\"n\":1},{\"n\":2}]"}`},
			`{"config":[{"n":1},{"n":2,"x":0}]}`},
		{scenario{name: "PUT sends no mask at any depth", style: api.Put, now: `{"config":{"a":"1","password":"****"},"extra":[{"a":"1","token":{"b":"****"}}]}`, config: `{"size":1}`},
			`{"size":1,"config":{"a":"1"},"extra":[{"a":"1","token":{}}]}`},
		{scenario{name: "a write-only value waits for its version", wrote: `{"pin_wo_version":1}`, echo: `{}`, config: `{"size":1,"pin_wo":"2","pin_wo_version":1}`}, `{"size":1}`},
		{scenario{name: "and goes with it", wrote: `{"pin_wo_version":1}`, echo: `{}`, config: `{"pin_wo":"2","pin_wo_version":2}`}, `{"pin":"2"}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := c.play(t)
			if got := request.Update(p.plan, p.now, plan.FirstAttempt); !p.plan.NeedsUpdate() || !got.Equal(parse(c.body)) {
				t.Errorf("update sends %s (needed: %t), want %s", got, p.plan.NeedsUpdate(), c.body)
			}
		})
	}
}

func TestAPutThatKeepsWhatItIsNotGivenGetsAnEmptyValue(t *testing.T) {
	p := scenario{style: api.Put, wrote: `{"note":"n","pools":["a"],"site":"s"}`, config: `{"site":"s"}`}.play(t)
	if newstate.After(p.plan, newstate.Write{Before: p.now, Echo: p.now}).Next != newstate.UpdateAgain {
		t.Fatal("no second try is asked for")
	}
	expectFields(t, "the second body", request.Update(p.plan, p.now, plan.SecondAttempt), `{"note":"","pools":[],"site":"s"}`)
	outcome := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: p.now, Attempt: plan.SecondAttempt})
	if expectNotices(t, outcome.Warnings, "note: "+newstate.DidNotTake, "pools: "+newstate.DidNotTake); outcome.Next == newstate.UpdateAgain {
		t.Error("a third try is asked for")
	}
}

func TestAFormClearsOnlyWhatCanBeBlank(t *testing.T) {
	p := scenario{style: api.MergePatch, wrote: `{"note":"n","site":"s","size":1,"plan":"gold","pools":["a"],"labels":{"a":"1"}}`}.play(t)
	p.API.Update.Media = "application/x-www-form-urlencoded"
	planned := plan.New(p.Resource, complete(p.Shape, parse(`{}`)), p.stored)
	if got, want := request.Update(planned, p.now, plan.FirstAttempt), parse(`{"note":"","site":null,"labels":{"a":null}}`); !got.Equal(want) {
		t.Errorf("update sends %s, want %s", got, want)
	}
	expectNotices(t, planned.Warnings, "plan: Attribute cannot be cleared", "pools: Attribute cannot be cleared", "size: Attribute cannot be cleared")
}

func TestAMapThatThePlanClearsLosesTheKeysThatStateShows(t *testing.T) {
	r := shape.Resource{
		Shape: shape.Build(holder("", shape.Object, required, holder("tags", shape.Map, optional)), nil, conventions),
		API:   api.Resource{IgnoreUnset: true},
	}
	planned := plan.New(r, parse(`{}`), record.Stored{State: parse(`{"tags":{"a":"1"}}`)})
	expectFields(t, "the plan", planned.Value, `{"tags":null}`)
	expectFields(t, "the body", request.Update(planned, parse(`{"tags":{"a":"1","later":"1"}}`), plan.FirstAttempt), `{"tags":{"later":"1"}}`)
}

func TestAnElementThatMovesTakesNoKeysOfItsNeighbour(t *testing.T) {
	r := shape.Resource{
		Shape: shape.Build(holder("", shape.Object, required, holder("pods", shape.List, required, text("name", required), holder("labels", shape.Map, fillable))), nil, conventions),
		API:   api.Resource{IgnoreUnset: true},
	}
	const before = `{"pods":[{"name":"old","labels":{"app":"web","node":"7"}}]}`
	planned := plan.New(r, parse(`{"pods":[{"name":"new","labels":{"app":"web"}},{"name":"old","labels":{"app":"web"}}]}`), record.Stored{State: parse(before)})
	for what, v := range map[string]value.Value{"the plan": planned.Value, "the body": request.Update(planned, parse(before), plan.FirstAttempt)} {
		expectFields(t, what, v.Field("pods").Item(0), `{"name":"new","labels":{"app":"web"}}`)
	}
}

func TestAnElementThatMovesTakesNoJSONKeysOfItsNeighbour(t *testing.T) {
	root := holder("", shape.Object, required, holder("pods", shape.List, required, text("name", required), text("meta", fillable)))
	r := shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "pods.*.meta", JSON: true}}, conventions), API: api.Resource{IgnoreUnset: true}}
	const (
		meta   = `"{\"spec\":{\"app\":\"web\"}}"`
		before = `{"pods":[{"name":"old","meta":"{\"spec\":{\"app\":\"web\",\"node\":7}}"}]}`
	)
	planned := plan.New(r, parse(`{"pods":[{"name":"new","meta":`+meta+`},{"name":"old","meta":`+meta+`}]}`), record.Stored{State: parse(before)})
	expectFields(t, "the plan", planned.Value.Field("pods").Item(0), `{"name":"new","meta":`+meta+`}`)
}
