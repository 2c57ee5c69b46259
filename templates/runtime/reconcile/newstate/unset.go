package newstate

import (
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/value"
)

// checkUnset checks the echo of an attribute that the configuration does not set, and returns its origin.
func (c *checker) checkUnset(s *plan.Step, echo value.Value, sent bool) record.Origin {
	node := s.At.Node
	switch {
	case node.IsOutput() && !s.Value.HasUnknown() && !echo.Equal(s.Value) && c.known.Has(record.ShownOnce, s.At, value.Null, echo):
		c.warn(s.At, "A new secret could not be stored",
			"was planned to keep its value, but the update's reply held a new one, which reads do not show. State has the old one. "+
				"The provider's author can set `stable: false`, so that updates store it.")
		return record.NoOrigin
	case !node.IsReturned():
		return record.NoOrigin
	case s.Source == plan.Default && s.IsOurs() && !node.IsNested(): // the author's default is sent like a configured value
		c.checkConfigured(s, echo, sent)
		return record.Default
	case s.Source == plan.Default:
		return c.checkPlannedDefault(s, echo)
	case s.Source == plan.Cleared && c.failedToClear(s, echo):
		c.updateAgainIf(s.Clearing.Omits(c.attempt) || s.At.TakesNullEntries())
		c.warnDidNotTake(s.At, true, "was cleared, but the API still has its value.", "add it to the configuration")
		return s.Prior.Origin() // so that the next plan tries to clear it again
	case s.Value.IsNull() && (s.Source == plan.Cleared || !node.Computed || s.Lineage != plan.Existing):
		// The plan chose this null. A Computed one that merely stayed is like any other kept value, below.
		c.checkPlannedNull(s, echo)
	case !s.Value.IsUnknown():
		c.keepFacts(s.At, withParts)
		if c.plan.Writes() && c.changedUnplanned(s, echo) {
			c.warn(s.At, "A value changed that the plan kept",
				"was planned to keep its value, but the API changed it. The next refresh takes the new value. If it is an output, the provider's author can set `stable: false`.")
		}
	}
	if s.Prior.Origin() == record.ServerChoice && s.Lineage == plan.Existing {
		return record.ServerChoice // or the next plan would enforce the default that the server has disproved
	}
	if c.isLeftEmpty(s, echo, sent) {
		return record.LeftEmpty
	}
	return record.NoOrigin
}

// isLeftEmpty reports whether both the user and the server leave a collection
// empty. If so, whatever someone puts in it later is drift, and a plan clears it.
func (c *checker) isLeftEmpty(s *plan.Step, echo value.Value, sent bool) bool {
	node := s.At.Node
	noPlanClearsIt := s.Role == api.Output || node.IsCreateOnly() || s.CreateOnly || node.KeepUnset || c.plan.Resource.API.IgnoreUnset
	if !node.IsCollection() || noPlanClearsIt {
		return false
	}
	if !c.plannedWithEcho(s, echo).IsEmpty() {
		return false // the server filled it, and state shows that
	}
	wasLeftEmpty := s.Prior.Origin() == record.LeftEmpty && !s.Value.IsUnknown()
	if refresh.StateOfPart(c.learned, s.At, record.Prior{}, echo).IsEmpty() {
		return wasLeftEmpty || sent // only a write that covered it shows that the server does not fill it
	}
	// The echo has elements. If they were there before the write, they are drift
	// that came after the plan. If they came with it, the server fills this collection.
	return wasLeftEmpty && c.wasThereBefore(s.At, echo)
}

