package reconcile

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
)

func TestAnUndecodableValueIsReportedAndIsNoDrift(t *testing.T) {
	const otherType = ": The API returned another type"
	tell(t, []story{
		{scenario: scenario{name: "text for a number", wrote: `{"cores":2}`, now: `{"cores":"many"}`}, action: "none", warnings: warns("cores" + otherType)},
		{scenario: scenario{name: "a fraction for an integer", wrote: `{"size":2}`, now: `{"size":2.5}`}, action: "none", warnings: warns("size" + otherType)},
		{scenario: scenario{name: "an object for text", wrote: `{"zone":"eu"}`, now: `{"zone":{"name":"eu"}}`}, action: "none", warnings: warns("zone" + otherType)},
		{scenario: scenario{name: "an object for JSON text", wrote: `{"text":"{\"a\": 1}"}`, now: `{"text":{"a":1}}`}, action: "none"},
		{scenario: scenario{name: "text for an object", wrote: `{"boot":{"disk":"d"}}`, now: `{"boot":"d"}`}, action: "none", warnings: warns("boot" + otherType)},
		{scenario: scenario{name: "text for an element", wrote: `{"targets":[{"url":"u"}]}`, now: `{"targets":["u"]}`}, action: "none", warnings: warns("targets" + otherType)},
		{scenario: scenario{name: "an empty value of another type is unset", wrote: `{}`, now: `{"size":"","boot":[]}`}, action: "none"},
		{scenario: scenario{name: "a PUT keeps it", style: api.Put, now: `{"boot":"d","size":2.5}`, config: `{"text":"t"}`}, body: `{"boot":"d","size":2.5}`, warnings: warns("boot"+otherType, "size"+otherType)},
		{scenario: scenario{name: "in an echo", wrote: `{"size":1}`, config: `{"size":2}`}, after: `{"size":"two"}`, stored: `{"size":2}`, warnings: warns("size" + otherType)},
	})
}

