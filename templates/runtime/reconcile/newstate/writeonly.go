package newstate

import (
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// minWriteOnlyLength is the length from which a write-only value is looked for in
// other attributes. A shorter one would be found in them by chance.
const minWriteOnlyLength = 6

// writeOnlyTexts returns the configured write-only values, less those that the plan holds anyway. If the password
// is also the user's name, hiding all that quotes it would keep no secret. Of the Computed values only a Stable one
// counts for that, since the rest may merely be carried over from an earlier read.
func writeOnlyTexts(p *plan.Plan) (texts []string) {
	if !p.Resource.Shape.Contains(func(node *shape.Node) bool { return node.WriteOnly }) {
		return nil
	}
	p.Resource.Shape.Visit(p.Root.Config, nil, func(node *shape.Node, v value.Value, _ shape.Path) {
		if node.WriteOnly && len(v.Text()) >= minWriteOnlyLength {
			texts = append(texts, v.Text())
		}
	})
	p.Resource.Shape.Visit(p.Value, nil, func(node *shape.Node, v value.Value, _ shape.Path) {
		if !node.Computed || node.Stable {
			texts = slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(v.Text(), text) })
		}
	})
	return texts
}

// noteWriteOnly records the fields of an object that a write-only attribute sets: password, if password_wo is configured.
// The fact outlasts the attribute's removal from the configuration, as the value does on the server.
func (c *checker) noteWriteOnly(object *plan.Step) {
	for _, s := range object.Fields {
		if object.IsSetByWriteOnlyForm(s) {
			c.known.Add(record.WriteOnly, s.At, value.Null, value.Null)
		}
	}
}

// noteWriteOnlyWithin is noteWriteOnly at every depth.
func (c *checker) noteWriteOnlyWithin(s *plan.Step) {
	c.noteWriteOnly(s)
	for _, part := range s.Parts() {
		c.noteWriteOnlyWithin(part)
	}
}

// quotes reports whether a text holds another, as it is or escaped for a URL.
func quotes(text, part string) bool {
	unescaped, _ := url.PathUnescape(text)
	fromForm, _ := url.QueryUnescape(text)
	return strings.Contains(text, part) || strings.Contains(unescaped, part) || strings.Contains(fromForm, part)
}

// withoutWriteOnly takes the write-only values out of an echo: from the field that was
// written, and from any other that quotes one, such as a connection string. The
// identity is spared, since state could not lead to the object without it.
func (c *checker) withoutWriteOnly(at *shape.Place, echo value.Value) value.Value {
	if len(c.writeOnlyValues) == 0 && !c.known.AnyOfKind(record.WriteOnly) {
		return echo
	}
	return at.Without(echo, func(at *shape.Place, v value.Value) bool {
		quotesOne := slices.ContainsFunc(c.writeOnlyValues, func(text string) bool { return quotes(v.Text(), text) })
		if quotesOne && !slices.Contains(c.plan.Resource.API.Identity, at.Path().String()) {
			c.known.Add(record.WriteOnly, at, value.Null, value.Null)
		}
		return c.known.Is(record.WriteOnly, at)
	})
}
