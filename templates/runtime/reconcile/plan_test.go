package reconcile

import (
	"fmt"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
)

const (
	twoRules = `{"rules":[{"when":"b"},{"when":"c"}]}`
	ruleEcho = `{"rules":[{"id":"1","when":"b","do":"x"},{"id":"2","when":"c","do":"y"}]}`
)

func TestPlannedValues(t *testing.T) {
	for _, c := range []struct {
		scenario
		planned string
	}{
		{scenario{name: "after import, an element that sets little leaves a respelled one its partner",
			now: `{"peers":[{"id":"1","ip":"1","ref":"green"},{"id":"2","ip":"1","ref":"made"}]}`, config: `{"peers":[{"ip":"1"},{"ip":"1","ref":"Green"}]}`},
			`{"peers":[{"id":"2","ip":"1","ref":"made"},{"id":"1","ip":"1","ref":"Green"}]}`},
		{scenario{name: "the same, in a list with no key",
			now: `{"rules":[{"id":"1","when":"a","do":"green"},{"id":"2","when":"a","do":"made"}]}`, config: `{"rules":[{"when":"a"},{"when":"a","do":"Green"}]}`},
			`{"rules":[{"id":"2","when":"a","do":"made"},{"id":"1","when":"a","do":"Green"}]}`},
		{scenario{name: "only what can move is unknown", wrote: `{"size":1}`, echo: `{"size":1,"id":"i","updated":"u","site":"s","key":"k"}`, config: `{"size":2}`},
			`{"id":"i","updated":"?","site":"s","key":"k","ttl":300}`},
		{scenario{name: "a stable output that is absent", wrote: `{}`, config: `{"size":2}`}, `{"url":null,"updated":"?"}`},
		{scenario{name: "a secret that reads omit", wrote: `{}`, echo: `{"cert":"c"}`, now: `{}`, config: `{"size":2}`}, `{"cert":"?"}`},
		{scenario{name: "a secret that reads show", wrote: `{}`, echo: `{"cert":"c"}`, config: `{"size":2}`}, `{"cert":"?"}`},
		{scenario{name: "a rename moves what spells the name", wrote: `{"name":"cat"}`, echo: `{"name":"cat","id":"catalog","url":"h/cat.git"}`, config: `{"name":"dog"}`},
			`{"id":"catalog","url":"?"}`},
		{scenario{name: "a nested unknown", wrote: `{}`, config: `{"s3":{"bucket":"?"},"labels":{"a":"?"}}`},
			`{"s3":{"bucket":"?","tls":"?","region":"?"},"labels":{"a":"?"}}`},
		{scenario{name: "an element in front", wrote: twoRules, echo: ruleEcho, config: `{"rules":[{"when":"a"},{"when":"b"},{"when":"c"}]}`},
			`{"rules":[{"id":"?","when":"a","do":"?"},{"id":"1","when":"b","do":"x"},{"id":"2","when":"c","do":"y"}]}`},
		{scenario{name: "an unknown in an unkeyed list", wrote: twoRules, echo: ruleEcho, config: `{"rules":[{"when":"?"},{"when":"c"}]}`},
			`{"rules":[{"id":"?","when":"?","do":"?"},{"id":"?","when":"c","do":"?"}]}`},
		{scenario{name: "an unknown in a keyed list", wrote: `{"ports":[{"name":"a","to":"1"}]}`, echo: `{"ports":[{"id":"1","name":"a","to":"1"}]}`, config: `{"ports":[{"name":"b"},{"name":"a","to":"?"}]}`},
			`{"ports":[{"id":"?","name":"b","to":"?"},{"id":"1","name":"a","to":"?"}]}`},
		{scenario{name: "an unknown beside a repeated key", wrote: `{"ports":[{"name":"a","to":"1"}]}`, echo: `{"ports":[{"id":"1","name":"a","to":"1"}]}`, config: `{"ports":[{"name":"a","to":"2"},{"name":"a","to":"?"}]}`},
			`{"ports":[{"id":"?","name":"a","to":"2"},{"id":"?","name":"a","to":"?"}]}`},
		{scenario{name: "a new entry", wrote: `{"hosts":{"a":{"ip":"1"}}}`, echo: `{"hosts":[{"host":"a","id":"1","ip":"1"}]}`, config: `{"hosts":{"a":{"ip":"1"},"b":{"ip":"2"}}}`},
			`{"hosts":{"a":{"id":"1","ip":"1"},"b":{"id":"?","ip":"2"}}}`},
		{scenario{name: "another variant", wrote: `{"sink":{"type":"s3","bucket":"b"}}`, echo: `{"sink":{"type":"s3","bucket":"b","region":"r"}}`, config: `{"sink":{"type":"http","url":"h"}}`},
			`{"sink":{"type":"http","url":"h"}}`},
		{scenario{name: "removal", wrote: `{"site":"s","pools":["a"],"ttl":60,"on":true,"zone":"z"}`, config: `{}`},
			`{"site":null,"pools":null,"ttl":300,"on":true,"zone":"z"}`},
		{scenario{name: "removal where the server chooses", style: api.Put, wrote: `{"on":true}`, config: `{}`}, `{"on":"?"}`},
		{scenario{name: "an ignored change", wrote: `{"init":"a"}`, echo: `{"init":"a","updated":"u"}`, config: `{"init":"b"}`}, `{"init":"a","updated":"u"}`},
		{scenario{name: "an ignored change that is partly unknown", wrote: `{"hints":{"a":"1"}}`, config: `{"hints":{"a":"2","b":"?"}}`}, `{"hints":{"a":"1"}}`},
		{scenario{name: "a key outranks content", wrote: `{"peers":[{"ref":"a","ip":"1"}]}`, echo: `{"peers":[{"id":"1","ref":"a","ip":"1"}]}`, config: `{"peers":[{"ip":"1"},{"ref":"a","ip":"2"}]}`},
			`{"peers":[{"id":"?","ref":"?","ip":"1","via":"?","nets":"?"},{"id":"1","ref":"a","ip":"2"}]}`},
		{scenario{name: "removal of a list with create-only parts", wrote: `{"disks":[{"type":"a"}]}`, config: `{}`}, `{"disks":null}`},
		{scenario{name: "a former name", wrote: `{"new":"a"}`, config: `{"old":"b"}`}, `{"old":"b","new":"b"}`},
		{scenario{name: "adoption writes nothing", now: `{"updated":"u"}`, config: `{"seed":"s"}`}, `{"seed":"s","updated":"u"}`},
	} {
		t.Run(c.name, func(t *testing.T) { expectFields(t, "the plan", c.play(t).plan.Value, c.planned) })
	}
}

