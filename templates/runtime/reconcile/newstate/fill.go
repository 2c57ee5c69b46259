package newstate

import (
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// noFacts is shared, so nothing may add to it.
var noFacts = record.NewFacts("", nil)

// plannedWithEcho returns a step's planned value with its unknowns filled from the echo.
func (c *checker) plannedWithEcho(s *plan.Step, echo value.Value) value.Value {
	return c.fillUnknowns(s.At, s.Value, ownPriorValue(s), echo)
}

// ownPriorValue returns the prior value, unless that belonged to another element or variant.
func ownPriorValue(s *plan.Step) value.Value {
	if s.Lineage != plan.Existing {
		return value.Null
	}
	return s.Prior.Value
}

// fillUnknowns gives the unknowns in a planned value their values from the echo,
// and leaves every known value as it was planned.
func (c *checker) fillUnknowns(at *shape.Place, planned, prior, echo value.Value) value.Value {
	switch {
	case planned.IsUnknown() && at.Node.IsOutput() && !prior.IsNull():
		// Taking the echo as it is would lose what was shown only once.
		return refresh.StateOfPart(c.known, at, record.Prior{Value: prior}, echo)
	case planned.IsUnknown() && !at.Node.IsReturned() && at.Node.Computed:
		return echo // a refresh would pass over this value, which only the write's reply held
	case planned.IsUnknown():
		return refresh.StateOfPart(noFacts, at, record.Prior{}, echo) // as a refresh would store it, so that the next one finds no drift
	case !planned.HasUnknown():
		return planned
	case planned.Kind() == value.KindList:
		// The echo may have another order, and an element must not get its neighbour's id.
		pairs := match.PairEqual(noFacts, at, planned.Items(), echo.Items())
		pairs.ByElimination() // what is left pairs up in order, if both lists have as many left
		items := make([]value.Value, planned.Len())
		for i, item := range planned.Items() {
			items[i] = c.fillUnknowns(at.Item(i), item, prior.Item(i), echo.Item(pairs.Partner[i]))
		}
		return value.List(items...)
	}
	fields := make(map[string]value.Value, planned.Len())
	for name, field := range planned.Fields() {
		fields[name] = c.fillUnknowns(at.Field(name), field, prior.Field(name), echo.Field(name))
	}
	return at.Node.ObjectWithFormerNames(fields)
}
