package reconcile

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
)

func TestRefresh(t *testing.T) {
	for _, c := range []struct {
		scenario
		state string
		diff  bool
	}{
		{scenario{name: "a respelling is kept out", wrote: `{"name":"WWW"}`, echo: `{"name":"www.example.com"}`}, `{"name":"WWW"}`, false},
		{scenario{name: "drift behind a respelling", wrote: `{"name":"WWW"}`, echo: `{"name":"www"}`, now: `{"name":"mail"}`}, `{"name":"mail"}`, true},
		{scenario{name: "a change of case", wrote: `{"name":"a"}`, now: `{"name":"A"}`}, `{"name":"A"}`, true},
		{scenario{name: "a missing false", wrote: `{"on":false}`, now: `{}`}, `{"on":null}`, true},
		{scenario{name: "empties that the echo dropped", wrote: `{"on":false,"size":0,"pools":[],"s3":{"tls":false}}`, echo: `{}`}, `{"on":false,"size":0,"pools":[],"s3":{"tls":false}}`, false},
		{scenario{name: "an empty that the echo added", wrote: `{}`, echo: `{"note":""}`}, `{"note":null}`, false},
		{scenario{name: "an emptied list", wrote: `{"pools":["a"]}`, now: `{"pools":[]}`}, `{"pools":[]}`, true},
		{scenario{name: "a key of the server's", wrote: `{"labels":{"a":"1"}}`, echo: `{"labels":{"a":"1","s":"1"}}`, now: `{"labels":{"a":"1","s":"2"}}`}, `{"labels":{"a":"1"}}`, false},
		{scenario{name: "a later key", wrote: `{"labels":{"a":"1"}}`, now: `{"labels":{"a":"1","b":"2"}}`}, `{"labels":{"a":"1","b":"2"}}`, true},
		{scenario{name: "a later key, ignored", ignoreUnset: true, wrote: `{"labels":{"a":"1"}}`, now: `{"labels":{"a":"1","b":"2"}}`}, `{"labels":{"a":"1"}}`, false},
		{scenario{name: "a key that never returns", wrote: `{"labels":{"hidden":"1"}}`, echo: `{"labels":{}}`}, `{"labels":{"hidden":"1"}}`, false},
		{scenario{name: "an element of the server's", wrote: `{"pools":["a"]}`, echo: `{"pools":["a","a_more"]}`}, `{"pools":["a"]}`, false},
		{scenario{name: "a new order", wrote: `{"pools":["a","b"]}`, now: `{"pools":["b","a"]}`}, `{"pools":["b","a"]}`, true},
		{scenario{name: "a sorting server", wrote: `{"pools":["b","a"]}`, echo: `{"pools":["a","b"]}`}, `{"pools":["b","a"]}`, false},
		{scenario{name: "a respelled twin is no new order", wrote: `{"pools":["A","a","b"]}`, echo: `{"pools":["a","a","b"]}`, now: `{"pools":["b","a","a"]}`}, `{"pools":["b","A","a"]}`, true},
		{scenario{name: "reordered twins, one with a dropped blank", wrote: `{"rules":[{"when":"a","do":""},{"when":"a"}]}`, echo: `{"rules":[{"when":"a","do":"x"},{"when":"a"}]}`},
			`{"rules":[{"when":"a","do":""},{"when":"a","do":"x"}]}`, false},
		{scenario{name: "an element moves aside for one that says more", wrote: `{"rules":[{"when":"","do":""},{"when":"a"}]}`, echo: `{"rules":[{"when":"a"},{}]}`},
			`{"rules":[{"when":"","do":""},{"when":"a"}]}`, false},
		{scenario{name: "both spellings in a set", wrote: `{"kinds":["A"]}`, echo: `{"kinds":["a"]}`, now: `{"kinds":["A","a"]}`}, `{"kinds":["A","a"]}`, true},
		{scenario{name: "an unordered list", wrote: `{"events":["a","b"]}`, now: `{"events":["b","a"]}`}, `{"events":["a","b"]}`, false},
		{scenario{name: "JSON keeps its text", wrote: `{"config":"{ \"a\": 1.0 }"}`, echo: `{"config":{"a":1,"b":2}}`}, `{"config":"{ \"a\": 1.0 }"}`, false},
		{scenario{name: "drift in JSON", wrote: `{"config":"{\"a\":[1,2]}"}`, echo: `{"config":{"a":[1,2],"b":2}}`, now: `{"config":{"a":[1],"b":2}}`}, `{"config":"{\"a\":[1]}"}`, true},
		{scenario{name: "secrets", wrote: `{"password":"p","token":"t"}`, echo: `{"token":"****","key":"k"}`, now: `{"token":"****"}`}, `{"password":"p","token":"t","key":"k"}`, false},
		{scenario{name: "a mask that changed", wrote: `{"token":"t"}`, echo: `{"token":"****ab"}`, now: `{"token":"****cd"}`}, `{"token":null}`, true},
		{scenario{name: "a rewritten value", wrote: `{"hash":"a"}`, echo: `{"hash":"x1"}`}, `{"hash":"a"}`, false},
		{scenario{name: "drift in a rewritten value", wrote: `{"hash":"a"}`, echo: `{"hash":"x1"}`, now: `{"hash":"x2"}`}, `{"hash":"x2"}`, true},
		{scenario{name: "a reference by id", wrote: `{"image":"7"}`, echo: `{"image":{"id":7,"name":"a"}}`, now: `{"image":{"id":7,"name":"b"}}`}, `{"image":"7"}`, false},
		{scenario{name: "a repeated key", wrote: `{"hosts":{"a":{"ip":"1"}}}`, echo: `{"hosts":[{"host":"a","ip":"1"}]}`, now: `{"hosts":[{"host":"a","ip":"1"},{"host":"a","ip":"2"}]}`}, `{"hosts":{"a":{"ip":"1"},"a (2)":{"ip":"2"}}}`, true},
		{scenario{name: "a disproved default", wrote: `{}`, echo: `{"ttl":60}`}, `{"ttl":60}`, false},
		{scenario{name: "drift from a default", wrote: `{}`, echo: `{"ttl":300}`, now: `{"ttl":60}`}, `{"ttl":60}`, true},
		{scenario{name: "a list that someone filled", wrote: `{}`, now: `{"pools":["x"]}`}, `{"pools":["x"]}`, true},
		{scenario{name: "a list that someone filled, ignored", ignoreUnset: true, wrote: `{}`, now: `{"pools":["x"]}`}, `{"pools":["x"]}`, false},
		{scenario{name: "a list that the server fills with what it adds to a neighbour's", wrote: `{"peers":[{"ip":"1","nets":["a"]},{"ip":"2"}]}`, echo: `{"peers":[{"ip":"1","nets":["a","s"]},{"ip":"2","nets":["s"]}]}`},
			`{"peers":[{"ip":"1","nets":["a"]},{"ip":"2","nets":["s"]}]}`, false},
		{scenario{name: "a list that the server filled", wrote: `{}`, echo: `{"pools":["x"]}`, now: `{"pools":["y"]}`}, `{"pools":["y"]}`, false},

		{scenario{name: "import: no mask in state", now: `{"token":"****","note":""}`}, `{"token":null,"note":null}`, false},
		{scenario{name: "import: the same JSON", now: `{"config":{"b":1,"a":2}}`, config: `{"config":"{\"b\": 1, \"a\": 2}"}`}, `{}`, false},
		{scenario{name: "import: the same instant", now: `{"name":"2030-01-01T10:00:00Z"}`, config: `{"name":"2030-01-01T12:00:00+02:00"}`}, `{}`, false},
		{scenario{name: "import: a create-only value's case", now: `{"zone":"eu"}`, config: `{"zone":"EU"}`}, `{}`, false},
		{scenario{name: "import: another value's case", now: `{"name":"eu"}`, config: `{"name":"EU"}`}, `{}`, true},
		{scenario{name: "import: a reference by id", now: `{"image":{"id":7,"name":"a"}}`, config: `{"image":"7"}`}, `{"image":"a"}`, false},
		{scenario{name: "import: the server's keys", ignoreUnset: true, now: `{"labels":{"a":"1","s":"1"}}`, config: `{"labels":{"a":"1"}}`}, `{}`, false},
		{scenario{name: "import: a variant's own fields", now: `{"sink":{"type":"http","url":"h","region":"r"}}`, config: `{"sink":{"type":"http","url":"h"}}`}, `{}`, false},
		{scenario{name: "import: nothing is cleared", now: `{"pools":["x"],"site":"s"}`}, `{}`, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := c.play(t)
			expectFields(t, "state", p.stored.State, c.state)
			if diff := !p.plan.Value.Equal(p.stored.State); diff != c.diff {
				t.Errorf("diff is %t: from %s to %s", diff, compact(p.stored.State), compact(p.plan.Value))
			}
		})
	}
}

