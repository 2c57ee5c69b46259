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
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestNewState(t *testing.T) {
	const rewrote = "The API rewrote a value"
	for _, c := range []struct {
		scenario
		after   string
		warning string
		// shows means that the next plan has a diff.
		shows bool
	}{
		{scenario{name: "case and space", config: `{"site":" A b "}`}, `{"site":"a b"}`, "", false},
		{scenario{name: "a prefix", config: `{"site":"#FF00AA"}`}, `{"site":"ff00aa"}`, "", false},
		{scenario{name: "a quantity", config: `{"site":"0.5"}`}, `{"site":"500m"}`, "", false},
		{scenario{name: "a duration", config: `{"site":"60m"}`}, `{"site":"1h0m0s"}`, "", false},
		{scenario{name: "an address", config: `{"site":"2001:db8:0:0:0:0:0:1"}`}, `{"site":"2001:db8::1"}`, "", false},
		{scenario{name: "a surprise", config: `{"site":"auto"}`}, `{"site":"10"}`, "site: " + rewrote, false},
		{scenario{name: "a surprise, the second time", wrote: `{"site":"auto"}`, echo: `{"site":"10"}`, config: `{"site":"auto","size":1}`}, `{"site":"10","size":1}`, "", false},
		{scenario{name: "a word is no prefix", wrote: `{"site":"golden"}`, config: `{"site":"gold"}`}, `{"site":"golden"}`, "site: " + newstate.DidNotTake, true},
		{scenario{name: "a clamped number", config: `{"size":500}`}, `{"size":100}`, "size: " + newstate.DidNotTake, true},
		{scenario{name: "another enum value", config: `{"plan":"gold"}`}, `{"plan":"gold-plus"}`, "plan: " + newstate.DidNotTake, true},
		{scenario{name: "a lost value", config: `{"site":"s"}`}, `{}`, "site: " + newstate.DidNotTake, true},
		{scenario{name: "a lost element", config: `{"pools":["a","b"]}`}, `{"pools":["a"]}`, "pools: " + newstate.DidNotTake, true},
		{scenario{name: "an element that stayed", wrote: `{"pools":["a","b"]}`, config: `{"pools":["a"]}`}, `{"pools":["a","b"]}`, "pools: " + newstate.DidNotTake, true},
		{scenario{name: "an order that stayed", wrote: `{"pools":["a","b"]}`, config: `{"pools":["b","a"]}`}, `{"pools":["a","b"]}`, "pools: " + newstate.DidNotTake, true},
		{scenario{name: "a sorted order after import", now: `{"pools":["a","b"]}`, config: `{"pools":["b","a"]}`}, `{"pools":["a","b"]}`, "pools: The API kept its order", false},
		{scenario{name: "another order that stayed after import", now: `{"pools":["b","a"]}`, config: `{"pools":["a","b"]}`}, `{"pools":["b","a"]}`, "pools: " + newstate.DidNotTake, true},
		{scenario{name: "a key that stayed", wrote: `{"labels":{"a":"1"}}`, config: `{"labels":{}}`}, `{"labels":{"a":"1"}}`, `labels["a"]: ` + newstate.DidNotTake, true},
		{scenario{name: "a key that went back to the server's default", wrote: `{"labels":{"a":"1"}}`, config: `{"labels":{}}`}, `{"labels":{"a":"0"}}`, "", false},
		{scenario{name: "a list that the write made the server fill", config: `{"size":1}`}, `{"size":1,"pools":["x"]}`, "pools: A value changed that the plan kept", false},
		{scenario{name: "JSON null", config: `{"config":"null"}`}, `{}`, "", false},
		{scenario{name: "a blank secret after import", now: `{"unlock":""}`, config: `{"unlock":"s"}`}, `{"unlock":""}`, "", false},
		{scenario{name: "a mask after import", now: `{"zone":"****"}`, config: `{"zone":"s"}`}, `{"zone":"****"}`, "", false},
		{scenario{name: "a key that stayed after import", now: `{"labels":{"a":"1"}}`, config: `{"labels":{}}`}, `{"labels":{"a":"1"}}`, `labels["a"]: ` + newstate.DidNotTake, true},
		{scenario{name: "a clearing that was ignored", wrote: `{"site":"s"}`, config: `{}`}, `{"site":"s"}`, "site: " + newstate.DidNotTake, true},
		{scenario{name: "an element's string that stayed", wrote: `{"rules":[{"when":"a"}]}`, config: `{"rules":[{"when":"b"}]}`}, `{"rules":[{"when":"a"}]}`, "rules[0].when: " + newstate.DidNotTake, true},
		{scenario{name: "sorted elements that only a dropped blank tells apart", wrote: `{"peers":[{"ip":"1","via":""}]}`, echo: `{"peers":[{"ip":"1"}]}`, config: `{"peers":[{"ip":"2"},{"ip":"2","via":""}]}`},
			`{"peers":[{"ip":"2"},{"ip":"2","via":"x"}]}`, "", false},
		{scenario{name: "sorted elements with the same words", config: `{"peers":[{"ip":"1","nets":["Dark red"]},{"ip":"1","nets":["Dark red","red"]}]}`},
			`{"peers":[{"ip":"1","nets":["dark red","red"]},{"ip":"1","nets":["dark red"]}]}`, "", false},
		{scenario{name: "sorted elements that only empty JSON tells apart", config: `{"rules":[{"when":"a","meta":"{}"},{"when":"a","meta":"0"}]}`},
			`{"rules":[{"when":"a","meta":0},{"when":"a","meta":{}}]}`, "", false},
		{scenario{name: "sorted elements that only a repeat tells apart", config: `{"peers":[{"ip":"1","nets":["a"]},{"ip":"1","nets":["a","a"]}]}`},
			`{"peers":[{"ip":"1","nets":["a","a"]},{"ip":"1","nets":["a"]}]}`, "", false},
		{scenario{name: "a new secret under the same mask", wrote: `{"token":"a"}`, echo: `{"token":"?secret"}`, config: `{"token":"b"}`}, `{"token":"?secret"}`, "", false},
		{scenario{name: "objects that are never shown", config: `{"keys":[{"text":"k"}],"logins":[{"user":"u"}],"limits":{"time":"1m"}}`}, `{}`, "", false},
		{scenario{name: "a default that was disproved before", wrote: `{}`, echo: `{"ttl":60}`, config: `{"size":1}`}, `{"ttl":60,"size":1}`, "", false},
		{scenario{name: "a stable output that moved", wrote: `{}`, echo: `{"id":"1"}`, config: `{"size":1}`}, `{"id":"2","size":1}`, "id: A value changed that the plan kept", false},
		{scenario{name: "drift in what was not sent", style: api.MergePatch, wrote: `{"site":"a"}`, config: `{"site":"a","size":1}`}, `{"site":"b","size":1}`, "", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.wrote == "" && c.now == "" {
				c.wrote = `{}`
			}
			p := c.play(t)
			outcome := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: parse(c.after)})
			if !keeps(p.plan.Value, outcome.State) || outcome.State.HasUnknown() {
				t.Errorf("apply gave %s for the plan %s", compact(outcome.State), compact(p.plan.Value))
			}
			expectNotices(t, outcome.Warnings, strings.FieldsFunc(c.warning, func(r rune) bool { return r == '\n' })...)
			next := refresh.State(p.Resource, stored(t, outcome.Stored), parse(c.after)).Stored
			if shows := !plan.New(p.Resource, complete(p.Shape, parse(c.config)), next).Value.Equal(next.State); shows != c.shows {
				t.Errorf("the next plan has a diff: %t", shows)
			}
		})
	}
}