func TestReplacementNeedsProof(t *testing.T) {
	const inDoubt, missing = ": The object is not replaced", ": The API did not return a value"
	tell(t, []story{
		{scenario: scenario{name: "the server's own spelling", wrote: `{"zone":"www"}`, echo: `{"zone":"www.example.com"}`, config: `{"zone":"www.example.com"}`}, action: "none"},
		{scenario: scenario{name: "the same quantity", wrote: `{"zone":"1Gi"}`, config: `{"zone":"1024Mi"}`}, action: "none"},
		{scenario: scenario{name: "the same ISO duration", now: `{"zone":"P1DT90M"}`, config: `{"zone":"25h30m"}`}, action: "none"},
		{scenario: scenario{name: "the same days", wrote: `{"zone":"1w"}`, config: `{"zone":"6d24h"}`}, action: "none"},
		{scenario: scenario{name: "a month is no minute", wrote: `{"zone":"P1M"}`, config: `{"zone":"PT1M"}`}, action: "replace"},
		{scenario: scenario{name: "the same address", wrote: `{"zone":"::1"}`, now: `{"zone":"0:0:0:0:0:0:0:1"}`}, action: "none"},
		{scenario: scenario{name: "the same JSON", wrote: `{"zone":"{\"a\":1,\"b\":2}"}`, config: `{"zone":"{\"b\": 2, \"a\": 1}"}`}, action: "none"},
		{scenario: scenario{name: "another version", wrote: `{"zone":"1.3"}`, config: `{"zone":"1.30"}`}, action: "replace"},
		{scenario: scenario{name: "a suffix", wrote: `{"zone":"prod"}`, config: `{"zone":"prod-eu"}`}, action: "replace"},
		{scenario: scenario{name: "case that the server changes", wrote: `{"zone":"EU"}`, echo: `{"zone":"eu"}`, config: `{"zone":"Eu"}`}, action: "none"},
		{scenario: scenario{name: "case that the server may change", wrote: `{"zone":"eu"}`, config: `{"zone":"EU"}`}, action: "none", warnings: warns("zone" + inDoubt)},
		{scenario: scenario{name: "case that the server keeps", wrote: `{"zone":"Eu"}`, config: `{"zone":"eu"}`}, action: "replace"},
		{scenario: scenario{name: "another order", wrote: `{"order":["a","b"]}`, now: `{"order":["b","a"]}`}, action: "none", warnings: warns("order" + inDoubt)},
		{scenario: scenario{name: "another element", wrote: `{"order":["a","b"]}`, config: `{"order":["b","c"]}`}, action: "replace"},
		{scenario: scenario{name: "one element less", wrote: `{"order":["a","b"]}`, config: `{"order":["a"]}`}, action: "replace"},
		{scenario: scenario{name: "a read that lacks it", wrote: `{"zone":"eu"}`, now: `{}`}, action: "none", warnings: warns("zone" + missing)},
		{scenario: scenario{name: "a read that blanks it", wrote: `{"zone":"eu"}`, now: `{"zone":""}`}, action: "none", warnings: warns("zone" + missing)},
		{scenario: scenario{name: "a read that empties it", wrote: `{"cores":2,"order":["a"]}`, now: `{"cores":0,"order":[]}`}, action: "none", warnings: warns("cores"+missing, "order"+missing)},
		{scenario: scenario{name: "a read in another case", wrote: `{"zone":"eu-west"}`, now: `{"zone":"Eu-West"}`}, action: "none", warnings: warns("zone" + inDoubt)},
		{scenario: scenario{name: "a suffix to the server's choice", wrote: `{}`, echo: `{"zone":"us-east"}`, config: `{"zone":"us-east-2"}`}, action: "replace"},
		{scenario: scenario{name: "drift under a name that is only like a secret's", wrote: `{"shard_token":"a"}`, now: `{"shard_token":"b"}`}, action: "replace"},
		{scenario: scenario{name: "a read that lacks its object", wrote: `{"boot":{"disk":"d","label":"l"}}`, now: `{}`}, state: `{"boot":{"disk":"d"}}`, warnings: warns("boot.disk" + missing)},
		{scenario: scenario{name: "a new cipher", wrote: `{"unlock":"s"}`, echo: `{"unlock":"enc:1"}`, now: `{"unlock":"enc:2"}`}, action: "none", warnings: warns("unlock: A secret reads back differently")},
		{scenario: scenario{name: "a new mask", wrote: `{"unlock":"s"}`, echo: `{"unlock":"***1"}`, now: `{"unlock":"***2"}`}, action: "none", warnings: warns("unlock: A secret reads back differently")},
		{scenario: scenario{name: "a new secret", wrote: `{"unlock":"s"}`, config: `{"unlock":"S"}`}, action: "replace"},
		{scenario: scenario{name: "an imported suffix", now: `{"zone":"www.example.com"}`, config: `{"zone":"www"}`}, action: "none", warnings: warns("zone" + inDoubt)},
		{scenario: scenario{name: "an imported id for a name", now: `{"zone":"1742"}`, config: `{"zone":"shop"}`}, action: "none", warnings: warns("zone" + inDoubt)},
		{scenario: scenario{name: "an imported element more", now: `{"order":["a","s"]}`, config: `{"order":["a"]}`}, action: "none", warnings: warns("order" + inDoubt)},
		{scenario: scenario{name: "an imported other value", now: `{"zone":"eu"}`, config: `{"zone":"us"}`}, action: "replace"},
		{scenario: scenario{name: "an imported cipher", now: `{"unlock":"enc:1"}`, config: `{"unlock":"s"}`}, after: `{"unlock":"enc:2"}`, warnings: warns("unlock: The imported value cannot be compared")},
		{scenario: scenario{name: "an import that lacks it", now: `{}`, config: `{"zone":"eu"}`}, after: `{}`, warnings: warns("zone: The imported value cannot be compared")},
	})
}

func TestASecretThatEachReadEncryptsAnewIsNoDrift(t *testing.T) {
	p := scenario{resource: doubtful, wrote: `{"phrase":"s"}`, echo: `{"phrase":"enc:1"}`}.play(t)
	first := parse(`{"phrase":"enc:2"}`)
	for second, want := range map[string]string{`{"phrase":"enc:2"}`: `{"phrase":"enc:2"}`, `{"phrase":"enc:3"}`: `{"phrase":"s"}`} {
		prior := p.stored
		if !refresh.State(p.Resource, prior, first).MayBeShuffled {
			t.Fatal("the new text raised no doubt")
		}
		prior.Record, _ = refresh.LearnShuffles(p.Resource, prior.Record, first, parse(second))
		expectFields(t, "state", refresh.State(p.Resource, prior, first).State, want)
	}
}

