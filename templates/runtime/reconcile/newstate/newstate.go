package newstate

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Write holds what the API showed of an object around a create or an update.
type Write struct {
	// Before is the read that came before the write. It is null for a new object.
	Before value.Value
	// Reply is the object in create's response, or null.
	Reply value.Value
	// UpdateReplies are the responses to the updates, in order.
	UpdateReplies []UpdateReply
	// Echo is the read that came after the write.
	Echo value.Value
	// Extras are values that came beside the object in create's response, or in its
	// headers. Unlike those above, they are in Terraform's shape.
	Extras value.Value
	// Attempt says which sending of the update the echo follows.
	Attempt plan.Attempt
}

// UpdateReply is what the response to an update showed.
type UpdateReply struct {
	// Object is the object in it, or null. Body is the whole response, which may hold a secret beside the object.
	Object, Body value.Value
}

// decode returns the attributes that the reply holds, in Terraform's shape: those in the object, and those beside it.
func (r UpdateReply) decode(root *shape.Node) value.Value {
	return root.Decode(r.Object).Or(value.Map(nil)).Merge(root.DecodeBesideObject(r.Body))
}

// Result is the outcome of a write.
type Result struct {
	record.Stored
	Warnings []shape.Notice
	Next     Next
}

// Next says what could make a result better. If several apply, the last one listed wins.
type Next int

const (
	// Nothing means that the result is final.
	Nothing Next = iota
	// ReadAgain means that the echo still has old values. It may have come from a
	// replica that has not seen the write yet.
	ReadAgain
	// UpdateAgain means that omitting a value or a key did not remove it, so the update needs its [plan.SecondAttempt].
	UpdateAgain
)

// After compares the echo of a write with its plan.
func After(p *plan.Plan, write Write) Result {
	root := p.Resource.Root()
	decoded := root.Node.DecodeResponse(write.Echo)
	c := &checker{
		plan: p, attempt: write.Attempt, before: root.Node.Decode(write.Before), untested: map[string]reach{},
		// Each read says anew which fields are masked, and which names and ids are synonyms. Both records start with that.
		known:       p.Prior.Record.FactsAfterRead(root, write.Echo, decoded.Synonyms),
		learned:     record.Record{Salt: p.Prior.Record.Salt}.FactsAfterRead(root, write.Echo, decoded.Synonyms),
		undecodable: decoded.Undecodable, writeOnlyValues: writeOnlyTexts(p),
	}
	echo := shownOnce{facts: c.known}.addTo(root, decoded.Value.Or(value.Map(nil)), write)
	c.Record = p.Prior.Record
	c.Record.Created = c.Record.Created || p.IsCreate()
	c.State, c.Record.Origins = c.checkStep(p.Root, echo, p.IsCreate())
	c.Warnings = append(c.Warnings, c.undecodable.Notices(root.Node, c.State)...)
	c.keepUntestedFacts()
	keepShownOnceFacts(root, c.State, c.known, c.learned)
	c.Record.Facts = c.learned.Sorted()
	return c.Result
}

// checker walks the plan and the echo together, and builds the result.
type checker struct {
	Result
	plan    *plan.Plan
	attempt plan.Attempt
	// known holds the prior record's facts, and learned the new record's.
	known, learned *record.Facts
	// untested holds the paths that this write did not send. It says nothing about their facts, so those are kept.
	untested map[string]reach
	// failures counts the values that did not take.
	failures    int
	undecodable shape.Undecodable
	// writeOnlyValues holds the write-only values that the configuration gives.
	writeOnlyValues []string

	before value.Value
	// valuesBefore indexes before, from its first use on.
	valuesBefore map[textAtPath]bool
}

// checkStep returns the new state of one step, and its origins. parentSent says
// whether a request held the whole object or collection around it.
func (c *checker) checkStep(s *plan.Step, echo value.Value, parentSent bool) (state value.Value, origins *record.Origins) {
	node := s.At.Node
	sent := c.wasSent(s, parentSent)
	failuresBefore := c.failures
	if c.undecodable.Spoils(node, s.Value, echo) {
		// The echo says nothing here, so the plan stands.
		echo = s.Value.WithoutUnknowns()
		if s.Value.IsUnknown() {
			echo = ownPriorValue(s)
		}
	}
	if !s.HasParts() && s.Source != plan.Configured {
		// This value may go from the echo into state, where no write-only value may be.
		echo = c.withoutWriteOnly(s.At, echo)
	}
	switch {
	case s.HasParts():
		state, origins = c.checkParts(s, echo, sent)
	case node.Local && !node.IsReturned() || node.WriteOnly: // a path parameter, say, has no echo to check
		return c.plannedWithEcho(s, echo), nil
	case s.Source == plan.Configured && node.IsNested() && !s.Value.Equal(s.Config):
		// The plan kept the prior value as a whole, so what is known of its parts still holds.
		c.keepFacts(s.At, withParts)
		state, origins = c.plannedWithEcho(s, echo), s.Prior.Origins
	case s.Source == plan.Configured:
		c.checkConfigured(s, echo, sent)
		state, origins = s.Value, record.NewOrigins(node, originOf(s, sent), nil)
	default:
		state, origins = c.plannedWithEcho(s, echo), record.NewOrigins(node, c.checkUnset(s, echo, sent), nil)
	}
	if c.failures > failuresBefore && node.IsCreateOnly() && s.Source == plan.Configured {
		// The server stored another value. Without this fact, every later plan would replace the object over the same difference.
		refreshed := refresh.StateOfPart(c.learned, s.At, record.Prior{Value: state, Origins: origins}, echo)
		c.learned.Add(record.Refused, s.At, match.Fingerprint(s.At, s.Config), match.Fingerprint(s.At, refreshed))
	}
	return state, origins
}