func TestReplacement(t *testing.T) {
	for _, c := range []struct {
		scenario
		replace string
	}{
		{scenario{name: "an element that sets no create-only value leaves another its own",
			wrote: `{"mounts":[{"zone":"a","size":"1"}]}`, config: `{"mounts":[{"size":"1"},{"zone":"a","size":"2"}]}`}, "[]"},
		{scenario{name: "a new value", wrote: `{"zone":"a"}`, config: `{"zone":"b"}`}, "[zone]"},
		{scenario{name: "an unknown value", wrote: `{"zone":"a"}`, config: `{"zone":"?"}`}, "[zone]"},
		{scenario{name: "drift", wrote: `{"zone":"a"}`, now: `{"zone":"b"}`}, "[zone]"},
		{scenario{name: "a nested value", wrote: `{"s3":{"region":"a"}}`, config: `{"s3":{"region":"b"}}`}, "[s3.region]"},
		{scenario{name: "an unknown that holds one", wrote: `{"s3":{"region":"a"}}`, config: `{"s3":"?"}`}, "[s3]"},
		{scenario{name: "a value that create did not get", wrote: `{}`, config: `{"seed":"s"}`}, "[seed]"},
		{scenario{name: "a value that import could not read", now: `{}`, config: `{"seed":"s"}`}, "[]"},
		{scenario{name: "the server's own choice", wrote: `{}`, echo: `{"zone":"a"}`, config: `{"zone":"a"}`}, "[]"},
		{scenario{name: "an imported map with more keys", now: `{"tags":{"a":"1","s":"1"}}`, config: `{"tags":{"a":"1"}}`}, "[]"},
		{scenario{name: "an imported map with another value", now: `{"tags":{"a":"1"}}`, config: `{"tags":{"a":"2"}}`}, "[tags]"},
		{scenario{name: "more keys deeper down", now: `{"net":{"tags":{"a":"1","s":"1"}}}`, config: `{"net":{"tags":{"a":"1"}}}`}, "[]"},
		{scenario{name: "another value deeper down", now: `{"net":{"tags":{"a":"1"}}}`, config: `{"net":{"tags":{"a":"2"}}}`}, "[net]"},
		{scenario{name: "an imported order", now: `{"image_ids":["a","b"]}`, config: `{"image_ids":["b","a"]}`}, "[]"},
		{scenario{name: "a new order", wrote: `{"image_ids":["a","b"]}`, config: `{"image_ids":["b","a"]}`}, "[]"},
		{scenario{name: "a removed key", wrote: `{"tags":{"a":"1","b":"1"}}`, config: `{"tags":{"a":"1"}}`}, "[tags]"},
		{scenario{name: "removal", wrote: `{"zone":"a","seed":"s"}`, config: `{}`}, "[]"},
		{scenario{name: "an edited element", wrote: `{"disks":[{"type":"a","size":"1"}]}`, config: `{"disks":[{"type":"a","size":"2"}]}`}, "[]"},
		{scenario{name: "an unknown beside an element's value", wrote: `{"disks":[{"type":"a","size":"1"}]}`, config: `{"disks":[{"type":"a","size":"?"}]}`}, "[]"},
		{scenario{name: "an element's new value", wrote: `{"disks":[{"type":"a","size":"1"}]}`, config: `{"disks":[{"type":"b","size":"1"}]}`}, "[disks]"},
		{scenario{name: "an element's unknown value", wrote: `{"disks":[{"type":"a"}]}`, config: `{"disks":[{"type":"?"}]}`}, "[disks]"},
		{scenario{name: "an imported element's case", now: `{"disks":[{"type":"ssd"}]}`, config: `{"disks":[{"type":"SSD"}]}`}, "[]"},
		{scenario{name: "one more element", wrote: `{"disks":[{"type":"a"}]}`, config: `{"disks":[{"type":"a"},{"type":"a","size":"1"}]}`}, "[disks]"},
		{scenario{name: "an imported blank secret", now: `{"unlock":""}`, config: `{"unlock":"s"}`}, "[]"},
		{scenario{name: "an imported mask", now: `{"zone":"****"}`, config: `{"zone":"s"}`}, "[]"},
		{scenario{name: "an empty value for an absent one", wrote: `{}`, config: `{"tags":{},"zone":""}`}, "[]"},
		{scenario{name: "a value that did not take", wrote: `{"zone":"a"}`, echo: `{}`}, "[]"},
		{scenario{name: "a new value after one that did not take", wrote: `{"zone":"a"}`, echo: `{}`, config: `{"zone":"b"}`}, "[zone]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := fmt.Sprint(c.play(t).plan.Replace); got != c.replace {
				t.Errorf("replaced for %s, want %s", got, c.replace)
			}
		})
	}
}

