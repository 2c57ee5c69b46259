package learn

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Rehearsal is the experiments on one resource. It removes each object before it makes the next.
type Rehearsal struct {
	API      *witness.API
	Resource *model.Resource
	// Infer returns the resource as it would be with more overrides.
	Infer func([]report.Override) (*model.Resource, error)
	// Sample returns the values of a new object.
	Sample func() Sample
	// IsAuthors reports whether the provider's author gave an input's first value, and IsAuthorsUpdate
	// its second. Such a value is never replaced.
	IsAuthors, IsAuthorsUpdate func(path string) bool
	// Apply makes an object with Terraform, and returns its state or null. It is for what the witness cannot make.
	Apply func(inputs value.Value) value.Value
	// Explores allows writes to the object by operations that the resource does not use.
	Explores bool
}

// Sample is the inputs of one object, in Terraform's shape.
type Sample struct {
	// Name is in no other object.
	Name string
	// Least has the inputs that the object needs, or its example's. First has all, and Second others for an update.
	Least, First, Second value.Value
}

// run is a rehearsal under way.
type run struct {
	Rehearsal
	Outcome
	ctx context.Context
	// w is the API's side of the resource, with the proposals so far.
	w *witness.Resource
	// made counts the objects, and tries the creates.
	made, tries int
	// plain is what a read showed of the first object, which has only the inputs that it needs.
	plain record
	// statuses are those that a living object was seen to have, and settled those that it came to rest in.
	statuses, settled []string
	// stable holds the proposals for outputs that no update changed. No experiment needs them, so they come last.
	stable []Proposal
	// isStuck means that an object could not be found or removed, so no more are made.
	isStuck bool
}

// object is one that the rehearsal made.
type object struct {
	Sample
	// at holds its present inputs, and what the API added to name it.
	at value.Value
	// history has a record for each write, the create first.
	history []record
	// created is the first record as it was before the inputs that only an update takes were set.
	created record
}

// record is a write, and the read after it.
type record struct {
	inputs value.Value
	seen   witness.Seen
}

func (o *object) now() record { return o.history[len(o.history)-1] }

// Run rehearses. When ctx ends it stops, and still removes its object.
func (r Rehearsal) Run(ctx context.Context) Outcome {
	x := r.begin(ctx)
	if x.made == 0 {
		return x.Outcome
	}
	if most := x.makeMost(); most != nil {
		x.studyOrder(most)
		refused := x.studyUpdates(most)
		x.studyEchoes(most)
		x.remove(most)
		x.studyRefusals(refused)
	}
	x.studySendingBack()
	x.Proposals = append(x.Proposals, x.stable...)
	return x.Outcome
}

// Scout is the start of a rehearsal: it shows whether Terraform can safely make an object, as a parent of others.
func (r Rehearsal) Scout(ctx context.Context) Outcome { return r.begin(ctx).Outcome }

// begin makes and removes the first object.
func (r Rehearsal) begin(ctx context.Context) *run {
	x := &run{Rehearsal: r, ctx: ctx, w: r.API.Of(r.Resource)}
	x.First, x.Second, x.Untested = map[string]value.Value{}, map[string]value.Value{}, map[string]string{}
	if !r.Resource.API.Read.Exists() {
		return x
	}
	if least := x.makeLeast(); least != nil {
		x.plain = least.now()
		x.studyDefaults(least)
		x.remove(least)
	}
	return x
}

// propose adds a proposal, unless the resource cannot have its overrides. Later experiments use them.
func (x *run) propose(need Need, checks []report.Name, overrides ...report.Override) bool {
	isKnown := func(o report.Override) bool { return slices.ContainsFunc(overridesOf(x.Proposals), o.SetsSameKey) }
	if overrides = slices.DeleteFunc(overrides, isKnown); len(overrides) == 0 {
		return false
	}
	w := x.with(overrides...)
	if w == nil {
		return false
	}
	if need != IfFailing {
		x.w = w
	}
	x.Proposals = append(x.Proposals, Proposal{overrides, checks, need})
	return true
}

// with returns the API's side of the resource with more overrides, or nil if it cannot have them.
func (x *run) with(more ...report.Override) *witness.Resource {
	certain := slices.DeleteFunc(slices.Clone(x.Proposals), func(p Proposal) bool { return p.Need == IfFailing })
	revised, err := x.Infer(append(overridesOf(certain), more...))
	if err != nil {
		return nil
	}
	return x.API.Of(revised)
}

// These bound a rehearsal's creates. Objects that cannot be deleted stay, so there are fewer of those.
const (
	maxTries      = 120
	MaxObjects    = 40
	MaxPermanents = 2
)

func (x *run) canMake() bool {
	limit := MaxObjects
	if !x.w.API.Delete.Exists() && !x.w.IsSingleton {
		limit = MaxPermanents
	}
	return x.ctx.Err() == nil && !x.isStuck && x.made < limit && x.tries < maxTries
}