func TestASecretThatOnlyTheReplyHoldsReachesState(t *testing.T) {
	r := sampler(api.Patch, false)
	for _, echo := range []string{`{}`, `{"cert":""}`, `{"cert":"****"}`} {
		outcome := newstate.After(plan.New(r, complete(r.Shape, parse(`{}`)), nothingStored()), newstate.Write{Reply: parse(`{"cert":"c"}`), Echo: parse(echo)})
		refreshed := refresh.State(r, outcome.Stored, parse(echo)).Stored
		expectFields(t, "state", refreshed.State, `{"cert":"c"}`)
	}
}

func TestAnOldEchoIsStale(t *testing.T) {
	p := scenario{wrote: `{"size":1}`, config: `{"size":2}`}.play(t)
	for echo, stale := range map[string]bool{`{"size":1}`: true, `{"size":2}`: false, `{"size":3}`: false} {
		if got := newstate.After(p.plan, newstate.Write{Before: p.now, Echo: parse(echo)}).Next == newstate.ReadAgain; got != stale {
			t.Errorf("%s is stale: %t", echo, got)
		}
	}
}

func TestTheRecordHoldsNoSecretAndNoExactEcho(t *testing.T) {
	p := scenario{
		wrote: `{"name":"exact","token":"TOKEN","password":"PASSWORD","labels":{"a":"LABEL"},"config":"{\"a\":\"INNER\"}"}`,
		echo:  `{"name":"exact","token":"token","labels":{"a":"label"},"config":{"a":"inner"},"ttl":300}`,
	}.play(t)
	data, err := json.Marshal(p.stored.Record.Facts)
	if err != nil || len(p.stored.Record.Facts) != 3 {
		t.Fatalf("facts are %s, %v", data, err)
	}
	for _, leak := range []string{`"value"`, "exact", "TOKEN", "PASSWORD", "LABEL", "INNER"} {
		if strings.Contains(string(data), leak) {
			t.Errorf("the record holds %s: %s", leak, data)
		}
	}
}

