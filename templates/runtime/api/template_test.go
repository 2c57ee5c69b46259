package api

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTemplate(t *testing.T) {
	for _, c := range []struct {
		text, unnamed, filled string
		names                 []string
	}{
		{"/orgs/{org}/teams/{id}", "/orgs/{}/teams/{}", "/orgs/ORG/teams/ID", []string{"org", "id"}},
		{"{a}{b}.json", "{}{}.json", "AB.json", []string{"a", "b"}},
		{"/a{/b{}", "/a{/b{}", "/a{/b{}", nil},
		{"", "", "", nil},
	} {
		template := ParseTemplate(c.text)
		filled := template.Fill(func(_ int, name string) string { return strings.ToUpper(name) })
		if !slices.Equal(template.Names, c.names) || template.Unnamed() != c.unnamed || filled != c.filled {
			t.Errorf("%q: names %q, unnamed %q, filled %q", c.text, template.Names, template.Unnamed(), filled)
		}
		if !regexp.MustCompile("^" + template.Pattern("[A-Z]+") + "$").MatchString(c.filled) {
			t.Errorf("the pattern of %q does not match %q", c.text, c.filled)
		}
	}
}