func TestAWriteThatDidNotTakeShows(t *testing.T) {
	ignored := func(name, old, wanted string, shows bool) story {
		s := story{scenario: scenario{name: name, wrote: old, config: wanted}, after: old, shows: shows}
		if shows {
			s.warnings = warns(parse(wanted).Keys()[0] + ": " + newstate.DidNotTake)
		}
		return s
	}
	const didNotTake = ": " + newstate.DidNotTake
	tell(t, []story{
		ignored("a suffix", `{"text":"prod"}`, `{"text":"prod-eu"}`, true),
		ignored("no suffix", `{"text":"prod-eu"}`, `{"text":"prod"}`, true),
		ignored("a version", `{"text":"1.3"}`, `{"text":"1.30"}`, true),
		ignored("inner space", `{"text":"a b"}`, `{"text":"ab"}`, true),
		ignored("a duration that no spec gives", `{"text":"1h"}`, `{"text":"60m"}`, true),
		ignored("text like a mask", `{"text":"***"}`, `{"text":"hello"}`, true),
		ignored("a secret", `{"phrase":"a"}`, `{"phrase":"b"}`, true),
		ignored("a leaf of JSON", `{"text":"{\"a\":1}"}`, `{"text":"{\"a\":2}"}`, true),
		ignored("a quantity", `{"cpu":"1.3"}`, `{"cpu":"1.30"}`, false),
		ignored("case and outer space", `{"text":"a"}`, `{"text":"A "}`, false),
		ignored("an instant", `{"text":"2030-01-01T10:00:00Z"}`, `{"text":"2030-01-01T12:00:00+02:00"}`, false),
		ignored("the layout of JSON", `{"text":"{\"a\":1}"}`, `{"text":"{ \"a\": 1.0 }"}`, false),
		{scenario: scenario{name: "a duration that the server rewrites", wrote: `{"text":"1h"}`, echo: `{"text":"1h0m0s"}`, config: `{"text":"60m"}`}, after: `{"text":"1h0m0s"}`},
		{scenario: scenario{name: "a hash that stayed", wrote: `{"phrase":"a"}`, echo: `{"phrase":"$2a$1"}`, config: `{"phrase":"b"}`}, after: `{"phrase":"$2a$1"}`, shows: true, warnings: warns("phrase" + didNotTake)},
		{scenario: scenario{name: "a fixed word for any secret", wrote: `{"phrase":"a"}`, echo: `{"phrase":"set"}`, config: `{"phrase":"b"}`}, after: `{"phrase":"set"}`},
		{scenario: scenario{name: "drift that stayed", wrote: `{"text":"prod"}`, now: `{"text":"prod-eu"}`}, after: `{"text":"prod-eu"}`, shows: true, warnings: warns("text" + didNotTake)},
		{scenario: scenario{name: "a clearing after import", now: `{"note":"n"}`}, after: `{"note":"n"}`, shows: true, warnings: warns("note" + didNotTake)},
		{scenario: scenario{name: "an omission after import", style: api.Put, now: `{"note":"n"}`}, after: `{"note":"n"}`, shows: true, warnings: warns("note" + didNotTake)},
		{scenario: scenario{name: "an element after import", now: `{"groups":["a","b"]}`, config: `{"groups":["a"]}`}, after: `{"groups":["a","b"]}`, shows: true, warnings: warns("groups" + didNotTake)},
		{scenario: scenario{name: "added words", wrote: `{}`, config: `{"text":"hello"}`}, after: `{"text":"hello (by the API)"}`},
		{scenario: scenario{name: "words cut off", wrote: `{}`, config: `{"text":"www.example.com"}`}, after: `{"text":"www"}`, warnings: warns("text: The API shortened a value")},
		{scenario: scenario{name: "a name for its id", wrote: `{"groups":["a"]}`, echo: `{"groups":["7"]}`, config: `{"groups":["a","b"]}`}, after: `{"groups":["7","8"]}`, warnings: warns("groups[1]: The API rewrote a value")},
		{scenario: scenario{name: "an id that stayed", wrote: `{"groups":["a"]}`, echo: `{"groups":["7"]}`, config: `{"groups":["b"]}`}, after: `{"groups":["7"]}`, shows: true, warnings: warns("groups[0]" + didNotTake)},
		{scenario: scenario{name: "ids that came back in another order", wrote: `{"groups":["b","a"]}`, echo: `{"groups":["7","8"]}`, config: `{"groups":["b"]}`}, after: `{"groups":["8"]}`},
		{scenario: scenario{name: "a float", wrote: `{}`, config: `{"ratio":0.9}`}, after: `{"ratio":0.8999999761581421}`},
		{scenario: scenario{name: "a double", wrote: `{}`, config: `{"rate":0.33333333333333333333}`}, after: `{"rate":0.3333333333333333}`},
		{scenario: scenario{name: "a float for a double", wrote: `{}`, config: `{"rate":0.9}`}, after: `{"rate":0.8999999761581421}`, shows: true, warnings: warns("rate" + didNotTake)},
		{scenario: scenario{name: "a double for an integer", wrote: `{}`, config: `{"size":9007199254740993}`}, after: `{"size":9007199254740992}`, shows: true, warnings: warns("size" + didNotTake)},
	})
}