// wasSent reports whether a request held a step's value. The echo of a value that
// was not sent may hold drift, which must not be learned as the server's spelling.
func (c *checker) wasSent(s *plan.Step, parentSent bool) bool {
	style := c.plan.Resource.API.Update.Style
	switch {
	case c.plan.IsCreate() || s.Changed && !s.At.IsRoot():
		return true
	case s.At.IsRoot():
		return s.Changed && !style.SendsOnlyChanges()
	case s.CreateOnly || s.At.Node.UpdatedBy != "" || c.plan.Withholds(s):
		return false // no update takes it, its own call was not made, or the update left it out, as it does a mask
	}
	// An unchanged value goes with what is around it, unless the body holds only changes.
	return parentSent && (!style.SendsOnlyChanges() || s.At.IsInArray())
}

// originOf returns the origin of a step's value after this write, if it is configured.
func originOf(s *plan.Step, sent bool) record.Origin {
	switch {
	case s.Source != plan.Configured:
		return record.NoOrigin
	case !s.HasParts() && !s.Value.Equal(s.Config):
		// The plan kept the prior value as meaning the same. Calling it Written
		// would make the next plan stricter, and it would find a difference.
		return s.Prior.Origin()
	case sent || s.Prior.Origin() == record.Written:
		return record.Written
	}
	return record.Unsent
}

// checkConfigured checks the echo of a value that is ours and has no parts.
func (c *checker) checkConfigured(s *plan.Step, echo value.Value, sent bool) {
	isConfigured := s.Source == plan.Configured
	planKeptPrior := isConfigured && !s.Value.Equal(s.Config)
	if !sent || planKeptPrior {
		c.keepFacts(s.At, withParts) // no request held the configured spelling, so the echo has not tested its facts
	}
	// The plan accepts an imported "ssd" for a create-only "SSD". With this fact, a
	// list element that holds the value still matches once the list has an echo.
	for _, accepted := range []value.Value{s.Value, s.Prior.Value} {
		if s.CreateOnly && isConfigured && differsOnlyInCase(accepted, s.Config) {
			c.learned.Add(record.Respelled, s.At, s.Config, accepted)
		}
	}
	if sent && !s.At.Node.IsNested() {
		c.checkWritten(s.At, s.Value, s.Prior, echo)
		c.noteMaskLookalikes(s)
	}
}

// differsOnlyInCase reports whether a is a scalar that differs from b, but only in case or white space.
func differsOnlyInCase(a, b value.Value) bool {
	return a.IsScalar() && !a.Equal(b) && same.IgnoringCaseAndSpaces(a.Text(), b.Text())
}

// reach says which facts about a place are kept.
type reach int

const (
	// placeOnly keeps those about a collection or an object itself, such as its order.
	placeOnly reach = iota + 1
	// withParts also keeps those about all that is in it.
	withParts
)

// keepFacts carries the prior record's facts about a place over to the new one.
func (c *checker) keepFacts(at *shape.Place, r reach) {
	path := c.known.Path(at)
	c.untested[path] = max(c.untested[path], r)
}

// keepUntestedFacts does what keepFacts asked for. It also keeps the
// facts that no single echo can disprove.
func (c *checker) keepUntestedFacts() {
	for _, fact := range c.known.Sorted() {
		keep := fact.Kind == record.Shuffled || fact.Kind == record.WriteOnly || c.untested[fact.Path] == placeOnly
		// A path is like /rules/*/port. This tries it, and then each place around it.
		for path := fact.Path; !keep && path != ""; path = path[:max(0, strings.LastIndex(path, "/"))] {
			keep = c.untested[path] == withParts
		}
		if keep && fact.Kind != record.ShownOnce { // those stay only while state holds their value
			c.learned.Put(fact)
		}
	}
}

func (c *checker) warn(at *shape.Place, summary, detail string) {
	c.Warnings = append(c.Warnings, at.Notice(summary, detail))
}

// readAgainIf asks for a later echo, if this one may be from before the write.
func (c *checker) readAgainIf(unchanged bool) {
	if unchanged {
		c.Next = max(c.Next, ReadAgain)
	}
}

// updateAgainIf asks for the update's second attempt, if that would send something else.
func (c *checker) updateAgainIf(differs bool) {
	if differs && c.attempt == plan.FirstAttempt && c.plan.NeedsUpdate() {
		c.Next = UpdateAgain
	}
}
