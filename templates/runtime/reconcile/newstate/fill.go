package newstate

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// noFacts is shared, so nothing may add to it.
var noFacts = record.NewFacts("", nil)

// fillUnknowns gives the unknowns in a planned value their values from the echo,
// and leaves every known value as it was planned.
func fillUnknowns(at *shape.Place, planned, echo value.Value) value.Value {
	switch {
	case planned.IsUnknown() && !at.Node.IsReturned() && at.Node.Computed:
		return echo // a refresh would pass over this value, which only the write's reply held
	case planned.IsUnknown():
		return refresh.Value(noFacts, at, record.Prior{}, echo)
	case !planned.HasUnknown():
		return planned
	case planned.Kind() == value.KindList:
		pairs := match.Equal(noFacts, at, planned.Items(), echo.Items())
		pairs.ByElimination()
		items := make([]value.Value, planned.Len())
		for i, item := range planned.Items() {
			items[i] = fillUnknowns(at.Item(i), item, echo.Item(pairs.Partner[i]))
		}
		return value.List(items...)
	}
	fields := make(map[string]value.Value, planned.Len())
	for name, field := range planned.Fields() {
		fields[name] = fillUnknowns(at.Field(name), field, echo.Field(name))
	}
	return at.Node.Object(fields)
}

// withShownOnce adds to the echo the outputs that only the write's own reply
// held. An API key is often shown there once, and omitted or masked in every read.
func withShownOnce(node *shape.Node, echo, reply value.Value) value.Value {
	switch {
	case reply.IsNull() || same.IsHiddenSecret(node, reply):
		return echo
	case node.Returned == api.Once, node.IsOutput() && (echo.IsNull() || same.IsHiddenSecret(node, echo)):
		return reply
	case !node.IsNested() || echo.IsNull():
		return echo
	case node.IsSequence():
		pairs := match.Equal(noFacts, &shape.Place{Node: node}, echo.Items(), reply.Items())
		items := make([]value.Value, echo.Len())
		for i, item := range echo.Items() {
			items[i] = withShownOnce(node.Element, item, reply.Item(pairs.Partner[i]))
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