// create makes an object. If the API refuses its values, it returns the API's reply.
func (x *run) create(s Sample) (*object, *witness.Refused) {
	if !x.canMake() {
		return nil, nil
	}
	x.tries++
	o := &object{Sample: s, at: s.First}
	var reply witness.Reply
	if !x.API.Of(x.Resource).CanCreate() {
		state := x.Apply(s.First)
		if state.IsNull() {
			return nil, nil
		}
		o.at = x.w.WithAddress(s.First, state)
	} else if refused := x.send(o, &reply); refused != nil || x.isStuck {
		return nil, refused
	}
	x.made++
	if !x.meet(o, reply) {
		x.abandon(o)
		return nil, nil
	}
	if x.w.CanCreate() {
		x.complete(o)
	}
	return o, nil
}

// abandon ends the rehearsal after a create whose object cannot be read. It deletes the object only at an address
// that the run chose, since an id in the reply may be a job's, and so lead to someone else's object.
func (x *run) abandon(o *object) {
	x.isStuck = true
	isRemoved := x.w.IsSingleton
	if !isRemoved && x.hasAddress(o.First) && x.w.API.Delete.Exists() {
		_, err := x.w.Delete(o.at)
		isRemoved = err == nil
	}
	if !isRemoved {
		x.Leftovers = append(x.Leftovers, fmt.Sprintf("perhaps a %s named %s, which could not be read after its create", x.w.Name, o.Name))
	}
}

// send creates an object with plain HTTP, and learns where to find it. It never writes over one that exists.
func (x *run) send(o *object, reply *witness.Reply) *witness.Refused {
	if seen, _ := x.w.Read(o.at); x.hasAddress(o.at) && seen.Exists() && !x.w.IsSingleton {
		x.isStuck = true
		return nil
	}
	var err error
	*reply, err = x.w.Create(o.First)
	refused, isRefused := errors.AsType[*witness.Refused](err)
	if isRefused && refused.Status/100 == 4 {
		return refused
	}
	if err == nil {
		x.findJob("create", x.w.API.Create, *reply)
		x.findEnvelope("create", x.w.API.Create, reply.Body, o.First)
	}
	if o.at = x.w.WithAddress(o.First, x.w.Named(o.First, *reply)); !x.hasAddress(o.at) {
		_, element := x.inCollection(o)
		o.at = x.w.WithAddress(o.First, witness.Shown(x.w.Root, element, o.First))
	}
	switch seen, _ := x.w.Read(o.at); {
	case err != nil && !seen.Exists() && isRefused:
		return refused // Some servers answer 500 for a value that they do not expect.
	case !x.hasAddress(o.at):
		x.isStuck = true
		x.Leftovers = append(x.Leftovers, fmt.Sprintf("perhaps a %s named %s, whose create got no clear answer", x.w.Name, o.Name))
	}
	return nil
}

func (x *run) hasAddress(at value.Value) bool {
	return !slices.ContainsFunc(x.w.API.Identity, func(path string) bool { return at.At(path).IsNull() })
}

// appearLimit is how long a new object may take to be readable.
const appearLimit = 5 * time.Second

// meet reads a new object for the first time, and reports whether it is there.
func (x *run) meet(o *object, created witness.Reply) bool {
	var seen witness.Seen
	witness.Poll(appearLimit, func() bool {
		seen, _ = x.w.Settle(x.w.API.Create, created, o.at, witness.Seen.Exists)
		if seen.OK() && x.findEnvelope("read", x.w.API.Read, seen.Body, o.First) {
			seen, _ = x.w.Read(o.at)
		}
		return seen.Exists()
	})
	isAnothers := func(in input) bool {
		shown := in.in(record{o.First, seen}).Text()
		return mentions(o.First.At(in.path), o.Name) && convention.OwnNames.Has(in.Name) && shown != "" && !mentions(seen.Body, o.Name)
	}
	if !seen.Exists() || slices.ContainsFunc(inputsIn(x.w.Root, o.First), isAnothers) {
		return false
	}
	x.findEnvelopeOfWrite("create", x.w.API.Create, created.Body)
	o.at = x.w.WithAddress(o.at, witness.Shown(x.w.Root, seen.Object, o.at))
	seen = x.watch("create", o, seen)
	seen.Written = created.Body
	o.created = record{o.First, seen}
	o.history = []record{o.created}
	if x.made == 1 {
		x.studyOutputs(o)
		x.findEnvelopesOfOtherReads(o)
	}
	return true
}

// remove deletes an object, and learns what the API then says of it.
func (x *run) remove(o *object) {
	if !x.w.API.Delete.Exists() || !x.hasAddress(o.at) {
		if !x.w.IsSingleton {
			x.Leftovers = append(x.Leftovers, x.describe(o))
		}
		return
	}
	before, _ := x.w.Read(o.at) // Without it, only a 404 shows that the object is gone.
	reply, err := x.w.Discard(o.at, o.First, x.FirstValues(o.Sample, false))
	if err == nil {
		x.findJob("delete", x.w.API.Delete, reply)
	}
	if !x.w.IsSingleton && (err != nil || !x.studyGone(o, before, reply)) {
		x.isStuck = true
		x.Leftovers = append(x.Leftovers, x.describe(o))
	}
}

func (x *run) describe(o *object) string {
	parts := make([]string, len(x.w.API.Identity))
	for i, path := range x.w.API.Identity {
		parts[i] = o.at.At(path).Text()
	}
	return x.w.Name + " " + x.w.API.ImportID(parts)
}