func TestPlanNotices(t *testing.T) {
	expectNotices(t, scenario{wrote: `{"disk":"a"}`, config: `{"disk":"b"}`}.play(t).plan.Errors, "disk: Attribute cannot be changed")
	expectNotices(t, scenario{wrote: `{"disk":"a","zone":"a"}`, config: `{"disk":"b","zone":"b"}`}.play(t).plan.Errors)
	expectNotices(t, scenario{wrote: `{"on":true,"plan":"gold"}`, config: `{}`}.play(t).plan.Warnings,
		"on: Attribute cannot be cleared", "plan: Attribute cannot be cleared")
	expectNotices(t, scenario{wrote: `{"source":{"git":"g"}}`, config: `{}`}.play(t).plan.Warnings, "source: Attribute cannot be cleared")
	expectNotices(t, scenario{style: api.Put, now: `{"token":"****"}`, config: `{"size":1,"password":"p"}`}.play(t).plan.Warnings,
		"logins: The update may drop a secret", "token: The update may drop a secret")
}

func TestAfterImportOnlyTheFirstVersionOfAWriteOnlyValueIsTakenAsItIs(t *testing.T) {
	p := scenario{now: `{}`, config: `{"salt_wo":"a","salt_wo_version":1}`}.play(t)
	applied := newstate.After(p.plan, newstate.Write{Echo: p.now}).Stored
	next := plan.New(p.Resource, complete(p.Shape, parse(`{"salt_wo":"b","salt_wo_version":2}`)), applied)
	if got := fmt.Sprint(p.plan.Replace, next.Replace); got != "[] [salt_wo_version]" {
		t.Errorf("replaced for %s", got)
	}
}

