package evolve

import (
	"slices"
	"strings"
	"testing"
)

func TestChangesOfIDsImportFormatsAndLookups(t *testing.T) {
	const (
		id   = "'id': {'type': 'string', 'mode': 'computed'}"
		org  = ", 'org': {'type': 'string', 'mode': 'computed'}"
		name = ", 'name': {'type': 'string', 'mode': 'required'}"
		key  = ", 'key': {'type': 'string', 'mode': 'computed'}"
	)
	block := func(identity, api, attributes string) string {
		return "'identity': [" + identity + "], 'api': {" + api + "}, 'attributes': {" + id + attributes + "}"
	}
	importing := func(formats string) string { return block("'org', 'name'", "'import': ["+formats+"]", org+name) }
	derived := func(template string) string {
		return "'attributes': {'id': {'type': 'string', 'mode': 'computed', 'local': true, 'traits': {'from': ['" + template + "']}}" + org + name + "}"
	}
	lookingUp := func(call string) string {
		return block("'org', 'name'", "'lookups': [{'path': 'org', 'by': {'call': '"+call+"'}, 'take': 'org'}]", org+name)
	}
	byName, inOrg := block("'name'", "", name), block("'org', 'name'", "'import': ['{name}']", org+name+key)
	for _, tc := range []struct {
		name, before, after string
		inID                []string
		lookedUp            map[string][]string
		want                string
	}{
		{name: "a format comes", before: importing("'{org}:{name}'"), after: importing("'{org}:{name}', '{org}_{name}'"), want: "behaviour-changed"},
		{name: "a format goes", before: importing("'{org}:{name}', '{org}_{name}'"), after: importing("'{org}:{name}'"), want: "identity-changed"},
		{name: "a part is escaped", before: importing("'{org}:{name}'"), after: importing("'{org}:{name|escape}'"), want: "identity-changed"},
		{name: "the usual format is spelled out", before: importing("'{org}/{name}'"), after: block("'org', 'name'", "", org+name), want: "behaviour-changed"},
		{name: "another id", before: derived("{org}:{name}"), after: derived("{name}"), want: "behaviour-changed id"},
		{name: "another lookup", before: lookingUp("GET /a/{name}"), after: lookingUp("GET /b/{name}"), want: "behaviour-changed"},
		{name: "a new part is looked up", before: byName, after: inOrg, lookedUp: map[string][]string{"org": {"name"}}},
		{name: "by what is looked up too", before: byName, after: inOrg, lookedUp: map[string][]string{"org": {"key"}, "key": {"name"}}},
		{name: "by what state lacks", before: byName, after: inOrg, lookedUp: map[string][]string{"org": {"key"}, "key": {"org"}}, want: "identity-changed org"},
		{name: "a new part is not in the old id", before: byName, after: inOrg, inID: []string{"org", "name"}, want: "identity-changed org"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			before, after := lockOf(t, tc.before), lockOf(t, tc.after)
			before.Format = lockFormat
			after.Resources["thing"].inID, after.Resources["thing"].lookedUp = tc.inID, tc.lookedUp
			changes := after.CompareAndInherit(before)
			if tc.after == inOrg || strings.HasPrefix(tc.want, identityChanged.ID) {
				changes = slices.DeleteFunc(changes, func(c Change) bool { return c.Level != Breaking })
			}
			if got := brief(changes); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestChangesOfCombinationsAndEncodings(t *testing.T) {
	const conflict, oneOf, oneOfThree = "'conflicts_with': ['b']", "'exactly_one_of': ['a', 'b']", "'exactly_one_of': ['a', 'b', 'c']"
	lock := func(traits string) *Lock {
		const in = "'type': 'string', 'mode': 'optional'"
		return lockOf(t, "'a': {"+in+", 'traits': {"+traits+"}}, 'b': {"+in+"}, 'c': {"+in+"}")
	}
	for _, tc := range []struct{ before, after, want string }{
		{"", conflict, "validator-tightened a"},
		{conflict, "", "behaviour-changed a"},
		{"", "'conflicts_with': ['d']", "behaviour-changed a"},
		{"", oneOf, "validator-tightened a"},
		{oneOf, oneOfThree, "validator-tightened a"},
		{oneOfThree, oneOf, "validator-tightened a"},
		{oneOf, conflict, "behaviour-changed a, behaviour-changed a"},
		{"", "'encoding': 'base64'", "type-changed a"},
		{"'encoding': 'base64'", "", "type-changed a"},
	} {
		before := lock(tc.before)
		before.Format = lockFormat
		if got := brief(lock(tc.after).CompareAndInherit(before)); got != tc.want {
			t.Errorf("from {%s} to {%s}: got %q, want %q", tc.before, tc.after, got, tc.want)
		}
	}
}
