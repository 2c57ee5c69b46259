package reconcile

import "github.com/providergen/providergen/templates/runtime/value"

// unconfigured reads the echo of an attribute that the configuration does not set.
func (w *settler) unconfigured(s *step, echo value.Value, sent bool) mark {
	node := s.at.node
	switch {
	case !node.IsReturned():
		return unmarked
	case s.intent == restore:
		return w.restored(s, echo)
	case s.intent == remove && w.survived(s, echo):
		w.Lingers = w.Lingers || s.clearing.omit && !w.plan.insists && w.plan.NeedsUpdate()
		w.refuse(s.at, true, "was cleared, but the API still has its value.")
		return s.prior.marks.is()
	case s.value.IsNull() && (s.intent == remove || !node.Computed || s.fresh): // null by decision, not by inheritance
		w.leftNull(s, echo)
	case !s.value.IsUnknown():
		w.untouched[w.known.path(s.at)] = true
		if w.plan.writes() && w.moved(s, echo) {
			w.warn(s.at, "A value changed that the plan kept",
				"was planned to keep its value, but the API changed it. The next refresh takes the new value.")
		}
	}
	if s.prior.marks.is() == notDefault && !s.fresh {
		return notDefault
	}
	if w.isLeftEmpty(s, echo, sent) {
		return leftEmpty
	}
	return unmarked
}

// isLeftEmpty reports whether both the user and the server leave a collection
// empty, so that whatever someone puts in it is to be cleared.
func (w *settler) isLeftEmpty(s *step, echo value.Value, sent bool) bool {
	node := s.at.node
	if !node.IsCollection() || s.serverOwned || isCreateOnly(node) || s.locked || w.plan.resource.API.IgnoreUnset {
		return false
	}
	if !fill(s.at, s.value, echo).IsEmpty() {
		return false // state shows what the server put there
	}
	wasEmpty := s.prior.marks.is() == leftEmpty && !s.value.IsUnknown()
	if w.learned.shown(s.at, past{}, echo).IsEmpty() {
		return wasEmpty || sent
	}
	// What was there before the write is drift. What came with it is the server's.
	return wasEmpty && w.stayed(s.at, echo)
}

// survived reports whether a cleared value is still there.
func (w *settler) survived(s *step, echo value.Value) bool {
	if s.at.node.Sensitive || s.value.IsUnknown() || isVacant(s.at, echo) {
		return false // where the server chooses, it may choose the same again
	}
	shown := w.known.shown(s.at, s.prior, echo)
	if !shown.Equal(s.prior.value) || isVacant(s.at, shown) {
		return false
	}
	if s.clearing.omit && (s.clearing.send.IsNull() || !w.plan.insists) {
		return !s.clearing.send.IsNull()
	}
	// What comes back after an import is the server's own, and was never the user's.
	return s.prior.marks.is() != unmarked || w.plan.prior.Record.Created
}

// leftNull keeps what the server put in place of a planned null out of state.
func (w *settler) leftNull(s *step, echo value.Value) {
	node := s.at.node
	intruded := s.intent != remove && s.prior.value.IsNull() && !s.fresh && !w.plan.creates() && w.stayed(s.at, echo)
	switch {
	case echo.IsNull():
	case intruded:
		w.untouched[w.known.path(s.at)] = true
	case node.IsCollection() && !node.IsNested() && echo.Len() > 0:
		w.judge(s.at, emptyLike(echo), past{}, echo)
	case node.Computed && s.intent == remove && !isVacant(s.at, echo):
		w.warn(s.at, "The API filled a cleared attribute",
			"was cleared, and the API gave it a value of its own. The next refresh takes that value.")
	default:
		w.learned.add(filled, s.at, value.Null, echo)
	}
}

// restored tests a planned default against the echo.
func (w *settler) restored(s *step, echo value.Value) mark {
	planned := fill(s.at, s.value, echo)
	switch {
	case echo.IsNull():
		w.learned.add(respelled, s.at, planned, echo)
	case w.plan.satisfies(s.at, planned, past{value: echo}): // borne out
	case !s.changed && !s.prior.value.IsNull() && w.stayed(s.at, echo):
		w.untouched[w.known.path(s.at)] = true // drift since the plan, for the next one to show
		return s.prior.marks.is()
	case echo.IsScalar() && sameMeaning(planned.Text(), echo.Text()):
		w.learned.add(respelled, s.at, planned, echo)
	default:
		if s.changed {
			w.Stale = w.Stale || w.stayed(s.at, echo)
			w.warn(s.at, "The API did not take the default",
				"was returned to its default, but the API has another value. From now on the API's value is accepted.")
		}
		return notDefault
	}
	return atDefault
}

// moved reports whether a value that the plan kept is no longer the server's.
func (w *settler) moved(s *step, echo value.Value) bool {
	kept := fill(s.at, s.value, echo)
	if kept.IsNull() && (s.at.node.Sensitive || isVacant(s.at, echo)) {
		return false
	}
	walk := refresher{known: w.known, ignoreUnset: w.plan.resource.API.IgnoreUnset}
	shown, _ := walk.refresh(s.at, past{kept, s.prior.marks}, echo)
	return !shown.Equal(kept) && !itemPrint(s.at, shown).Equal(itemPrint(s.at, kept))
}
