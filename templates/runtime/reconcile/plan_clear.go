package reconcile

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// clearing is how an update removes a value.
type clearing struct {
	// omit leaves the field out. Then send, unless it is null, is the second try.
	omit bool
	send value.Value
}

func (p *Plan) clear(s *step, sc scope) {
	node := s.at.node
	how, possible := p.clearingOf(node, s.prior.value, sc)
	switch {
	case possible && !isCreateOnly(node) && (node.IsCollection() || !node.Holds(isCreateOnly)):
		s.intent, s.clearing, s.changed, s.value = remove, how, true, value.Null
		// A server may keep a string or a collection empty. For the rest it will choose.
		if node.Computed && !node.IsCollection() && (node.Kind != shape.String || node.Enum) {
			s.value = value.Unknown
		}
	case node.Kind == shape.Object && len(node.Variants) == 0 && !slices.ContainsFunc(node.Children, isRequired):
		p.object(s, s.prior, sc)
	case s.prior.marks.is() != leftEmpty && !s.prior.value.IsEmpty():
		p.warn(s.at, "Attribute cannot be cleared",
			"is no longer configured, but the API has no way to unset it, so the object keeps its value. Set the value that you want.")
	}
}

// clearingOf never invents a false, a 0 or an enum value.
func (p *Plan) clearingOf(node *shape.Node, prior value.Value, sc scope) (how clearing, possible bool) {
	update := p.resource.API.Update
	if sc.viaAction {
		update = api.Operation{Style: api.Patch}
	}
	// An element is sent whole, so what it leaves out is gone.
	whole := sc.inList || update.Style == api.Put
	empty := emptyValue(node, prior)
	switch {
	case node.Nullable:
		return clearing{}, true
	case !whole && isForm(update.Media):
		return formClearing(node, prior, empty)
	case !whole && sendsChanges(update.Style):
		return clearing{}, true
	case !whole || node.Resend:
		return clearing{send: empty}, !empty.IsNull()
	case node.Computed && !node.IsCollection():
		return clearing{omit: true}, true // what stays may be the server's own choice
	}
	return clearing{omit: true, send: empty}, true
}

// formClearing allows for a form's having no null: only a string or a map's entry can be blank.
func formClearing(node *shape.Node, prior, empty value.Value) (how clearing, possible bool) {
	if entries := node.Encode(prior); entries.Kind() == value.KindMap && node.Kind != shape.Object {
		return clearing{send: entries.Each(func(value.Value) value.Value { return value.Null })}, true
	}
	return clearing{send: empty}, empty.Kind() == value.KindString
}

// emptyValue returns the empty string or collection that the API takes here, or else null.
func emptyValue(node *shape.Node, prior value.Value) value.Value {
	if node.Enum || node.NonEmpty || node.AsNumber && node.Kind == shape.String || node.Kind == shape.Object {
		return value.Null
	}
	return emptyLike(node.Encode(prior))
}

func isForm(media string) bool {
	return strings.HasPrefix(media, "application/x-www-form-urlencoded") || strings.HasPrefix(media, "multipart/form-data")
}
