package evolve

import (
	"strings"
	"testing"
)

func TestBehaviourOfElementsAndVariants(t *testing.T) {
	const (
		grid = "'a': {'type': 'list', 'mode': 'optional'}, 'a.*': {'type': 'list'}, 'a.*.*': {'type': 'string'}"

		attributes = "'attributes': {'a': {'type': 'string', 'mode': 'optional'}, 'kind': {'type': 'string', 'mode': 'required'}}"
		kindA      = "{'name': '1', 'when': {'kind': ['A', 'C']}, 'required': ['a'], 'limits': {'a': {'max_length': 5}}}"
		kindB      = "{'name': '2', 'when': {'kind': ['B']}, 'optional': ['a']}"
		union      = attributes + ", 'variants': {'.': [" + kindA + ", " + kindB + "]}"
	)
	for _, tc := range []struct{ name, block, old, next, want string }{
		{"an element's order", grid, "'list'}", "'list', 'unordered': true}", "behaviour-changed a.*"},
		{"a rewritten element", grid, "'string'", "'string', 'returned': 'rewritten'", "behaviour-changed a.*.*"},
		{"a variant requires less", union, "'required': ['a']", "'optional': ['a']", "behaviour-changed"},
		{"a variant's limit is looser", union, "5", "7", "behaviour-changed"},
		{"a stricter variant is told once", union, "5", "3", "validator-tightened a"},
		{"variants in another order", union, kindA + ", " + kindB, kindB + ", " + kindA, ""},
		{"a variant's values in another order", union, "'A', 'C'", "'C', 'A'", ""},
		{"a variant's name", union, "'1'", "'first'", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			before, after := lockOf(t, tc.block), lockOf(t, strings.Replace(tc.block, tc.old, tc.next, 1))
			before.Format = lockFormat
			if got := brief(after.CompareAndInherit(before)); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}
