package evolve

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

// typed spells attributes briefly: "a list, a.* string wire=A". They are optional
// unless they say otherwise.
func typed(text string) string {
	var attributes []string
	for attribute := range strings.SplitSeq(text, ", ") {
		words := strings.Fields(attribute)
		members := "'type': '" + words[1] + "'"
		if !strings.HasSuffix(words[0], element) {
			members += ", 'mode': 'optional'"
		}
		for _, word := range words[2:] {
			switch name, text, _ := strings.Cut(word, "="); name {
			case "was":
				members += ", 'was': ['" + text + "']"
			case "block":
				members += ", 'block': true, 'empty_is_null': true, 'max_length': " + text
			default:
				members += ", '" + name + "': '" + text + "'"
			}
		}
		attributes = append(attributes, "'"+words[0]+"': {"+members+"}")
	}
	return strings.Join(attributes, ", ")
}

// upgraded runs the history of acme_thing, with a hook that shows what it was asked.
func upgraded(t *testing.T, lock *Lock, from int64, state string) string {
	t.Helper()
	hook := func(r upgrade.Request) (value.Value, error) {
		return value.Map(map[string]value.Value{"hook": r.Value}), nil
	}
	result, err := upgrade.Run(lock.Resources["thing"].history(), from, value.MustParse(quotes(state)), hook)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(result.State.String(), `"`, "'")
}

func TestStateIsCarriedOver(t *testing.T) {
	const (
		objects = "a list, a.* object, a.*.id string mode=required, a.*.n number"
		keyed   = "a map key=id, a.* object, a.*.n number"
		outputs = "a object mode=computed, a.b string mode=computed"
	)
	for _, tc := range []struct {
		name, before, after, state, want string
		fit                              fit
	}{
		{"removed", "a string, b string", "a string", "{'a':'x','b':'y'}", "{'a':'x'}", exact},
		{"renamed", "a string", "b string was=a", "{'a':'x'}", "{'b':'x'}", exact},
		{"renamed beside another", "a string, b bool", "c string was=a, b bool", "{'a':'x','b':true}", "{'b':true,'c':'x'}", exact},
		{"old name reused", "a string", "a bool, b string was=a", "{'a':'x'}", "{'b':'x'}", exact},
		{"renamed inside a renamed map", "a map, a.* object, a.*.x string", "b map was=a, b.* object, b.*.y string was=x", "{'a':{'k':{'x':'1'}}}", "{'b':{'k':{'y':'1'}}}", exact},
		{"alias", "a number", "b string was=a alias=a", "{'a':1}", "{'a':'1','b':'1'}", exact},
		{"alias follows a conversion", "b number alias=a", "b string alias=a", "{'a':1,'b':1}", "{'a':'1','b':'1'}", exact},
		{"alias dropped", "b string alias=a", "b string", "{'a':'x','b':'x'}", "{'b':'x'}", exact},
		{"number to string", "a int64", "a string", "{'a':9007199254740993}", "{'a':'9007199254740993'}", exact},
		{"string to number", "a string", "a int64", "{'a':'12'}", "{'a':12}", checked},
		{"string to bool", "a string", "a bool", "{'a':'true'}", "{'a':true}", checked},
		{"list to set", "a list, a.* number", "a set, a.* string", "{'a':[1,2]}", "{'a':['1','2']}", checked},
		{"list to keyed map", objects, keyed, "{'a':[{'id':'x','n':1}]}", "{'a':{'x':{'n':1}}}", checked},
		{"the API's array becomes a map", objects, "a map, a.* object, a.*.n string", "{'a':[{'id':'x','n':1}]}", "{'a':{'x':{'n':'1'}}}", checked},
		{"keyed map to list", keyed, objects, "{'a':{'x':{'n':1}}}", "{'a':[{'id':'x','n':1}]}", exact},
		{"another key", keyed, "a map key=n, a.* object, a.*.id string mode=required", "{'a':{'x':{'n':1}}}", "{'a':{'1':{'id':'x'}}}", checked},
		{"scalar to list", "a string", "a list, a.* string", "{'a':'x'}", "{'a':['x']}", exact},
		{"map to JSON", "a map, a.* string", "a json", "{'a':{'k':'v'}}", `{'a':'{\'k\':\'v\'}'}`, exact},
		{
			"object to JSON", "a object, a.max_pods number wire=maxPods, a.raw json, a.uid string mode=computed, a.unset string, a.ps map key=id, a.ps.* object, a.ps.*.n number",
			"a json", `{'a':{'max_pods':1,'raw':'[1]','uid':'u','unset':null,'ps':{'x':{'n':2}}}}`,
			`{'a':'{\'maxPods\':1,\'ps\':[{\'id\':\'x\',\'n\':2}],\'raw\':[1]}'}`, exact,
		},
		{"JSON to object", "a json", "a object, a.max_pods number wire=maxPods, a.raw json", `{'a':'{\'maxPods\':1,\'raw\':[1]}'}`, `{'a':{'max_pods':1,'raw':'[1]'}}`, checked},
		{"one-element block", "a list block=1, a.* object, a.*.n number", "a object, a.n string", "{'a':[{'n':1}]}", "{'a':{'n':'1'}}", exact},
		{"absent block", "a list block=1, a.* object", "a object", "{'a':[]}", "{'a':null}", exact},
		{"absent list block", "a list block=0, a.* object", "a list, a.* object", "{'a':[]}", "{'a':null}", exact},
		{"one-element block to JSON", "a list block=1, a.* object, a.*.n number", "a json", "{'a':[{'n':1}]}", `{'a':'{\'n\':1}'}`, exact},
		{"an output is read again", outputs, "a string mode=computed", "{'a':{'b':'x'}}", "{}", reread},
		{"a shown-once output is not", outputs, "a string mode=computed returned=once", "{'a':{'b':'x'}}", "{'a':{'hook':{'b':'x'}}}", byHand},
		{"number to bool", "a number", "a bool", "{'a':1}", "{'a':{'hook':1}}", byHand},
		{"the hook gets the value as it was stored", "a string", "a list, a.* object", "{'a':'x'}", "{'a':{'hook':'x'}}", byHand},
		{"a list with no key", "a list, a.* string", "a map, a.* string", "{'a':['x']}", "{'a':{'hook':['x']}}", byHand},
	} {
		t.Run(tc.name, func(t *testing.T) {
			next := lockOf(t, typed(tc.after))
			for _, change := range next.CompareAndInherit(lockOf(t, typed(tc.before))) {
				if change.Rule == typeChanged && change.Path == "a" && (change.State != fitText[tc.fit] || change.NeedsHook != (tc.fit == byHand)) {
					t.Errorf("the report says %q, want %q", change.State, fitText[tc.fit])
				}
			}
			if version := next.Resources["thing"].Version; version != 1 {
				t.Errorf("the schema version is %d, want 1", version)
			}
			if got := upgraded(t, next, 0, tc.state); got != tc.want {
				t.Errorf("got  %s\nwant %s", got, tc.want)
			}
		})
	}
}

