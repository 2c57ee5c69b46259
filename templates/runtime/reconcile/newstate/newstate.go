package newstate

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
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
	// UpdateReplies are the objects in the responses to the updates, in order.
	UpdateReplies []value.Value
	// Echo is the read that came after the write.
	Echo value.Value
	// Extras are values that came beside the object in create's response, or in its
	// headers. Unlike those above, they are in Terraform's shape.
	Extras value.Value
	// Attempt says which sending of the update the echo follows.
	Attempt plan.Attempt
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
	// UpdateAgain means that omitting a value did not clear it, so the update needs its [plan.SecondAttempt].
	UpdateAgain
)

// After compares the echo of a write with its plan.
func After(p *plan.Plan, write Write) Result {
	root := p.Resource.Shape
	echo, synonyms := root.DecodeWithSynonyms(write.Echo)
	echo = echo.Or(value.Map(nil))
	for _, reply := range slices.Backward(append([]value.Value{write.Reply}, write.UpdateReplies...)) {
		echo = withShownOnce(root, echo, root.Decode(reply))
	}
	echo = echo.Merge(write.Extras.Or(value.Map(nil)))
	c := &checker{
		plan: p, attempt: write.Attempt, before: root.Decode(write.Before), untested: map[string]reach{},
		known:   p.Prior.Record.WithSynonyms(synonyms),
		learned: record.Record{Salt: p.Prior.Record.Salt}.WithSynonyms(synonyms),
	}
	c.Record = p.Prior.Record
	c.Record.Created = c.Record.Created || p.IsCreate()
	c.State, c.Record.Origins = c.step(p.Root, echo, p.IsCreate())
	c.keepUntestedFacts()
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
	failures int

	before value.Value
	// valuesBefore indexes before, from its first use on.
	valuesBefore map[valueAt]bool
}

// step returns the new state of one step, and its origins. parentSent says
// whether a request held the whole object or collection around it.
func (c *checker) step(s *plan.Step, echo value.Value, parentSent bool) (state value.Value, origins *record.Origins) {
	node := s.At.Node
	sent := c.wasSent(s, parentSent)
	failuresBefore := c.failures
	switch {
	case s.HasParts():
		state, origins = c.parts(s, echo, sent)
	case node.Local && !node.IsReturned() || node.WriteOnly:
		return fillUnknowns(s.At, s.Value, echo), nil
	case s.Source == plan.Configured && node.IsNested() && !s.Value.Equal(s.Config):
		// The plan kept the prior value as a whole, so what is known of its parts still holds.
		c.keepFacts(s.At, withParts)
		state, origins = fillUnknowns(s.At, s.Value, echo), s.Prior.Origins
	case s.Source == plan.Configured:
		c.configured(s, echo, sent)
		state, origins = s.Value, record.NewOrigins(node, originOf(s, sent), nil)
	case s.Role == api.Output && s.Value.IsUnknown() && s.Lineage == plan.Existing && !s.Prior.Value.IsNull():
		// Taking the echo as it is would lose the secrets in this output that were shown only once.
		state, origins = (&refresh.Refresher{Facts: c.known}).Refresh(s.At, s.Prior, echo)
	default:
		state, origins = fillUnknowns(s.At, s.Value, echo), record.NewOrigins(node, c.unset(s, echo, sent), nil)
	}
	if c.failures > failuresBefore && node.IsCreateOnly() && s.Source == plan.Configured {
		// Without this fact, every later plan would replace the object over the same difference.
		refreshed := refresh.Value(c.learned, s.At, record.Prior{Value: state, Origins: origins}, echo)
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
	case s.CreateOnly || s.At.Node.UpdatedBy != "":
		return false
	}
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

// configured checks the echo of a configured value that has no parts.
func (c *checker) configured(s *plan.Step, echo value.Value, sent bool) {
	if !sent || !s.Value.Equal(s.Config) {
		c.keepFacts(s.At, withParts)
	}
	// The plan accepts an imported "ssd" for a create-only "SSD". With this fact, a
	// list element that holds the value still matches once the list has an echo.
	for _, accepted := range []value.Value{s.Value, s.Prior.Value} {
		if s.CreateOnly && accepted.IsScalar() && !accepted.Equal(s.Config) && same.Letters(accepted.Text(), s.Config.Text()) {
			c.learned.Add(record.Respelled, s.At, s.Config, accepted)
		}
	}
	if sent && !s.At.Node.IsNested() {
		c.written(s.At, s.Value, s.Prior, echo)
	}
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

// keepUntestedFacts does what keepFacts asked for. It also keeps every Shuffled fact, which no single echo can disprove.
func (c *checker) keepUntestedFacts() {
	for _, fact := range c.known.Sorted() {
		keep := fact.Kind == record.Shuffled || c.untested[fact.Path] == placeOnly
		for path := fact.Path; !keep && path != ""; path = path[:max(0, strings.LastIndex(path, "/"))] {
			keep = c.untested[path] == withParts
		}
		if keep {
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