func TestStateReturnsToWhatWasWrittenWhenDriftIsUndone(t *testing.T) {
	p := scenario{wrote: `{"name":"WWW"}`, echo: `{"name":"www"}`, now: `{"name":"mail"}`}.play(t)
	back := refresh.State(p.Resource, p.stored, parse(`{"name":"www"}`)).Stored
	expectFields(t, "state", back.State, `{"name":"WWW"}`)
	expectFields(t, "the address", back.Address(p.Resource), `{"name":"www"}`)
}

func TestALostEntryIsDriftEvenIfItWasEmpty(t *testing.T) {
	p := scenario{now: `{"hosts":[{"host":"a","ip":""}]}`}.play(t)
	refreshed := refresh.State(p.Resource, p.stored, parse(`{"hosts":[]}`)).Stored
	expectFields(t, "state", refreshed.State, `{"hosts":{}}`)
}

func TestAThirdOrderShowsThatTheServerShuffles(t *testing.T) {
	p := scenario{wrote: `{"pools":["a","b","c"]}`}.play(t)
	first := parse(`{"pools":["b","a","c"]}`)
	for second, want := range map[string]string{`{"pools":["b","a","c"]}`: `["b","a","c"]`, `{"pools":["c","a","b"]}`: `["a","b","c"]`} {
		if !refresh.State(p.Resource, p.stored, first).MayBeShuffled {
			t.Fatal("the new order raised no doubt")
		}
		learned, _ := refresh.LearnShuffles(p.Resource, p.stored.Record, first, parse(second))
		refreshed := refresh.State(p.Resource, record.Stored{State: p.stored.State, Record: learned}, first).Stored
		expectFields(t, "state", refreshed.State, `{"pools":`+want+`}`)
	}
}
