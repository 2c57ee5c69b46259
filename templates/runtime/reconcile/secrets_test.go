package reconcile

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
)

func TestMasks(t *testing.T) {
	const masked = `{"env":{"a":"1","DB_PASSWORD":"***"}}`
	tell(t, []story{
		{scenario: scenario{name: "looks alone", style: api.Put, wrote: `{}`, echo: `{"text":"***"}`, config: `{"size":1}`}, body: `{"text":"***"}`},
		{scenario: scenario{name: "drift to such a text", wrote: `{"text":"a"}`, now: `{"text":"***"}`}, state: `{"text":"***"}`},
		{scenario: scenario{name: "one that came back for something else", wrote: `{"text":"a"}`, echo: `{"text":"***"}`, config: `{"text":"b"}`}, after: `{"text":"***"}`, stored: `{"text":"b"}`},
		{scenario: scenario{name: "under a secret's key", wrote: `{"env":{"DB_PASSWORD":"p"}}`, now: `{"env":{"DB_PASSWORD":"***"}}`}, action: "none"},
		{scenario: scenario{name: "under a key that someone added", wrote: `{"env":{"a":"1"}}`, now: masked}, state: masked},
		{scenario: scenario{name: "one that ignore_changes hands back", now: masked, config: `{"env":{"a":"2","DB_PASSWORD":"***"}}`},
			body: `{"env":{"a":"2"}}`, warnings: warns(`env["DB_PASSWORD"]: The update may drop a secret`)},
		{scenario: scenario{name: "the same, in a PATCH about something else", now: masked, config: `{"size":1,"env":{"a":"1","DB_PASSWORD":"***"}}`}, body: `{"env":null}`},
		{scenario: scenario{name: "the same, in a merge patch", style: api.MergePatch, now: masked, config: `{"env":{"a":"2","DB_PASSWORD":"***"}}`}, body: `{"env":{"a":"2"}}`},
		{scenario: scenario{name: "part of a text, after drift", style: api.Put, wrote: `{"text":"u:p@h"}`, echo: `{"text":"u:***@h"}`, now: `{"text":"u:***@i"}`, config: `{"size":1,"text":"u:***@i"}`},
			body: `{"text":null}`, warnings: warns("text: The update may drop a secret")},
		{scenario: scenario{name: "a URL's password", style: api.Put, now: `{"text":"db://me:***@h"}`, config: `{"size":1}`}, body: `{"text":null}`, warnings: warns("text: The update may drop a secret")},
		{scenario: scenario{name: "beside a secret's name", style: api.Put, now: `{"rules":[{"name":"X-Token","meta":"***"},{"name":"line","meta":"***"}]}`, config: `{"size":1}`},
			body: `{"rules":[{"name":"X-Token"},{"name":"line","meta":"***"}]}`, warnings: warns("rules[0].meta: The update may drop a secret")},
		{scenario: scenario{name: "a secret that the user wrote so", wrote: `{"env":{"token":"xxxxxx"}}`, config: `{"env":{"token":"xxxxxx","a":"1"}}`}, body: `{"env":{"token":"xxxxxx","a":"1"}}`},
	})
	p := scenario{resource: doubtful, style: api.MergePatch, now: masked, config: `{"env":{"a":"2","DB_PASSWORD":"***"}}`}.play(t)
	if body := request.Update(p.plan, p.now, plan.FirstAttempt); body.Field("env").Has("DB_PASSWORD") {
		t.Errorf("the patch removes the secret: %s", body)
	}
}

func TestAWriteOnlyValueStaysOutOfState(t *testing.T) {
	const wrote, echo = `{"pass_wo":"hunter2","pass_wo_version":1}`, `{"id":"1","pass":"hunter2","dsn":"db://me:hunter2@h","sha":"hunter%32"}`
	for name, s := range map[string]scenario{
		"written": {wrote: wrote, echo: echo}, "no longer configured": {wrote: wrote, echo: echo, config: `{}`}, "imported": {now: `{"pass":"hunter2"}`, config: wrote},
	} {
		s.resource = doubtful
		p := s.play(t)
		applied := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: p.now}).Stored
		all, err := json.Marshal([]any{p.stored, applied, refresh.State(p.Resource, applied, p.now).Stored})
		if err != nil || strings.Contains(string(all), "hunter") {
			t.Errorf("%s: %s, %v", name, all, err)
		}
	}
	p := scenario{resource: doubtful, wrote: `{}`, config: wrote}.play(t)
	failed := newstate.AfterFailure(p.plan, newstate.Write{UpdateReplies: []newstate.UpdateReply{{Object: parse(`{"key":"hunter2","dsn":"a hunter2"}`)}}})
	failed.Record = failed.Record.WithoutEcho()
	if state := refresh.State(p.Resource, failed, parse(`{"pass":"hunter2","dsn":"a hunter2"}`)).State; strings.Contains(state.String(), "hunter") {
		t.Errorf("after a failed write, state is %s", compact(state))
	}
}