// releases makes each lock follow the one before, through its file.
func releases(t *testing.T, locks ...*Lock) *Lock {
	t.Helper()
	var last *Lock
	for _, lock := range locks {
		lock.CompareAndInherit(last)
		data, err := lock.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		if last, err = ParseLock("lock", data); err != nil {
			t.Fatal(err)
		}
	}
	return last
}

func TestHistoryChainsFromEveryVersion(t *testing.T) {
	first := typed("a number")
	last := releases(t, lockOf(t, first), lockOf(t, typed("a number, extra bool")), lockOf(t, typed("b string was=a, extra bool")),
		lockOf(t, typed("c list was=b, c.* string, extra bool")))
	if version := last.Resources["thing"].Version; version != 2 {
		t.Fatalf("the schema version is %d, want 2: an added attribute needs none", version)
	}
	for from, state := range []string{"{'a':1}", "{'b':'1'}", "{'c':['1']}"} {
		if got := upgraded(t, last, int64(from), state); got != "{'c':['1']}" {
			t.Errorf("from version %d: got %s", from, got)
		}
	}
	if got := brief(last.CompareAndInherit(lockOf(t, first))); got != "attribute-renamed c, type-changed c, attribute-added extra" {
		t.Errorf("against the first release: got %s", got)
	}
}

func TestAResourceThatReturnsHasItsHistory(t *testing.T) {
	last := releases(t, lockOf(t, typed("a number")), parse(t, "'resources': {}"), lockOf(t, typed("a string")))
	if got := upgraded(t, last, 0, "{'a':1}"); got != "{'a':'1'}" || len(last.Retired) > 0 {
		t.Errorf("got %s, and %d retired resources", got, len(last.Retired))
	}
}

func TestIdentityVersionFollowsItsNames(t *testing.T) {
	with := func(identity, attributes string) *Lock {
		return lockOf(t, "'identity': ['"+identity+"'], 'attributes': {"+typed(attributes)+"}")
	}
	last := releases(t, with("id", "id int64"), with("id", "id int64, b bool"), with("id", "id string"), with("uid", "uid string was=id"))
	if got := last.Resources["thing"].IdentityVersion; got != 1 {
		t.Errorf("got version %d, want 1", got)
	}
}
