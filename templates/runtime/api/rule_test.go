package api

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

func TestRules(t *testing.T) {
	for _, c := range []struct {
		rule        Rule
		value, want string
	}{
		{Rule{Max: "9007199254740992"}, "9007199254740993", "must be at most 9007199254740992"},
		{Rule{Min: "0.1"}, "0.1", ""},
		{Rule{Min: "0.1", ExclusiveMin: true}, "0.1", "must be more than 0.1"},
		{Rule{MaxLength: 2}, `"éé"`, ""},
		{Rule{MinLength: 1}, "[]", "must have at least 1 elements"},
		{Rule{OneOf: []string{"a"}}, `"secret"`, `must be one of ["a"]`},
	} {
		if got := c.rule.Violation(value.MustParse(c.value)); got != c.want {
			t.Errorf("%s under %+v: got %q, want %q", c.value, c.rule, got, c.want)
		}
	}
}

func TestConventionsAreInGosSyntax(t *testing.T) {
	conventions := Conventions{Masks: []string{`^\052+$`, `^\a$`, `/x/`}}
	for text, want := range map[string]bool{"***": true, "/x/": true, "hunter2": false, "x": false} {
		if got := conventions.LooksLikeMask(text); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