func TestWhatCameBetweenPlanAndApplyIsNotTheServers(t *testing.T) {
	p := scenario{resource: doubtful, wrote: `{"groups":["a"],"env":{"a":"1"}}`, config: `{"size":1,"groups":["a"],"env":{"a":"1"}}`}.play(t)
	const later = `{"size":1,"groups":["a","x"],"env":{"a":"1","x":"1"}}`
	outcome := newstate.After(p.plan, newstate.Write{Before: parse(later), Echo: parse(later)})
	expectNotices(t, outcome.Warnings, `env["x"]: `+newstate.DidNotTake, "groups: "+newstate.DidNotTake)
	expectFields(t, "state", refresh.State(p.Resource, outcome.Stored, parse(later)).State, later)
}

func TestJSONInAStringIsComparedLeafByLeaf(t *testing.T) {
	const written, echo = `{"text":"{\"a\": 1, \"password\": \"p\"}"}`, `{"text":"{\"s\":0,\"password\":\"***\",\"a\":1}"}`
	tell(t, []story{
		{scenario: scenario{name: "another layout in each read", wrote: written, echo: echo, now: `{"text":"{\"a\":1,\"s\":5,\"password\":\"***\"}"}`}, action: "none"},
		{scenario: scenario{name: "drift", wrote: written, echo: echo, now: `{"text":"{\"a\":2,\"s\":5,\"password\":\"***\"}"}`},
			state: `{"text":"{\"a\":2,\"password\":\"p\"}"}`, body: `{"text":"{\"a\":1,\"password\":\"p\",\"s\":5}"}`},
		{scenario: scenario{name: "a key that someone adds, under unset: ignore", ignoreUnset: true, wrote: `{"text":"{\"a\":1}"}`, now: `{"text":"{\"a\":1,\"b\":1}"}`}, body: `{"text":"{\"a\":1}"}`},
		{scenario: scenario{name: "an imported key, under unset: ignore", ignoreUnset: true, now: `{"text":"{\"a\":1,\"b\":1}"}`, config: `{"text":"{\"a\":2}"}`}, body: `{"text":"{\"a\":2}"}`},
		{scenario: scenario{name: "in an imported element", now: `{"rules":[{"meta":"{\"b\":1,\"a\":2}"},{"meta":"[]"}]}`, config: `{"rules":[{"meta":"{\"a\":2,\"b\":1}"},{"meta":"[]"}]}`}, action: "none"},
	})
}

