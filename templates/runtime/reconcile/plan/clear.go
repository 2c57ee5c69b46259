package plan

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Clearing is how an update removes a value from the server.
type Clearing struct {
	By ClearingMethod
	// Value is what is sent: null, or an empty string or collection.
	Value value.Value
}

// ClearingMethod says whether a request holds a cleared field.
type ClearingMethod int

const (
	// Sending puts Clearing.Value in the request.
	Sending ClearingMethod = iota
	// Omitting leaves the field out of a request that replaces the whole object.
	Omitting
	// OmittingThenSending omits the field first, and sends Clearing.Value if the old
	// value is then still there. Many a PUT is really a PATCH, and keeps what it is not given.
	OmittingThenSending
)

// Attempt counts the sendings of one update. See [OmittingThenSending].
type Attempt int

// The attempts. There is no third.
const (
	FirstAttempt Attempt = iota
	SecondAttempt
)

// Omits reports whether the request of an attempt leaves the field out.
func (c Clearing) Omits(attempt Attempt) bool {
	return c.By == Omitting || c.By == OmittingThenSending && attempt == FirstAttempt
}

// planClearing plans the removal of the server's value, or warns that no request is known to remove it.
func (p *Plan) planClearing(s *Step, sc scope) {
	node := s.At.Node
	clearing, possible := p.clearingOf(s.At, s.Prior.Value)
	// Clearing a whole object would also clear the create-only values in it.
	touchesCreateOnly := node.IsCreateOnly() || !node.IsCollection() && node.Contains((*shape.Node).IsCreateOnly)
	// If the API keeps the attribute url at config.url, "url" is among config's FlattenedKeys, and would go with config.
	sharesItsField := node.Kind == shape.Object && len(node.FlattenedKeys) > 0
	switch {
	case node.Group, sharesItsField:
		// A Group exists only in Terraform, and has no field to clear. Both are cleared attribute by attribute.
		p.planObject(s, s.Prior, sc)
	case possible && !touchesCreateOnly:
		s.Source, s.Clearing, s.Changed, s.Value = Cleared, clearing, true, value.Null
		// A server can keep text or a collection empty. For anything else it picks a value.
		if node.Computed && !node.IsCollection() && (node.Kind != shape.String || node.Enum) {
			s.Value = value.Unknown
		}
	case node.Kind == shape.Object && len(node.Variants) == 0 && !slices.ContainsFunc(node.Children, (*shape.Node).IsRequired):
		p.planObject(s, s.Prior, sc) // the object stays, and its attributes are cleared one by one
	case s.Prior.Origin() != record.LeftEmpty && !s.Prior.Value.IsEmpty():
		// An empty value is as good as cleared, and what others put in a LeftEmpty collection was never configured.
		p.warn(s.At, "Attribute cannot be cleared",
			"is no longer configured, but the provider knows no way to unset it, so the object keeps its value, and later plans do not show that. Set the value that you want.")
	}
}

// clearingOf picks the way to clear an attribute that the API understands. It
// never makes up a false, a 0 or an enum value, each of which is a real setting.
func (p *Plan) clearingOf(at *shape.Place, prior value.Value) (clearing Clearing, possible bool) {
	node, update := at.Node, p.Resource.API.Update
	if at.IsWithin(hasOwnCall) {
		update = api.Operation{Style: api.Patch} // the resource's update, and so its style, has no part in that call
	}
	// If the object around the attribute is sent whole, what it leaves out is gone.
	sentWhole := at.IsInArray() || update.Style == api.Put
	sendNull, sendEmpty := Clearing{Sending, value.Null}, Clearing{Sending, emptyValue(node, prior)}
	hasEmpty := !sendEmpty.Value.IsNull()
	switch {
	case node.Nullable, node.ByElement && node.Kind != shape.Bool:
		// The API takes null, or a call removes each element. For a boolean, that call would mean false.
		return sendNull, true
	case !sentWhole && isForm(update.Media):
		// A form has no null. Only a string, or each entry of a map, can be sent blank.
		if entries := node.Encode(prior); entries.Kind() == value.KindMap && node.Kind != shape.Object {
			return Clearing{Sending, entries.Each(func(value.Value) value.Value { return value.Null })}, true
		}
		return sendEmpty, sendEmpty.Value.Kind() == value.KindString
	case !sentWhole && update.Style.SendsOnlyChanges():
		return sendNull, true // in a merge patch null means "remove", and a JSON Patch is made from one
	case !sentWhole || node.Resend:
		return sendEmpty, hasEmpty // a PATCH keeps what it leaves out, and a required field cannot be left out
	case !hasEmpty, node.Computed && !node.IsCollection():
		// A second attempt would have nothing to send, or might wipe a value that stayed as the server's own choice.
		return Clearing{By: Omitting}, true
	}
	return Clearing{OmittingThenSending, sendEmpty.Value}, true
}

// emptyValue returns the empty string or collection, if the API takes it for this attribute. Otherwise
// it is null: for an enum, for an object, where the spec forbids it (NonEmpty), and for a string that is
// sent as a number. The prior value is encoded only to learn its type in the API's JSON, where a map may be an array.
func emptyValue(node *shape.Node, prior value.Value) value.Value {
	if node.Enum || node.NonEmpty || node.AsNumber && node.Kind == shape.String || node.Kind == shape.Object {
		return value.Null
	}
	return node.Encode(prior).Emptied()
}

func isForm(media string) bool {
	return strings.HasPrefix(media, "application/x-www-form-urlencoded") || strings.HasPrefix(media, "multipart/form-data")
}
