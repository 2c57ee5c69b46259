package evolve

import (
	"os"
	"strings"
	"testing"
)

func TestAttributeRules(t *testing.T) {
	const (
		in   = "'type': 'string', 'mode': 'optional'"
		fill = "'type': 'string', 'mode': 'optional_computed'"
		must = "'type': 'string', 'mode': 'required'"
		out  = "'type': 'string', 'mode': 'computed'"
		size = "'type': 'number', 'mode': 'optional'"
		many = "'type': 'int64', 'mode': 'optional'"
	)
	for _, tc := range []struct{ name, before, after, want string }{
		{"nothing", in, in, ""},
		{"now required", in, must, "required-added"},
		{"now read-only", in, out, "input-removed"},
		{"no longer required", must, in, "input-relaxed"},
		{"no longer required, with a default", must, fill + ", 'default': '1'", "input-relaxed"},
		{"output becomes an input", out, fill, "input-relaxed"},
		{"output becomes an input with a default", out, fill + ", 'default': '1'", "input-relaxed, default-changed"},
		{"no longer filled", fill, in, "clearing-added"},
		{"now filled", in, fill, "behaviour-changed"},
		{"another default", fill + ", 'default': '1'", fill + ", 'default': '2'", "default-changed"},
		{"now replaces", in, in + ", 'on_change': 'replace'", "replacement-added"},
		{"now refuses", in, in + ", 'on_change': 'error'", "update-removed"},
		{"now ignores", in, in + ", 'on_change': 'ignore'", "update-removed"},
		{"now in place", in + ", 'on_change': 'replace'", in, "input-relaxed"},
		{"no longer sensitive", in + ", 'sensitive': true", in, "sensitivity-lost"},
		{"now sensitive", out, out + ", 'sensitive': true", "sensitivity-added"},
		{"write-only, now sensitive", in + ", 'write_only': true", in + ", 'write_only': true, 'sensitive': true", "sensitivity-added"},
		{"write-only, no longer sensitive", in + ", 'write_only': true, 'sensitive': true", in + ", 'write_only': true", ""},
		{"now write-only", in, in + ", 'write_only': true", "write-only-changed"},
		{"no longer write-only", in + ", 'write_only': true", in, "write-only-changed"},
		{"no longer returned", in, in + ", 'returned': 'never'", "behaviour-changed"},
		{"no longer stable", out + ", 'stable': true", out, "behaviour-changed"},
		{"order now counts", in + ", 'unordered': true", in, "behaviour-changed"},
		{"deprecated", in, in + ", 'deprecated': true", "deprecated"},
		{"another wire name", in, in + ", 'wire': 'A'", ""},
		{"another type", in, size, "type-changed"},
		{"fractions allowed", "'type': 'int64', 'mode': 'optional'", size, ""},
		{"fractions refused", size, "'type': 'int64', 'mode': 'optional'", "validator-tightened"},
		{"enum appears", in, in + ", 'one_of': ['x']", "validator-tightened"},
		{"enum swaps a value", in + ", 'one_of': ['x', 'y']", in + ", 'one_of': ['x', 'z']", "validator-tightened"},
		{"enum grows", in + ", 'one_of': ['x']", in + ", 'one_of': ['x', 'y']", "input-relaxed"},
		{"enum goes", in + ", 'one_of': ['x']", in, "input-relaxed"},
		{"minimum rises", size + ", 'min': '9'", size + ", 'min': '10'", "validator-tightened"},
		{"minimum falls", size + ", 'min': '-1'", size + ", 'min': '-2'", "input-relaxed"},
		{"maximum falls by one in 2^63", size + ", 'max': '9223372036854775807'", size + ", 'max': '9223372036854775806'", "validator-tightened"},
		{"maximum turns exclusive", size + ", 'max': '1'", size + ", 'max': '1', 'exclusive_max': true", "validator-tightened"},
		{"bound respelled", size + ", 'max': '1'", size + ", 'max': '1.0'", ""},
		{"integer's minimum respelled", many + ", 'min': '0', 'exclusive_min': true", many + ", 'min': '1'", ""},
		{"integer's maximum respelled", many + ", 'max': '-1.5'", many + ", 'max': '-1', 'exclusive_max': true", ""},
		{"integer's minimum loses a fraction", many + ", 'min': '0.5'", many + ", 'min': '1'", ""},
		{"integer's own range stated", many, many + ", 'min': '-9223372036854775808', 'max': '9223372036854776000'", ""},
		{"integer's minimum turns exclusive", many + ", 'min': '0'", many + ", 'min': '0', 'exclusive_min': true", "validator-tightened"},
		{"fractions below 1 refused", size + ", 'min': '0', 'exclusive_min': true", size + ", 'min': '1'", "validator-tightened"},
		{"enum leaves limits that its values meet", in + ", 'one_of': ['x', 'yy']", in + ", 'max_length': 2, 'pattern': '^[a-z]+$'", "input-relaxed"},
		{"enum leaves a limit that a value breaks", in + ", 'one_of': ['x', 'yy']", in + ", 'max_length': 1", "validator-tightened"},
		{"enum leaves bounds", many + ", 'one_of': ['1', '10']", many + ", 'min': '1', 'max': '10'", "input-relaxed"},
		{"enum of whole numbers", size + ", 'one_of': ['1']", many + ", 'one_of': ['1']", ""},
		{"pattern respelled", in + `, 'pattern': '^\\d+$'`, in + ", 'pattern': '^[0-9]{1,}$'", ""},
		{"length limited", in, in + ", 'max_length': 5", "validator-tightened"},
		{"length freed", in + ", 'min_length': 5", in, "input-relaxed"},
		{"another pattern", in + ", 'pattern': 'a'", in + ", 'pattern': 'b'", "validator-tightened"},
		{"pattern goes", in + ", 'pattern': 'a'", in, "input-relaxed"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			after := lockOf(t, "'a': {"+tc.after+"}")
			got := brief(after.CompareAndInherit(lockOf(t, "'a': {"+tc.before+"}")))
			if got = strings.ReplaceAll(got+",", " a,", ","); got != tc.want+"," {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestStructureRules(t *testing.T) {
	const (
		a      = "'a': {'type': 'string', 'mode': 'optional'}"
		b      = "'b': {'type': 'string', 'mode': 'optional'}"
		object = "'o': {'type': 'object', 'mode': 'optional'}, 'o.x': {'type': 'string', 'mode': 'required'}"
		union  = "'attributes': {" + a + ", " + b + ", 'kind': {'type': 'string', 'mode': 'required'}}, 'variants': {'.': ["
		kindA  = "{'name': '1', 'when': {'kind': ['A']}, 'optional': ['a']}"
		kindB  = "{'name': '2', 'when': {'kind': ['B']}, 'optional': ['b']}"
	)
	for _, tc := range []struct{ name, before, after, want string }{
		{"added", a, a + "," + b, "attribute-added b"},
		{"removed", a + "," + b, a, "attribute-removed b"},
		{"required added", a, a + ", 'b': {'type': 'bool', 'mode': 'required'}", "required-added b"},
		{"a new object's required attribute breaks nobody", a, a + "," + object, "attribute-added o"},
		{"a removed object is one change", a + "," + object, a, "attribute-removed o"},
		{"renamed, by its wire name", a, "'b': {'type': 'string', 'mode': 'optional', 'wire': 'a'}", "attribute-renamed b"},
		{"renamed with an alias", a, "'b': {'type': 'string', 'mode': 'optional', 'was': ['a'], 'alias': 'a'}", "attribute-aliased b"},
		{
			"a name passes to another field", a,
			"'a': {'type': 'string', 'mode': 'optional', 'wire': 'c'}, 'b': {'type': 'string', 'mode': 'optional', 'wire': 'a'}",
			"attribute-added a, attribute-renamed b",
		},
		{"a removed attribute lives on as its sibling's alias", a + "," + b, "'b': {'type': 'string', 'mode': 'optional', 'alias': 'a'}", "attribute-aliased a"},
		{
			"an alias of another type is no stand-in", "'a': {'type': 'bool', 'mode': 'optional'}," + b,
			"'b': {'type': 'string', 'mode': 'optional', 'alias': 'a'}", "attribute-removed a",
		},
		{"alias dropped", "'b': {'type': 'string', 'mode': 'optional', 'alias': 'a'}", b, "attribute-removed a"},
		{"replacement is told once", object, strings.ReplaceAll(object, "'mode'", "'on_change': 'replace', 'mode'"), "replacement-added o"},
		{"sensitivity is told once", strings.Replace(object, "'mode'", "'sensitive': true, 'mode'", 1), object, "sensitivity-lost o"},
		{
			"a secret ends up in a JSON string", strings.Replace(object, "'required'", "'required', 'sensitive': true", 1),
			"'o': {'type': 'json', 'mode': 'optional'}", "type-changed o, sensitivity-lost o",
		},
		{
			"a secret ends up in a sensitive JSON string", strings.Replace(object, "'required'", "'required', 'sensitive': true", 1),
			"'o': {'type': 'json', 'mode': 'optional', 'sensitive': true}", "sensitivity-added o, type-changed o",
		},
		{
			"an output object becomes an input", "'o': {'type': 'object', 'mode': 'computed'}, 'o.x': {'type': 'string', 'mode': 'computed'}",
			strings.Replace(object, "optional", "optional_computed", 1), "input-relaxed o",
		},
		{
			"an element's validator", "'l': {'type': 'list', 'mode': 'optional'}, 'l.*': {'type': 'string'}",
			"'l': {'type': 'list', 'mode': 'optional'}, 'l.*': {'type': 'string', 'max_length': 1}", "validator-tightened l.*",
		},
		{"import ID reordered", "'identity': ['a', 'b'], 'attributes': {" + a + "," + b + "}", "'identity': ['b', 'a'], 'attributes': {" + a + "," + b + "}", "identity-changed"},
		{"import ID gains a new attribute", "'identity': ['a'], 'attributes': {" + a + "}", "'identity': ['b', 'a'], 'attributes': {" + a + "," + b + "}", "attribute-added b, identity-changed b"},
		{"destroy starts to delete", "'no_delete': true, 'attributes': {}", "", "destroy-changed"},
		{"destroy stops deleting", "", "'no_delete': true, 'attributes': {}", "destroy-changed"},
		{"unset starts to clear", "'ignore_unset': true, 'attributes': {}", "", "clearing-added"},
		{"no longer listed", "'queryable': true, 'attributes': {}", "", "query-removed"},
		{"now listed", "", "'queryable': true, 'attributes': {}", "query-added"},
		{"resource deprecated", "", "'deprecated': true, 'attributes': {}", "deprecated"},
		{"variants reordered", union + kindA + "," + kindB + "]}", union + kindB + "," + kindA + "]}", ""},
		{"variant removed", union + kindA + "," + kindB + "]}", union + kindA + "]}", "variant-removed"},
		{"variant requires more", union + kindA + "," + kindB + "]}", union + kindA + "," + strings.Replace(kindB, "optional", "required", 1) + "]}", "required-added b"},
		{"variant takes less", union + kindA + "]}", union + strings.Replace(kindA, "optional", "outputs", 1) + "]}", "input-removed a"},
		{"variant's default", union + kindA + "]}", union + strings.Replace(kindA, "'name'", "'defaults': {'a': '1'}, 'name'", 1) + "]}", "default-changed a"},
		{
			"a value selects another variant", union + strings.Replace(kindA, "'A'", "'A', 'C'", 1) + "," + kindB + "]}",
			union + kindA + "," + strings.Replace(kindB, "'B'", "'B', 'C'", 1) + "]}", "input-removed a",
		},
		{"a default goes with its union", union + strings.Replace(kindA, "'name'", "'defaults': {'a': '1'}, 'name'", 1) + "]}", union + "]}", "default-changed a"},
		{"a discriminator becomes a variant's enum", union + kindA + "]}", union + strings.Replace(kindA, "'when': {'kind': ['A']}", "'limits': {'kind': {'one_of': ['A']}}", 1) + "]}", ""},
		{"variant's validator", union + kindA + "]}", union + strings.Replace(kindA, "'name'", "'limits': {'a': {'max_length': 1}}, 'name'", 1) + "]}", "validator-tightened a"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := brief(lockOf(t, tc.after).CompareAndInherit(lockOf(t, tc.before))); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestProviderRules(t *testing.T) {
	const (
		none  = "'settings': {'attributes': {}}"
		thing = "{'thing': {'attributes': {}}}"
		all   = none + ", 'resources': " + thing + ", 'data_sources': " + thing + ", 'ephemeral_resources': " + thing + ", 'actions': " + thing
	)
	for _, tc := range []struct{ name, before, after, want string }{
		{"added", none, all, "resource-added, data-source-added, ephemeral-added, action-added"},
		{"removed", all, none, "resource-removed, data-source-removed, ephemeral-removed, action-removed"},
		{"resource renamed", "'resources': " + thing, "'resources': {'item': {'was': ['thing'], 'attributes': {}}}", "resource-renamed"},
		{"new name beside the old", "'resources': " + thing, "'resources': {'thing': {'attributes': {}}, 'item': {'was': ['thing'], 'attributes': {}}}", "resource-added"},
		{"provider renamed", none, none + ", 'provider': 'other'", "provider-renamed"},
		{"setting removed", "'settings': {'attributes': {'token': {'type': 'string', 'mode': 'optional'}}}", none, "attribute-removed token"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := brief(parse(t, tc.after).CompareAndInherit(parse(t, tc.before))); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestGate(t *testing.T) {
	changes := []Change{{Rule: attributeRemoved, Path: "a"}, {Rule: typeChanged, Path: "b"}, {Rule: attributeAdded, Path: "c"}}
	for _, tc := range []struct {
		allowed  Allowance
		refused  string
		recorded int
	}{
		{Allowance{}, "attribute-removed a, type-changed b", 0},
		{Allowance{Rules: []string{"type-changed"}}, "attribute-removed a", 1},
		{Allowance{All: true}, "", 2},
	} {
		var lock Lock
		refused, err := lock.Accept(changes, tc.allowed)
		if err != nil || brief(refused) != tc.refused || len(lock.Accepted) != tc.recorded {
			t.Errorf("%+v: refused %q and recorded %d (%v)", tc.allowed, brief(refused), len(lock.Accepted), err)
		}
	}
	_, err := new(Lock).Accept(changes, Allowance{Rules: []string{"type-change"}})
	mustSay(t, err, `"type-changed"`)
}

func TestTheManualListsEveryBreakingRule(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/spec-changes.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range breakingRules {
		if !strings.Contains(string(manual), "`"+rule.ID+"`") {
			t.Errorf("the manual lacks %s", rule.ID)
		}
	}
}
