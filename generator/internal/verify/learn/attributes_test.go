package learn

import (
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestNothingIsProposedAgainstAttributesThatTheAPIDoesNotHave(t *testing.T) {
	for name, c := range map[string]struct {
		attributes, unreturned string
		want                   []string
	}{
		"a group, an encoding and others": {attributes: `{
			shape: {wire: .}, shape.size: {}, shape.public: {}, ttl: {encoding: base64}, force: {wire: none, type: bool, default: false},
			summary: {value: "{name}:{id}"}, engine: {exactly_one_of: tags}}`},
		// The derived field repeats the input, and is not where the input is read.
		"an input that only a derived value shows": {`{engine: {value: "{ttl}"}, ttl: {mode: optional}}`, "ttl", []string{"ttl: {returned: never}"}},
	} {
		outcome := rehearse(t, func(s *things) {
			s.more = "    attributes: " + strings.ReplaceAll(c.attributes, "\n\t\t\t", " ") + "\n"
			s.show(func(v value.Value) value.Value { return fake.Without(v, c.unreturned) })
		})
		var got []string
		for _, o := range overridesOf(outcome.Proposals) {
			if o.Key != "stable" || slices.Contains([]string{"summary", "engine"}, o.Attribute) {
				got = append(got, o.String())
			}
		}
		if !slices.Equal(got, c.want) || len(outcome.Untested) > 0 || outcome.Danger != nil {
			t.Errorf("%s: got %q, %v and %v", name, got, outcome.Untested, outcome.Danger)
		}
	}
}