// This record was stored in format 1, and must mean the same in every release.
const recordFormat1 = `{"version":1,"salt":"salt","created":true,
"marks":{"is":"written","type":"object","in":{"events":{"is":"empty","type":"list"},"hosts":{"is":"empty","type":"map"},"labels":{"is":"written","type":"map"},"name":{"is":"written","type":"string"},"pools":{"is":"written","type":"list"},"ports":{"is":"empty","type":"list"},"rules":{"is":"empty","type":"list"},"site":{"is":"written","type":"string"},"ttl":{"is":"default","type":"number"}}},
"facts":[
{"kind":"added-key","path":"/labels","got":"686c3f8f911554cd0093e245"},
{"kind":"respelled","path":"/name","wrote":"fb5a81315f7e81ca3f5bd24a","got":"2077c04f1761ed4f6e3bcb5d","value":"WWW","address":"www"},
{"kind":"added-item","path":"/pools","got":"9876fe32d980326d92fb3a41"},
{"kind":"reordered","path":"/pools"}]}`

func TestAStoredRecordStillWorks(t *testing.T) {
	r := sampler(api.Patch, false)
	now := parse(`{"name":"www","site":"s","labels":{"a":"1","s":"1"},"pools":["a","b","s"],"ttl":300,"events":["x"]}`)
	state := complete(r.Shape, parse(`{"name":"WWW","site":"s","labels":{"a":"1"},"pools":["b","a"],"ttl":300}`))
	config := complete(r.Shape, parse(`{"name":"WWW","labels":{"a":"1"},"pools":["b","a"]}`))
	for text, want := range map[string]string{
		recordFormat1: `{"name":"WWW","site":null,"labels":{"a":"1","s":"1"},"pools":["b","a","s"],"events":[]}`,
		// A record that cannot be understood authorises no clearing.
		strings.Replace(recordFormat1, `"version":1`, `"version":99`, 1): `{"name":"WWW","labels":{"a":"1"},"pools":["b","a"]}`,
	} {
		refreshed := refresh.State(r, record.Stored{State: state, Record: record.Parse([]byte(text))}, now).Stored
		if got := request.Update(plan.New(r, config, refreshed), now, plan.FirstAttempt); !got.Equal(value.MustParse(want)) {
			t.Errorf("update sends %s, want %s", got, want)
		}
	}
}