func TestThePlanWarnsOfARequiredValueThatCannotBeRead(t *testing.T) {
	root := holder("", shape.Object, required, text("name", required), text("pin", secret))
	r := shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "pin", Returned: api.Never, Resend: true}}, conventions)}
	planned := plan.New(r, parse(`{"name":"b"}`), record.Stored{State: parse(`{"name":"a"}`)})
	expectNotices(t, planned.Warnings, "pin: The update lacks a required value")
}

func TestARequiredValueThatWasShownOnceIsSentFromState(t *testing.T) {
	root := holder("", shape.Object, required, text("name", required), text("pin", func(n *shape.Node) { fillable(n); n.Sensitive = true }))
	r := shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "pin", Returned: api.Once, Resend: true}}, conventions)}
	for pin, want := range map[string][2]string{
		`"1234"`: {`{"name":"b","pin":"1234"}`, "The update sends a value from state"},
		`"****"`: {`{"name":"b"}`, "The update lacks a required value"},
		`null`:   {`{"name":"b"}`, "The update lacks a required value"},
	} {
		planned := plan.New(r, parse(`{"name":"b"}`), record.Stored{State: parse(`{"name":"a","pin":` + pin + `}`)})
		expectNotices(t, planned.Warnings, "pin: "+want[1])
		if body := request.Update(planned, parse(`{"name":"a"}`), 0); body.String() != want[0] {
			t.Errorf("with %s in state, the update is %s, want %s", pin, body, want[0])
		}
	}
}

func TestOriginsOfAnAttributeThatHadAnotherTypeClearNothing(t *testing.T) {
	resourceWith := func(tags *shape.Node) shape.Resource {
		return shape.Resource{Shape: shape.Build(holder("", shape.Object, required, tags), nil, conventions)}
	}
	asText, asMap := resourceWith(text("tags", fillable)), resourceWith(holder("tags", shape.Map, fillable))
	for r, wrote := range map[*shape.Resource]string{&asText: `{"tags":"a"}`, &asMap: `{"tags":{"a":"1"}}`} {
		prior := newstate.After(plan.New(*r, parse(wrote), nothingStored()), newstate.Write{Echo: parse(wrote)}).Stored
		prior.State = parse(`{"tags":{"a":"1"}}`)
		if cleared := plan.New(asMap, parse(`{}`), prior).Value.Field("tags").IsNull(); cleared != (r == &asMap) {
			t.Errorf("after writing %s, the map is cleared: %t", wrote, cleared)
		}
	}
}
