package learn

import (
	"cmp"
	"errors"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// updating is the study of an object's updates.
type updating struct {
	*run
	o *object
	// unsendable lists the top-level inputs that make the API refuse an update, even with the value that they have.
	unsendable []string
	// took lists the inputs that an update has changed, and refused those that the API would not let one change.
	took    []input
	refused []refusal
	// isComplete means that the API has accepted a change of every input.
	isComplete bool
}

// refusal is a second value that the API refused in an update. Either the value is bad, or the input cannot change.
type refusal struct {
	input
	first, second value.Value
	// isUnsendable means that the API refuses an update that so much as repeats the input.
	isUnsendable bool
}

const oneWay = "the API changes it in one direction only"

// attempt is what one update did.
type attempt struct {
	err error
	// ignored are the inputs that should have changed and did not, and disturbed are others that did.
	ignored, disturbed []input
}

func (a attempt) isClean() bool { return a.err == nil && len(a.ignored)+len(a.disturbed) == 0 }

// studyUpdates gives each input its second value, many at a time, and explains each that does not take.
func (x *run) studyUpdates(o *object) []refusal {
	u := &updating{run: x, o: o, isComplete: true}
	var together, flags, alone []input
	for _, in := range inputsIn(x.w.Root, o.First) {
		switch {
		case !u.canUpdate(in):
			if u.isIgnoredByCreate(in, o) {
				u.leaveOutIfIgnored(in)
			}
			if in.Traits.OnChange == api.Update && x.w.Addresses(in.path) {
				x.propose(IfFailing, []report.Name{report.Update}, ofAttribute(in.path, "on_change", "error", "the API does not let an update rename the object"))
			}
		case u.second(in).Equal(o.First.At(in.path)) || u.second(in).IsNull():
			u.isComplete = u.isComplete && len(in.Rule.OneOf) == 1
		case in.isShown() && !in.readsBack(o.now()), in.Kind == model.Bool && in.shownIn(o.now()).IsNull():
			alone = append(alone, in) // Only so can another field be seen to move with it.
		case in.Kind == model.Bool:
			flags = append(flags, in)
		default:
			together = append(together, in)
		}
	}
	for _, in := range alone {
		u.updateInHalves([]input{in})
	}
	u.updateInHalves(together)
	u.updateInHalves(flags)
	u.studyStyle()
	u.tryAuthoredUpdates()
	for _, name := range u.unsendable {
		if i := slices.IndexFunc(u.refused, func(r refusal) bool { return r.path == name }); i >= 0 {
			u.refused[i].isUnsendable = true
		} else if u.Untested[name] == "" {
			x.propose(Always, nil, ofAttribute(name, "send", "changed", "the API refuses an update that holds its present value"))
		}
	}
	if u.isComplete && len(u.took) > 0 && x.ctx.Err() == nil {
		x.proposeStable(o)
	}
	// If an operation has changed nothing at all, the fault may be in the request. The checks then report it.
	return slices.DeleteFunc(u.refused, func(r refusal) bool {
		return !slices.ContainsFunc(u.took, func(in input) bool { return u.updateOf(in).Call == u.updateOf(r.input).Call })
	})
}

func (u *updating) refusalOf(in input) refusal {
	return refusal{input: in, first: u.o.First.At(in.path), second: u.second(in)}
}

// updateOf returns the operation that changes an input.
func (x *run) updateOf(in input) api.Operation { return x.w.UpdateOf(x.w.Root.Child(in.top())) }

// tryAuthoredUpdates tries the inputs that the author sets only in an update, and leaves out the made-up ones that they exclude.
func (u *updating) tryAuthoredUpdates() {
	for _, in := range inputsIn(u.w.Root, u.o.Second) {
		// The checks take out the inputs that providergen.yaml says it conflicts with.
		if len(in.object.Rivals(in.Name)) > 0 || !u.o.First.At(in.path).IsNull() || !u.IsUpdateAuthored(in.path) || !u.canUpdate(in) || u.ctx.Err() != nil {
			continue
		}
		for _, other := range u.try(u.w, []input{in}, u.second).disturbed {
			if top := other.top(); u.w.Root.Child(top).Mode != model.Required && !u.IsAuthored(top) && top != in.top() {
				u.leaveOut(top, "it conflicts with "+in.top())
			}
		}
	}
}

// canUpdate reports whether a rehearsal may change an input. It leaves the object's address alone, since a rename would move it.
func (x *run) canUpdate(in input) bool {
	canChange := true
	for steps := value.SplitPath(in.path); len(steps) > 0; steps = steps[:len(steps)-1] {
		canChange = canChange && x.w.Root.Find(value.JoinPath(steps...)).Traits.OnChange == api.Update
	}
	return canChange && x.updateOf(in).Exists() && !in.Traits.Local && !x.w.Addresses(in.path) && in.Traits.File == nil
}

// second returns the value that an update gives an input.
func (u *updating) second(in input) value.Value {
	second := u.o.Second.At(in.path)
	if in.Kind == model.List && in.Element.Kind != model.Object && !second.IsNull() {
		return descending(second)
	}
	return second
}

// isIgnoredByCreate reports whether a create took no notice of an input: the object reads as one without it does.
func (x *run) isIgnoredByCreate(in input, o *object) bool {
	return !x.w.Root.Child(in.top()).Traits.UpdateOnly && in.readsBackChanged(o.created) && in.shownIn(o.created).Equal(in.shownIn(x.minimal))
}

// leaveOutIfIgnored stops the checks from setting a made-up value of which the API took no notice. Many
// inputs count only in some mode, which only the provider's author can know.
func (u *updating) leaveOutIfIgnored(in input) bool {
	isIgnored := in.readsBackChanged(u.o.history[0]) && !u.IsAuthored(in.path) && in.optional != "" && u.minimal.inputs.At(in.optional).IsNull()
	if isIgnored {
		u.leaveOut(in.optional, "the API ignores a made-up value")
		u.o.at = u.o.at.With(in.optional, value.Null)
	}
	return isIgnored
}

// updateInHalves updates some inputs together, and each half again if anything goes wrong.
func (u *updating) updateInHalves(inputs []input) {
	inputs = slices.DeleteFunc(slices.Clone(inputs), func(in input) bool { return u.Untested[in.path]+u.Untested[in.optional] != "" })
	if len(inputs) == 0 || u.ctx.Err() != nil {
		return
	}
	switch a := u.try(u.w, inputs, u.second); {
	case a.isClean():
		u.took = append(u.took, inputs...)
	case len(inputs) > 1:
		u.updateInHalves(inputs[:len(inputs)/2])
		u.updateInHalves(inputs[len(inputs)/2:])
	default:
		u.explain(inputs[0], a)
	}
}

// try changes some inputs, and then puts their first values back. So each try starts from the same object.
func (u *updating) try(w *witness.Resource, inputs []input, to func(input) value.Value) attempt {
	var names []string
	next := u.o.at
	for _, in := range inputs {
		if next = next.With(in.path, to(in)); !slices.Contains(names, in.top()) {
			names = append(names, in.top())
		}
	}
	before := u.o.now()
	after, err := u.write(w, next, names)
	if err != nil {
		return attempt{err: err}
	}
	a := u.compare(inputs, before, after)
	// Some values can only grow, and some flags cannot be turned off again.
	stuck := inputs
	restored, err := u.write(w, u.o.at, names)
	if err == nil {
		stuck = slices.DeleteFunc(u.compare(inputs, after, restored).ignored, func(in input) bool { return !in.readsBack(after) })
	}
	for _, in := range stuck {
		u.o.at = u.o.at.With(in.path, next.At(in.path))
		if (err == nil || len(inputs) == 1) && !u.IsUpdateAuthored(in.path) && in.Kind == model.Bool {
			u.Second[in.path], u.Untested[in.path] = value.Null, oneWay
		}
	}
	return a
}

// write sends one update, and records what a read shows after it.
func (u *updating) write(w *witness.Resource, at value.Value, names []string) (record, error) {
	seen, err := w.Update(at, names, u.unsendable)
	if err != nil || !seen.Exists() {
		return record{}, cmp.Or(err, errors.New("the object is gone"))
	}
	if len(u.o.history) == 1 {
		u.findJob("update", u.w.API.Update, witness.Reply{Body: seen.Written})
		u.findEnvelope("update", u.w.API.Update, seen.Written, at)
		u.findEnvelopeOfWrite("update", u.w.API.Update, seen.Written)
	}
	u.o.history = append(u.o.history, record{at, u.watch("update", u.o, seen)})
	return u.o.now(), nil
}

// compare lists the inputs that an update should have changed and did not, and those that it changed unasked.
func (u *updating) compare(changed []input, before, after record) (a attempt) {
	for _, in := range inputsIn(u.w.Root, before.inputs) {
		isChanged := slices.ContainsFunc(changed, func(other input) bool { return other.path == in.path })
		hasMoved := !witness.Same(in.Attribute, in.shownIn(before), in.shownIn(after))
		switch {
		case !in.isShown() || in.shownIn(before).IsNull() && in.shownIn(after).IsNull():
		case isChanged && !hasMoved && (!in.Sensitive || in.readsBack(before)) && (in.readsBack(before) || !in.readsBack(after)):
			a.ignored = append(a.ignored, in)
		case !isChanged && hasMoved && (in.readsBack(before) && !in.readsBack(after) || !in.shownIn(before).IsEmpty() && in.shownIn(after).IsEmpty()):
			a.disturbed = append(a.disturbed, in)
		}
	}
	return a
}

// explain finds out why the update of one input went wrong.
func (u *updating) explain(in input, a attempt) {
	refused, isRefused := errors.AsType[*witness.Refused](a.err)
	switch {
	case a.err != nil && !isRefused:
		u.isComplete = false
	case a.err == nil && len(a.ignored) == 0:
		if !u.IsUpdateAuthored(in.path) {
			u.Second[in.path], u.Untested[in.path] = value.Null, "a change of it also changes "+a.disturbed[0].path
		}
	case isRefused && u.findUnsendable(in):
		u.updateInHalves([]input{in})
	case u.findOtherUpdate(in):
		u.took = append(u.took, in)
	case isRefused && !u.isIgnoredByCreate(in, u.o):
		u.explainRefusal(in, refused)
	case u.leaveOutIfIgnored(in):
	case isRefused:
		u.explainRefusal(in, refused)
	case in.readsBack(u.o.history[0]):
		// A first value that is also the default does not show that a create takes the input.
		u.refused = append(u.refused, u.refusalOf(in))
	}
}

// explainRefusal handles an update of one input that the API refused. Unless the error says that the input
// cannot change, it tries the values that the error suggests, and else leaves the case to studyRefusals.
func (u *updating) explainRefusal(in input, refused *witness.Refused) {
	if convention.SaysUnchangeable(errorText(refused.Body)) && len(blamed([]input{in}, value.Null, refused)) > 0 && !in.Traits.UpdateOnly {
		u.unsendable = slices.DeleteFunc(u.unsendable, func(name string) bool { return name == in.path })
		u.proposeForUpdates(ofAttribute(in.path, "on_change", "error", "the API refuses to change it"))
		return
	}
	if refused.IsAboutTheCaller() {
		u.isComplete = false
		return
	}
	for _, other := range u.alternatives(in, refused) {
		filled := withName(other, u.o.Name+"b")
		if !u.IsUpdateAuthored(in.path) && !filled.Equal(u.o.at.At(in.path)) && u.try(u.w, []input{in}, func(input) value.Value { return filled }).isClean() {
			u.Second[in.path], u.o.Second, u.took = other, u.o.Second.With(in.path, filled), append(u.took, in)
			return
		}
	}
	u.isComplete, u.refused = false, append(u.refused, u.refusalOf(in))
}

// studyRefusals makes an object with each second value that an update refused or ignored. If a create
// takes it, the value is good, and so the input cannot change, unless an update takes the way back.
func (x *run) studyRefusals(refusals []refusal) {
	isOneWay := map[string]bool{}
	works := func(some []refusal) bool {
		s := x.sample(true)
		for _, r := range some {
			s.First = s.First.With(r.path, r.second)
		}
		o, _ := x.create(s)
		if o == nil {
			return false
		}
		defer x.remove(o)
		if slices.ContainsFunc(some, func(r refusal) bool { return r.readsBackChanged(o.now()) }) {
			return false
		}
		for _, r := range some {
			back := (&updating{run: x, o: o}).try(x.w, []input{r.input}, func(input) value.Value { return r.first })
			isOneWay[r.path] = back.isClean() && r.isShown() && !r.shownIn(o.now()).IsNull()
		}
		return true
	}
	// A singleton's create is its update, so it shows nothing new.
	isUpdate := func(r refusal) bool { return x.w.IsSingleton || r.Traits.UpdateOnly }
	bad, rest := slices.DeleteFunc(slices.Clone(refusals), func(r refusal) bool { return !isUpdate(r) }), slices.DeleteFunc(slices.Clone(refusals), isUpdate)
	if len(rest) > 0 && !works(rest) {
		bad = append(bad, culprits(rest, works)...)
	}
	for _, r := range refusals {
		if !x.canMake() && !isUpdate(r) {
			continue // No create could be tried, so the checks are left to report it.
		}
		switch isBad := slices.ContainsFunc(bad, func(other refusal) bool { return other.path == r.path }); {
		case !isBad && !isOneWay[r.path]:
			overrides := []report.Override{ofAttribute(r.path, "on_change", "error", "a create takes a value that no update does")}
			if w := x.with(overrides...); w != nil && r.isUnsendable && w.Root.Find(r.path).Traits.Resend {
				overrides = append(overrides, neverResent(r.path))
			}
			x.propose(Always, []report.Name{report.Update}, overrides...)
		case x.IsUpdateAuthored(r.path):
		case isBad:
			x.Second[r.path], x.Untested[r.path] = value.Null, "the API takes no second value that verify can make up"
		default:
			x.Second[r.path], x.Untested[r.path] = value.Null, oneWay
		}
	}
}
