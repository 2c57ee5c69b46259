package registry

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// sentences make up one line of Markdown.
type sentences []string

func (s *sentences) add(applies bool, format string, args ...any) {
	if applies {
		*s = append(*s, fmt.Sprintf(format, args...))
	}
}

func (s sentences) String() string { return strings.Join(s, " ") }

// fullStop ends a spec's text, so that more can follow it.
func fullStop(text string) string {
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.Is(unicode.Terminal_Punctuation, last) {
		return text
	}
	return text + "."
}

// behaviour adds what users must know about an attribute and a spec's description does
// not say, such as its default, or that changing it replaces the resource.
func (s *sentences) behaviour(a *model.Attribute) {
	t := a.Traits
	s.add(t.Key != "", "The keys are each element's %s.", code(t.Key))
	isRotated := t.Returned == api.Once && a.Mode == model.Computed && !t.Stable
	s.add(t.Returned == api.Once && !isRotated, "The API shows it only when the object is created, so an import does not have it.")
	s.add(isRotated, "The API shows it only when the object is written, so an import does not have it, and an update may change it.")
	if a.Mode == model.Computed {
		s.add(t.JSON, "It is JSON: read it with `jsondecode`.")
		return
	}

	s.add(t.ConflictsWith != nil, "It cannot be set together with %s.", codes(t.ConflictsWith, "or"))
	s.add(t.ExactlyOneOf != nil, "Exactly one of %s must be set.", codes(t.ExactlyOneOf, "and"))
	s.add(t.FromProvider, "Defaults to the provider's %s, and is required if that is not set.", code(cmp.Or(a.Manual.Setting, a.Name)))
	s.add(t.RenamedMode == api.RenamedRequired, "Either it or %s is required.", code(t.FormerNameOf))
	s.add(t.JSON, "It is JSON: write it with `jsonencode`.")
	s.rule("It", a)
	if a.Element != nil {
		s.add(a.Element.Traits.JSON, "Each value is JSON: write it with `jsonencode`.")
		s.rule("Each value", a.Element)
	}
	s.add(t.Default != "" && !a.Sensitive, "Defaults to %s.", code(t.Default))
	s.add(t.NullInCreate && a.Mode == model.Optional, "While it is not set, it is sent as null.")
	s.add(t.KeepUnset, "While it is not set, it keeps whatever value the API has.")
	s.add(t.Send == api.WhenConfigured, "It is sent only when it is set.")
	s.add(t.Send == api.WhenChanged, "An update sends it only when it changes.")
	s.add(t.Unordered, "Its order does not matter.")
	s.add(t.OnChange == api.Replace, "Changing it replaces the resource.")
	s.add(t.OnChange == api.Refuse, "It cannot be changed after the resource is created.")
	s.add(t.OnChange == api.Ignore, "Changing it has no effect on an existing resource.")
	s.add(t.Version != "", "It is never stored; change %s to send it again.", code(t.Version))
	s.add(t.Returned == api.Never && !a.WriteOnly && !t.Local, "The API does not return it, so a change made outside Terraform cannot be seen.")
}

func (s *sentences) rule(subject string, a *model.Attribute) {
	r := a.Rule
	s.add(len(r.OneOf) > 0, "%s must be %s.", subject, codes(r.OneOf, "or"))

	above, below := "at least", "at most"
	if r.ExclusiveMin {
		above = "more than"
	}
	if r.ExclusiveMax {
		below = "less than"
	}
	var bounds, lengths sentences
	bounds.add(r.Min != "", "%s %s", above, r.Min)
	bounds.add(r.Max != "", "%s %s", below, r.Max)
	s.add(bounds != nil, "%s must be %s.", subject, strings.Join(bounds, " and "))

	lengths.add(r.MinLength > 0, "at least %d", r.MinLength)
	lengths.add(r.MaxLength > 0, "at most %d", r.MaxLength)
	s.add(lengths != nil, "%s must have a length of %s.", subject, strings.Join(lengths, " and "))
	s.add(r.Pattern != "", "%s must match %s.", subject, code(r.Pattern))
	s.add(comparedAs[a.Traits.Format] != "", "%s is compared as %s.", subject, comparedAs[a.Traits.Format])
}

// comparedAs describes the formats in which the API's spelling of a value may surprise a user.
var comparedAs = map[api.Format]string{
	api.Duration:  "a duration, so `60m` and `1h` are the same",
	api.Quantity:  "a quantity, so `0.50` and `0.5` are the same",
	api.IPAddress: "an IP address or range, however the API spells it",
	api.Float:     "a single-precision number, which has about 7 digits",
}