// failedToClear reports whether the server still has a value that the plan cleared.
func (c *checker) failedToClear(s *plan.Step, echo value.Value) bool {
	// A secret's echo proves nothing. And where the plan left the choice to the
	// server, the server may have chosen the same value again.
	if s.At.Node.Sensitive || s.Value.IsUnknown() || same.AsAbsent(s.At, echo) {
		return false
	}
	refreshed := refresh.StateOfPart(c.known, s.At, s.Prior, echo)
	if !refreshed.Equal(s.Prior.Value) || same.AsAbsent(s.At, refreshed) {
		return false // the old value is gone, or was as good as none
	}
	// A Computed value that stays when it is omitted may be the server's own choice, and state will show it.
	return !s.Clearing.Omits(c.attempt) || s.Clearing.By == plan.OmittingThenSending || !s.At.Node.Computed
}

// checkPlannedNull checks the echo of an attribute that state must hold as null. What
// the server put there is recorded, so that the next refresh does not show it as drift.
func (c *checker) checkPlannedNull(s *plan.Step, echo value.Value) {
	node := s.At.Node
	nullAlready := s.Source != plan.Cleared && s.Prior.Value.IsNull() && s.Lineage == plan.Existing && !c.plan.IsCreate()
	switch {
	case echo.IsNull():
	case nullAlready && c.wasThereBefore(s.At, echo):
		c.keepFacts(s.At, withParts) // this write did not put it there, so it may be drift
	case node.IsCollection() && !node.IsNested() && echo.Len() > 0:
		c.checkWritten(s.At, echo.Emptied(), s.Prior, echo) // a key or an element that is new is then the server's addition
	case node.Computed && s.Source == plan.Cleared && !same.AsAbsent(s.At, echo):
		c.warn(s.At, "The API filled a cleared attribute",
			"was cleared, and the API gave it a value of its own. The next refresh takes that value.")
	default:
		c.learned.Add(record.Filled, s.At, value.Null, echo)
	}
}

// checkPlannedDefault checks a planned default against the echo, and returns the
// attribute's origin. Specs often have the wrong default. Once the server has
// shown that, the default is no longer enforced, or every plan would have a diff.
func (c *checker) checkPlannedDefault(s *plan.Step, echo value.Value) record.Origin {
	planned := c.plannedWithEcho(s, echo)
	switch {
	case echo.IsNull(): // the server omits a value that is at its default
		c.learned.Add(record.Respelled, s.At, planned, echo)
	case c.plan.IsAtDefault(s.At, planned, record.Prior{Value: echo}):
	case !s.Changed && !s.Prior.Value.IsNull() && c.wasThereBefore(s.At, echo):
		c.keepFacts(s.At, withParts) // drift that came after the plan, for the next plan to show
		return s.Prior.Origin()
	case echo.IsScalar() && same.Meaning(s.At.Node, planned.Text(), echo.Text()):
		c.learned.Add(record.Respelled, s.At, planned, echo)
	default:
		c.readAgainIf(s.Changed && c.wasThereBefore(s.At, echo))
		c.warn(s.At, "The API did not take the default",
			"was planned with the default that the API's specification gives, but the API has "+s.At.DescribeValue(echo)+". From now on the API's value is accepted. "+
				"Set the attribute to get the one that you want.")
		return record.ServerChoice
	}
	return record.Default
}

// changedUnplanned reports whether the write changed a value that the plan showed as staying the same.
func (c *checker) changedUnplanned(s *plan.Step, echo value.Value) bool {
	kept := c.plannedWithEcho(s, echo)
	if kept.IsNull() && (s.At.Node.Sensitive || same.AsAbsent(s.At, echo)) {
		return false // a mask or an empty value in place of null is no change
	}
	// This is refresh.StateOfPart, but also leaves out the keys that the resource ignores.
	walk := refresh.Refresher{Facts: c.known, IgnoreUnset: c.plan.Resource.API.IgnoreUnset}
	refreshed, _ := walk.Refresh(s.At, record.Prior{Value: kept, Origins: s.Prior.Origins}, echo)
	// Equal fingerprints mean that only an order or a nested output differs.
	return !refreshed.Equal(kept) && !match.Fingerprint(s.At, refreshed).Equal(match.Fingerprint(s.At, kept))
}
