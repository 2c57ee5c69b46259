package reconcile

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Exchange holds the object as the API showed it around a write.
type Exchange struct {
	// Before is null for a new object.
	Before value.Value
	// Reply is the write's own answer, and is null when it had none.
	Reply value.Value
	// Extras are values in Terraform's shape that came beside the reply.
	Extras value.Value
	// Echo is what a read returned afterwards.
	Echo value.Value
}

// Outcome is the result of a write.
type Outcome struct {
	// Stored holds the plan with its unknowns filled, whatever the server did.
	Stored
	Warnings []Notice
	// Stale means that the echo may predate the write, so a later one may be better.
	Stale bool
	// Lingers means that the update should be sent once more, after Plan.Insist.
	Lingers bool
}

// Settle compares the echo with the plan.
func (p *Plan) Settle(x Exchange) Outcome {
	root := p.resource.Shape
	echo, aliases := root.DecodeWithAliases(x.Echo)
	echo = withShownOnce(root, echo.Or(value.Map(nil)), root.Decode(x.Reply)).Merge(x.Extras.Or(value.Map(nil)))
	w := &settler{
		plan: p, before: root.Decode(x.Before), untouched: map[string]bool{},
		known:   ledgerWith(p.prior.Record, aliases),
		learned: ledgerWith(Record{Salt: p.prior.Record.Salt}, aliases),
	}
	w.Record = p.prior.Record
	w.Record.Created = w.Record.Created || p.creates()
	w.State, w.Record.Marks = w.settle(p.root, echo, p.creates())
	w.keepUntouchedFacts()
	w.Record.Facts = w.learned.sorted()
	return w.Outcome
}

// settler walks the plan and the echo together.
type settler struct {
	Outcome
	plan *Plan
	// known holds the prior record's facts, and learned the new one's.
	known, learned *ledger
	before         value.Value
	// earlier indexes before, on first use.
	earlier map[string]bool
	// untouched holds the paths of what was not written, whose facts still hold.
	untouched map[string]bool
	// refusals counts the values that did not take.
	refusals int
}

// settle returns a step's state and marks. sent means that its parent was sent whole.
func (w *settler) settle(s *step, echo value.Value, sent bool) (state value.Value, marks *Marks) {
	node := s.at.node
	sent = w.wasSent(s, sent)
	refusals := w.refusals
	switch {
	case s.hasParts():
		state, marks = w.nested(s, echo, sent)
	case node.Local && !node.IsReturned() || node.WriteOnly:
		return fill(s.at, s.value, echo), nil
	case s.intent == set && node.IsNested() && !s.value.Equal(s.config):
		// The plan kept the prior value, so what is known of its parts still holds.
		w.untouched[w.known.path(s.at)] = true
		state, marks = fill(s.at, s.value, echo), s.prior.marks
	case s.intent == set:
		state, marks = s.value, newMarks(node, w.configured(s, echo, sent), nil)
	case s.serverOwned && s.value.IsUnknown() && !s.fresh && !s.prior.value.IsNull():
		// As a refresh would, so that the secrets in it which were shown once are kept.
		state, marks = (&refresher{known: w.known}).refresh(s.at, s.prior, echo)
	default:
		state, marks = fill(s.at, s.value, echo), newMarks(node, w.unconfigured(s, echo, sent), nil)
	}
	if w.refusals > refusals && isCreateOnly(node) && s.intent == set {
		shown := w.learned.shown(s.at, past{state, marks}, echo)
		w.learned.add(refused, s.at, itemPrint(s.at, s.config), itemPrint(s.at, shown))
	}
	return state, marks
}

// wasSent matters because the echo of a value that was not sent may hold drift,
// which must not be learned as the server's spelling.
func (w *settler) wasSent(s *step, parentSent bool) bool {
	node, update := s.at.node, w.plan.resource.API.Update
	switch {
	case w.plan.creates() || s.changed && !s.at.isRoot():
		return true
	case s.at.isRoot():
		return s.changed && (update.Style == api.Put || update.Style == api.Patch)
	case s.locked || node.Action != "":
		return false
	}
	return parentSent && (!sendsChanges(update.Style) || s.at.inWireArray())
}

// markOf says how a configured value stands after this write.
func (w *settler) markOf(s *step, sent bool) mark {
	switch {
	case s.intent != set:
		return unmarked
	case !s.hasParts() && !s.value.Equal(s.config):
		return s.prior.marks.is() // state has the server's form, so the same leniency must go on
	case sent || s.prior.marks.is() == written:
		return written
	}
	return declared
}

func (w *settler) configured(s *step, echo value.Value, sent bool) mark {
	if !sent || !s.value.Equal(s.config) {
		w.untouched[w.known.path(s.at)] = true
	}
	if s.locked && s.value.IsScalar() && !s.value.Equal(s.config) && sameLetters(s.value.Text(), s.config.Text()) {
		// So that the element which holds it is recognised from now on.
		w.learned.add(respelled, s.at, s.config, s.value)
	}
	if sent && !s.at.node.IsNested() {
		w.judge(s.at, s.value, s.prior, echo)
	}
	return w.markOf(s, sent)
}

// exactly follows a path in untouched that does not cover what is below it. No path holds a space.
const exactly = " "

func (w *settler) keepUntouchedFacts() {
	for _, fact := range w.known.facts {
		keep := fact.Kind == shuffled || w.untouched[fact.Path+exactly]
		for path := fact.Path; !keep && path != ""; path = path[:max(0, strings.LastIndex(path, "/"))] {
			keep = w.untouched[path]
		}
		if keep {
			w.learned.put(fact)
		}
	}
}

func (w *settler) warn(at *trail, summary, detail string) {
	w.Warnings = append(w.Warnings, notice(at, summary, detail))
}
