package newstate

import (
	"cmp"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkParts returns the new state and the origins of an object or a collection of objects.
func (c *checker) checkParts(s *plan.Step, echo value.Value, sent bool) (value.Value, *record.Origins) {
	node, failuresBefore := s.At.Node, c.failures
	hidden := !node.IsReturned() || node.Sensitive && echo.IsNull() // the echo says nothing of what the server has
	var state value.Value
	var origins map[string]*record.Origins
	if s.Items != nil {
		pairs := match.PairWithEcho(c.known, s.At, s.ConfiguredItems(), echo.Items())
		if sent && !hidden {
			c.checkMembersAndOrder(pairs, s.Prior, echo)
		}
		state, origins = c.checkItems(s, pairs, echo, sent)
	} else {
		state, origins = c.checkFields(s, echo, sent)
	}
	switch {
	case s.Value.IsNull(): // an object that is not Computed, and was cleared attribute by attribute
		c.checkPlannedNull(s, echo)
		return value.Null, nil
	case !node.IsReturned():
	case !sent:
		c.keepFacts(s.At, placeOnly)
	case hidden: // the server omits this secret, and a refresh must not take that for its removal
		c.learned.Add(record.Respelled, s.At, state, echo)
	case echo.IsNull() && !s.At.IsRoot() && (c.failures == failuresBefore || c.plan.IsCreate()):
		// The server omits the value when it is empty. After an update that did not take, its absence does not show that.
		c.learned.Add(record.Dropped, s.At, value.Null, value.Null)
	}
	return state, record.NewOrigins(node, originOf(s, sent), origins)
}

// checkItems checks each planned element of a list against the echoed one that it is paired with.
func (c *checker) checkItems(s *plan.Step, pairs *match.Pairs, echo value.Value, sent bool) (value.Value, map[string]*record.Origins) {
	items, origins := make([]value.Value, len(s.Items)), map[string]*record.Origins{}
	for i, item := range s.Items {
		items[i], origins[strconv.Itoa(i)] = c.checkStep(item, echo.Item(pairs.Partner[i]), sent)
	}
	return value.List(items...), origins
}

// checkFields checks each attribute of an object, or each entry of a map of objects.
func (c *checker) checkFields(s *plan.Step, echo value.Value, sent bool) (value.Value, map[string]*record.Origins) {
	node := s.At.Node
	fields, origins := make(map[string]value.Value, len(s.Fields)), map[string]*record.Origins{}
	c.noteWriteOnly(s)
	for _, name := range s.FieldNames() {
		field, key := s.Fields[name], name
		if node.Kind == shape.Object {
			key = field.At.Node.Wire // origins go by the API's names, which outlast a rename in Terraform
		}
		state, fieldOrigins := c.checkStep(field, echo.Field(name), sent)
		fields[name] = state
		origins[key] = cmp.Or(origins[key], fieldOrigins) // password and password_wo share a key
	}
	state := node.ObjectWithFormerNames(fields)
	if node.Kind == shape.Map && sent {
		c.checkExtraKeys(s.At, state, s.Prior, echo)
	}
	return state, origins
}