func TestAnAuthorsDefaultIsSentAndASpecsIsChecked(t *testing.T) {
	root := holder("", shape.Object, required, scalar("ttl", shape.Int64, fillable), scalar("private", shape.Bool, fillable))
	r := shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "ttl", Default: "300"}, {Path: "private", Default: "true", SendDefault: true}}, conventions)}
	created := plan.New(r, complete(r.Shape, parse(`{}`)), nothingStored())
	if got := request.Create(created); !got.Equal(parse(`{"private":true}`)) {
		t.Errorf("create sends %s", got)
	}
	outcome := newstate.After(created, newstate.Write{Echo: parse(`{"private":false,"ttl":60}`)})
	expectNotices(t, outcome.Warnings, "private: "+newstate.DidNotTake, "ttl: The API did not take the default")
	next := plan.New(r, created.Root.Config, refresh.State(r, outcome.Stored, parse(`{"private":false,"ttl":60}`)).Stored)
	expectFields(t, "the next plan", next.Value, `{"private":true,"ttl":60}`)
}

func TestAWriteLosesNothing(t *testing.T) {
	const (
		rules     = `{"rules":[{"name":"ssh","port":"22","from":"a"},{"name":"web","port":"80","from":"b"}]}`
		rulesEcho = `{"rules":[{"id":"1","name":"ssh","port":"22","from":"a","action":"deny","x":1},{"id":"2","name":"web","port":"80","from":"b"}]}`
		mayDrop   = ": The update may drop a secret"
	)
	tell(t, []story{
		{scenario: scenario{name: "the key outranks what stayed", wrote: rules, echo: rulesEcho, config: `{"rules":[{"name":"ssh","port":"80","from":"b"}]}`},
			body: `{"rules":[{"id":"1","name":"ssh","port":"80","from":"b","action":"deny","x":1}]}`},
		{scenario: scenario{name: "a renamed element", wrote: rules, echo: rulesEcho, config: `{"rules":[{"name":"shell","port":"22","from":"a"}]}`},
			body: `{"rules":[{"id":"1","name":"shell","port":"22","from":"a","action":"deny","x":1}]}`},
		{scenario: scenario{name: "a new element that shares little", wrote: rules, echo: rulesEcho, config: `{"rules":[{"name":"dns","port":"53","from":"a"}]}`},
			body: `{"rules":[{"name":"dns","port":"53","from":"a"}]}`},
		{scenario: scenario{name: "an element that gains values", wrote: `{"rules":[{"port":"22"}]}`, echo: `{"rules":[{"id":"1","port":"22","action":"deny"}]}`, config: `{"rules":[{"port":"1"},{"port":"22","from":"a","meta":"m"}]}`},
			body: `{"rules":[{"port":"1"},{"id":"1","port":"22","from":"a","meta":"m","action":"deny"}]}`},
		{scenario: scenario{name: "an element in its place, of which little stayed", wrote: `{"rules":[{"port":"22","from":"a","meta":"m"}]}`, echo: `{"rules":[{"id":"1","port":"22","from":"a","meta":"m","action":"deny"}]}`,
			config: `{"rules":[{"port":"23","from":"b","meta":"m"}]}`}, body: `{"rules":[{"id":"1","port":"23","from":"b","meta":"m","action":"deny"}]}`},
		{scenario: scenario{name: "members that others attach", wrote: `{}`, echo: `{"members":[]}`, now: `{"members":["a"]}`}, action: "none"},
		{scenario: scenario{name: "members that are no longer configured", wrote: `{"members":["a"]}`, config: `{}`}, action: "none", warnings: warns("members: Attribute is not cleared")},
		{scenario: scenario{name: "an order that the server ignores", wrote: `{"groups":["c","a","b"]}`, echo: `{"groups":["a","b","c"]}`, config: `{"groups":["b","c","a"]}`}, action: "none"},
		{scenario: scenario{name: "send: configured", style: api.Put, wrote: `{}`, echo: `{"image":"i"}`, config: `{"size":1}`}, body: `{"image":null}`, after: `{"size":1,"image":"j"}`},
		{scenario: scenario{name: "send: changed, unchanged", style: api.Put, wrote: `{"phrase":"a"}`, config: `{"phrase":"a","size":1}`}, body: `{"phrase":null}`, after: `{"size":1,"phrase":"b"}`, shows: true},
		{scenario: scenario{name: "send: changed, changed", wrote: `{"phrase":"a"}`, config: `{"phrase":"b"}`}, body: `{"phrase":"b"}`},
		{scenario: scenario{name: "a PATCH about something else", now: `{"targets":[{"url":"u"}]}`, config: `{"size":1,"targets":[{"url":"u"}]}`}, body: `{"size":1,"targets":null}`},
		{scenario: scenario{name: "a PATCH of the list", now: `{"targets":[{"url":"u"}]}`, config: `{"targets":[{"url":"u"},{"url":"v"}]}`}, warnings: warns("targets[0].token" + mayDrop)},
		{scenario: scenario{name: "a merge patch of the list", style: api.MergePatch, now: `{"targets":[{"url":"u"}]}`, config: `{"targets":[{"url":"u"},{"url":"v"}]}`}, warnings: warns("targets[0].token" + mayDrop)},
		{scenario: scenario{name: "a list that a PUT sends back", style: api.Put, now: `{"targets":[{"url":"u"}]}`, config: `{"size":1}`}, warnings: warns("targets[0].token" + mayDrop)},
		{scenario: scenario{name: "a secret that someone else set", style: api.Put, wrote: `{"targets":[{"url":"u"}]}`, now: `{"targets":[{"url":"u","token":"***"}]}`, config: `{"size":1,"targets":[{"url":"u"}]}`},
			warnings: warns("targets[0].token" + mayDrop)},
		{scenario: scenario{name: "no secret to lose", style: api.Put, wrote: `{"targets":[{"url":"u"}]}`, config: `{"size":1,"targets":[{"url":"u"}]}`}},
		{scenario: scenario{name: "a secret that the spec lacks", style: api.Put, wrote: `{}`, now: `{"smtp_password":"***"}`, config: `{"size":1}`},
			body: `{"smtp_password":null}`, warnings: warns("smtp_password" + mayDrop)},
	})
}

