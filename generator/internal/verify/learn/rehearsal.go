package learn

import (
	"context"
	"slices"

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
	// IsAuthored reports whether the provider's author gave an input's first value, and IsUpdateAuthored
	// its second. Such a value is never replaced.
	IsAuthored, IsUpdateAuthored func(path string) bool
	// Apply makes an object with Terraform, and returns its state or null. It is for what the witness cannot make.
	Apply func(inputs value.Value) value.Value
	// Explores allows writes to the object by operations that the resource does not use.
	Explores bool
}

// Sample is the inputs of one object, in Terraform's shape.
type Sample struct {
	// Name is in no other object.
	Name string
	// Minimal has the inputs that the object needs, or its example's. First has all, and Second others for an update.
	Minimal, First, Second value.Value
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
	// minimal is what a read showed of the first object, which has only the inputs that it needs.
	minimal record
	// statuses are those that a living object was seen to have, and settled those that it came to rest in.
	statuses, settled []string
	// stable holds the proposals for outputs that no update changed. No experiment needs them, so they come last.
	stable []Proposal
	// isInList means that the first object was in its collection's list, so it says something if a deleted one is not.
	isInList bool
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
	// reply is the create's.
	reply witness.Reply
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
	if full := x.makeFull(); full != nil {
		x.studyOrder(full)
		refused := x.studyUpdates(full)
		x.studyEchoes(full)
		x.remove(full)
		x.studyRefusals(refused)
	}
	x.studySendingBack()
	x.studyTakenName()
	x.Proposals = append(x.Proposals, x.stable...)
	return x.Outcome
}

// RunAsParent makes and removes only the first object. That shows whether Terraform can safely make one as a parent of others.
func (r Rehearsal) RunAsParent(ctx context.Context) Outcome { return r.begin(ctx).Outcome }

// begin makes and removes the first object.
func (r Rehearsal) begin(ctx context.Context) *run {
	x := &run{Rehearsal: r, ctx: ctx, w: r.API.Of(r.Resource)}
	x.First, x.Second, x.Untested = map[string]value.Value{}, map[string]value.Value{}, map[string]string{}
	if !r.Resource.API.Read.Exists() {
		return x
	}
	if minimal := x.makeMinimal(); minimal != nil {
		x.minimal = minimal.now()
		x.studyDefaults(minimal)
		x.remove(minimal)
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
