package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// fill gives a planned value's unknowns their values from the echo.
func fill(at *trail, planned, echo value.Value) value.Value {
	switch {
	case planned.IsUnknown() && !at.node.IsReturned() && at.node.Computed:
		return echo
	case planned.IsUnknown():
		return noFacts.shown(at, past{}, echo)
	case !planned.HasUnknown():
		return planned
	case planned.Kind() == value.KindList:
		m := matchByContent(noFacts, at, planned.Items(), echo.Items())
		m.byElimination()
		items := make([]value.Value, planned.Len())
		for i, item := range planned.Items() {
			items[i] = fill(at.item(i), item, echo.Item(m.partner[i]))
		}
		return value.List(items...)
	}
	fields := make(map[string]value.Value, planned.Len())
	for name, field := range planned.Fields() {
		fields[name] = fill(at.field(name), field, echo.Field(name))
	}
	return at.node.Object(fields)
}

// noFacts is only ever read.
var noFacts = newLedger("", nil)

// withShownOnce adds to the echo the outputs and secrets that only the write's reply held.
func withShownOnce(node *shape.Node, echo, reply value.Value) value.Value {
	switch {
	case reply.IsNull() || isWithheld(node, reply):
		return echo
	case node.Returned == api.Once, node.IsOutput() && (echo.IsNull() || isWithheld(node, echo)):
		return reply
	case !node.IsNested() || echo.IsNull():
		return echo
	case node.IsSequence():
		m := matchByContent(noFacts, &trail{node: node}, echo.Items(), reply.Items())
		items := make([]value.Value, echo.Len())
		for i, item := range echo.Items() {
			items[i] = withShownOnce(node.Element, item, reply.Item(m.partner[i]))
		}
		return value.List(items...)
	}
	fields := make(map[string]value.Value, echo.Len())
	for _, child := range node.Children {
		fields[child.Name] = withShownOnce(child, echo.Field(child.Name), reply.Field(child.Name))
	}
	if node.Kind == shape.Map {
		for key, entry := range echo.Fields() {
			fields[key] = withShownOnce(node.Entry(key), entry, reply.Field(key))
		}
	}
	return value.Map(fields)
}