func TestTheWarningOfAKeyThatStaysSaysWhetherPlansShowIt(t *testing.T) {
	for _, ignoreUnset := range []bool{false, true} {
		p := scenario{resource: doubtful, ignoreUnset: ignoreUnset, wrote: `{"env":{"a":"1","b":"1"}}`, config: `{"env":{"a":"1"}}`}.play(t)
		outcome := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: p.now})
		expectNotices(t, outcome.Warnings, `env["b"]: `+newstate.DidNotTake)
		shows := refresh.State(p.Resource, outcome.Stored, p.now).State.Field("env").Has("b")
		if detail := outcome.Warnings[0].Detail; shows == ignoreUnset || strings.Contains(detail, "The next plan shows") != shows {
			t.Errorf("the next plan shows the key: %t. The warning says: %s", shows, detail)
		}
	}
}

func TestAKeyThatSurvivesItsRemovalIsSentAsNull(t *testing.T) {
	const old = `{"vars":{"a":"1","b":"1"},"env":{"a":"1","b":"1"}}`
	for config, want := range map[string]string{`{"vars":{"a":"1"},"env":{"a":"1"}}`: `{"a":"1","b":null}`, `{"env":{"a":"1"}}`: `{"a":null,"b":null}`} {
		p := scenario{resource: doubtful, wrote: old, config: config}.play(t)
		if newstate.After(p.plan, newstate.Write{Before: p.now, Echo: p.now}).Next != newstate.UpdateAgain {
			t.Fatal("no second try is asked for")
		}
		if body := request.Update(p.plan, p.now, plan.SecondAttempt); body.Field("vars").String() != want || body.Field("env").String() != `{"a":"1"}` {
			t.Errorf("the second body is %s", body)
		}
	}
}

func TestAnImportedZeroThatItsRulesForbidIsNull(t *testing.T) {
	const zeros = `{"kind":"","mtu":0,"size":0,"text":""}`
	tell(t, []story{
		{scenario: scenario{name: "imported", now: zeros}, action: "none", state: `{"kind":null,"mtu":null,"size":0,"text":""}`},
		{scenario: scenario{name: "created", wrote: `{}`, echo: zeros}, action: "none", state: zeros},
	})
}