func TestAWriteOnlyValueThatAnEarlierReadQuotedReachesNoOtherAttribute(t *testing.T) {
	p := scenario{resource: doubtful, now: `{"text":"me:hunter2"}`, config: `{"size":1,"pass_wo":"hunter2","pass_wo_version":1}`}.play(t)
	applied := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: parse(`{"size":1,"text":"me:hunter2","dsn":"db://me:hunter2@h"}`)})
	if dsn := applied.State.Field("dsn"); !dsn.IsNull() {
		t.Errorf("dsn is %s", dsn)
	}
}

func TestAnOutputThatOnlyAReplyHoldsIsKept(t *testing.T) {
	const old = `{"key":"k1","seed":"s1"}`
	first := scenario{wrote: `{}`, echo: old, now: `{}`, config: `{"size":1}`}
	named := func(name string) scenario { first.name = name; return first }
	tell(t, []story{
		{scenario: named("through an update"), after: `{"size":1}`, stored: old},
		{scenario: named("when reads show part of it"), after: `{"size":1,"key":"k"}`, stored: old},
		{scenario: named("until a reply replaces it"), reply: `{"key":"k2"}`, after: `{"size":1}`, stored: `{"key":"k2"}`},
		{scenario: named("whatever its name"), reply: `{"sha":"0f3c"}`, after: `{"size":1,"sha":""}`, stored: `{"sha":"0f3c"}`},
		{scenario: named("also under a mask"), reply: `{"sha":"0f3c"}`, after: `{"size":1,"sha":"***3c"}`, stored: `{"sha":"0f3c"}`},
		{scenario: named("unless reads show another"), reply: `{"sha":"0f3c"}`, after: `{"size":1,"sha":"77"}`, stored: `{"sha":"77"}`},
		{scenario: named("with a warning if it was planned to stay"), reply: `{"seed":"s2"}`, after: `{"size":1}`, stored: old, warnings: warns("seed: A new secret could not be stored")},
		{scenario: scenario{name: "an output that reads showed goes", wrote: `{}`, echo: `{"sha":"0f3c"}`, now: `{"sha":""}`}, action: "none", state: `{"sha":""}`},
	})
	first.resource = doubtful
	p := first.play(t)
	failed := newstate.AfterFailure(p.plan, newstate.Write{UpdateReplies: []newstate.UpdateReply{{Body: parse(`{"beside":"k2"}`), Object: parse(`{"size":1}`)}}})
	expectFields(t, "state after a failed update", refresh.State(p.Resource, failed, p.now).State, `{"key":"k2","size":null}`)
}

// This record has the optional keys and the kinds of fact that recordFormat1 lacks. It too must mean the same in every release.
const recordWithSecrets = `{"version":1,"salt":"salt","created":true,"moved":{"/id":"2"},"may_have_moved":{"/id":"3"},"facts":[
{"kind":"masked","path":"","got":"d746d64de21aab5dcff75637","value":"api_token"},
{"kind":"write-only","path":"/pass"},
{"kind":"shown-once","path":"/sha","got":"6a4854cb0750c8464ff49b59"}]}`

func TestAStoredRecordStillProtectsSecrets(t *testing.T) {
	r := doubtful(api.Put, false)
	prior := record.Stored{State: complete(r.Shape, parse(`{"id":"1","sha":"0f3c"}`)), Record: record.Parse([]byte(recordWithSecrets))}
	expectFields(t, "the address", prior.Address(r), `{"id":"2"}`)
	expectFields(t, "the other address", prior.Record.MayHaveMoved.AppliedTo(r, prior.State), `{"id":"3"}`)
	expectFields(t, "state", refresh.State(r, prior, parse(`{"id":"2","sha":"","pass":"p"}`)).State, `{"sha":"0f3c","pass":null}`)
	expectNotices(t, plan.New(r, complete(r.Shape, parse(`{"size":1}`)), prior).Warnings, "api_token: The update may drop a secret")
}
