package learn

import (
	"errors"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// sample returns the inputs of a new object, with what has been found about their values so far.
func (x *run) sample(all bool) Sample {
	s := x.Sample()
	s.First, s.Second = x.FirstValues(s, all), x.SecondValues(s)
	return s
}

// makeMinimal makes an object with only the inputs that it needs.
func (x *run) makeMinimal() *object {
	for tried := (attempts{}); ; {
		s := x.sample(false)
		o, refused := x.create(s)
		if refused == nil || !x.repair(inputsIn(x.w.Root, s.First), s.First, refused, tried) && !x.addNeeded(s, refused) {
			return o
		}
	}
}

// attempts counts the other values that each input has been given.
type attempts map[string]int

// repair gives another value to a made-up input that a refusal names, and reports whether there was one.
func (x *run) repair(inputs []input, values value.Value, refused *witness.Refused, tried attempts) bool {
	for _, in := range blamed(inputs, values, refused) {
		if others := x.alternatives(in, refused); !x.IsAuthored(in.path) && tried[in.path] < len(others) {
			x.First[in.path] = others[tried[in.path]]
			tried[in.path]++
			return true
		}
	}
	return false
}

// addNeeded sets an optional input that a refusal names, and reports whether there was one.
func (x *run) addNeeded(s Sample, refused *witness.Refused) bool {
	full := x.sample(true).First
	unset := slices.DeleteFunc(inputsIn(x.w.Root, full), func(in input) bool {
		isSet := func(name string) bool { return !s.First.Field(name).IsNull() }
		return isSet(in.top()) || slices.Contains(x.Needed, in.top()) || slices.ContainsFunc(x.w.Root.Rivals(in.top()), isSet)
	})
	for _, in := range blamed(unset, value.Null, refused) {
		x.Needed = append(x.Needed, in.top())
		return true
	}
	return false
}

// makeFull makes an object with as many inputs as the API takes together.
func (x *run) makeFull() *object {
	minimal := x.sample(false).First
	spare := func(s Sample) []input {
		return slices.DeleteFunc(inputsIn(x.w.Root, s.First), func(in input) bool {
			return in.optional == "" || x.IsAuthored(in.path) || !minimal.At(in.optional).IsNull()
		})
	}
	var suspects []string
	for tried, isSifted := (attempts{}), false; ; {
		s := x.sample(true)
		o, refused := x.createKeepingAuthored(s)
		switch {
		case o != nil && len(suspects) > 1:
			// An error may only seem to be about an input. The last one to be left out was at fault, since that has helped.
			x.remove(o)
			x.tryAgain(suspects[:len(suspects)-1])
			suspects = nil
		case o != nil || !x.canMake():
			return o
		case refused != nil && x.repair(inputsIn(x.w.Root, s.First), s.First, refused, tried):
		case refused != nil && len(blamed(spare(s), s.First, refused)) > 0:
			suspects = append(suspects, blamed(spare(s), s.First, refused)[0].optional)
			x.leaveOut(suspects[len(suspects)-1], refusedValue)
		case isSifted || len(spare(s)) == 0:
			return nil
		default:
			isSifted = true
			for _, in := range culprits(spare(s), func(some []input) bool { return x.worksWith(spare(s), some) }) {
				x.leaveOut(in.optional, refusedValue+", or it conflicts with another input")
			}
		}
	}
}

const refusedValue = "the API refuses a made-up value"

// tryAgain puts back each of some inputs that were left out, if an object can be made with it.
func (x *run) tryAgain(paths []string) {
	for _, path := range paths {
		delete(x.First, path)
		delete(x.Second, path)
		delete(x.Untested, path)
		if !x.worksWith(nil, nil) {
			x.leaveOut(path, refusedValue)
		}
	}
}

// worksWith reports whether an object can be made with only some of the spare inputs.
func (x *run) worksWith(spare, some []input) bool {
	s := x.sample(true)
	for _, in := range spare {
		if !slices.ContainsFunc(some, func(kept input) bool { return kept.optional == in.optional }) && !s.First.At(in.optional).IsNull() {
			s.First = s.First.With(in.optional, value.Null)
		}
	}
	o, _ := x.createKeepingAuthored(s)
	if o != nil {
		x.remove(o)
	}
	return o != nil
}

// createKeepingAuthored is create, but takes for a failure an object in which a made-up
// input has overridden one of the author's, as an older name for the same setting does.
func (x *run) createKeepingAuthored(s Sample) (*object, *witness.Refused) {
	for _, in := range inputsIn(x.w.Root, s.First) {
		if in.Kind == model.List && in.Element.Kind != model.Object {
			s.First = s.First.With(in.path, descending(s.First.At(in.path)))
		}
	}
	o, refused := x.create(s)
	isDisturbed := func(in input) bool { return x.IsAuthored(in.path) && in.readsBack(x.minimal) && !in.readsBack(o.now()) }
	if o != nil && slices.ContainsFunc(inputsIn(x.w.Root, x.minimal.inputs), isDisturbed) {
		x.remove(o)
		return nil, nil
	}
	return o, refused
}

// complete sets the inputs that only an update takes, as the provider does after a create. It
// repairs the made-up values that the API refuses, or leaves them out, all on the one object.
func (x *run) complete(o *object) {
	later := func() []input {
		return slices.DeleteFunc(inputsIn(x.w.Root, o.First), func(in input) bool { return !x.w.Root.Child(in.top()).Traits.UpdateOnly })
	}
	var ignored []string // The create may have let a value pass that an update refuses.
	for _, in := range inputsIn(x.w.Root, o.First) {
		if x.isIgnoredByCreate(in, o) {
			ignored = append(ignored, in.top())
		}
	}
	var refused *witness.Refused
	works := func(some []input) bool {
		at, names := o.at, []string{}
		for _, in := range later() {
			at = at.With(in.top(), value.Null)
		}
		for _, in := range some {
			at, names = at.With(in.path, o.First.At(in.path)), append(names, in.top())
		}
		seen, err := x.w.Update(at, slices.Compact(names), ignored)
		if refused, _ = errors.AsType[*witness.Refused](err); err == nil && seen.Exists() {
			x.findEnvelopeOfWrite("update", x.w.API.Update, seen.Written)
			seen = x.watch("update", o, seen)
			seen.Written = o.history[0].seen.Written
			o.history[0].seen = seen
		}
		return err == nil
	}
	revise := func() {
		o.First, o.Second = x.FirstValues(o.Sample, true), x.SecondValues(o.Sample)
		o.at, o.history[0].inputs = x.w.WithAddress(o.First, o.at), o.First
	}
	for tried := (attempts{}); len(later()) > 0 && x.ctx.Err() == nil && !works(later()) && refused != nil; revise() {
		if x.repair(later(), o.First, refused, tried) {
			continue
		}
		spare := slices.DeleteFunc(culprits(later(), works), func(in input) bool { return in.optional == "" || x.IsAuthored(in.path) })
		if len(spare) == 0 {
			return // The checks report what the API says of the author's values.
		}
		for _, in := range spare {
			x.leaveOut(in.optional, refusedValue)
		}
	}
}

// descending orders a list so that a server which sorts it has to change it.
func descending(list value.Value) value.Value {
	items := witness.Sorted(list)
	slices.Reverse(items)
	return value.List(items...)
}

// leaveOut stops the rehearsal and the checks from setting an input. The report gives the reason.
func (x *run) leaveOut(path, why string) {
	x.First[path], x.Second[path], x.Untested[path] = value.Null, value.Null, why
}
