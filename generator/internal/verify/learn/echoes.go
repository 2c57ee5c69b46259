package learn

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// studyDefaults compares the spec's defaults with what the API filled into an object that lacks those inputs.
func (x *run) studyDefaults(o *object) {
	for _, in := range allInputs(x.w.Root) {
		got := witness.Body(in.Attribute, in.shownIn(o.now()))
		if in.Traits.Default == "" || in.Traits.SendDefault || !o.First.At(in.path).IsNull() || got.IsNull() || !in.isShown() {
			continue
		}
		claimed := value.MustParse(in.Traits.Default)
		if got.Equal(claimed) || got.IsScalar() && got.Text() == claimed.Text() {
			continue
		}
		if x.sample(true).First.At(in.path).Equal(claimed) {
			x.First[in.path] = claimed // Without the default, later rounds would make up a value that was never rehearsed.
		}
		// Any other value, such as a generated name, may differ between objects.
		real := "null"
		if !in.Sensitive && (in.Kind == model.Bool || in.Traits.Enum && in.Rule.Violation(got) == "") {
			real = got.String()
		}
		x.propose(Always, nil, ofAttribute(in.path, "default", real, "the API does not use the spec's default"))
	}
}

// studyOutputs finds the outputs that only the reply to a create holds.
func (x *run) studyOutputs(o *object) {
	seen := o.now().seen
	created, read := witness.Shown(x.w.Root, witness.Unwrapped(x.w.API.Create, seen.Written), o.at), witness.Shown(x.w.Root, seen.Object, o.at)
	for _, a := range x.w.Root.Attributes {
		isBlank := read.Field(a.Name).IsNull() || read.Field(a.Name).Equal(value.String(""))
		if a.Mode == model.Computed && !a.IsDerived() && a.Traits.Returned == api.Always && !created.Field(a.Name).IsEmpty() && isBlank && !slices.Contains(x.w.API.Address(), a.Name) {
			x.propose(Always, nil, ofAttribute(a.Name, "returned", "once", "only the reply to create holds it"))
		}
	}
}

// rereads is how often studyOrder reads. A server that shuffles a list of two
// elements goes unnoticed once in 2^24 runs.
const rereads = 24

// studyOrder reads an object repeatedly, to find the lists that the API sorts or shuffles.
func (x *run) studyOrder(o *object) {
	lists := slices.DeleteFunc(inputsIn(x.w.Root, o.First), func(in input) bool {
		return in.Kind != model.List || in.Traits.Unordered || in.shownIn(o.now()).Len() < 2
	})
	for i := 0; i < rereads && len(lists) > 0 && x.ctx.Err() == nil; i++ {
		seen, _ := x.w.Read(o.at) // A failure shows no list.
		lists = slices.DeleteFunc(lists, func(in input) bool {
			return x.noteOrder(in, in.shownIn(o.now()), in.shownIn(record{o.First, seen}))
		})
	}
}

// noteOrder proposes that order means nothing in a list, if got has the elements of sent in another.
func (x *run) noteOrder(in input, sent, got value.Value) (isReordered bool) {
	positions := make([]int, sent.Len())
	for i, item := range sent.Items() {
		positions[i] = slices.IndexFunc(got.Items(), func(other value.Value) bool { return witness.Holds(other, item) })
	}
	if in.Kind != model.List || in.Traits.Unordered || slices.Contains(positions, -1) || slices.IsSorted(positions) {
		return false
	}
	x.propose(Always, nil, ofAttribute(in.path, "ordered", "false", "the API changes the order"))
	return true
}

// studyEchoes looks at all that reads showed of each input during an object's life.
func (x *run) studyEchoes(o *object) {
	inputs := slices.DeleteFunc(inputsIn(x.w.Root, o.First), func(in input) bool { return !in.isShown() })
	// If no input is found, the reply is misread, and it would be blindness to conclude that none is returned.
	seesOthers := slices.ContainsFunc(inputs, func(in input) bool { return in.Kind != model.Bool && in.readsBack(o.history[0]) })
	for _, in := range inputsIn(x.w.Root, o.First) {
		if in.Traits.Returned == api.Never && !in.WriteOnly && !in.Traits.Local {
			x.studyUnexpected(o, in)
		}
	}
	for _, in := range inputs {
		for _, r := range o.history {
			x.noteOrder(in, r.inputs.At(in.path), in.shownIn(r))
		}
		switch {
		case in.isMissing(o.history):
			x.studyMissing(o, in, seesOthers)
		case in.Kind == model.String && !in.Traits.JSON && !slices.ContainsFunc(o.history, in.readsBack) && varies(o.history, in.shownIn):
			x.propose(IfFailing, readChecks, hiding(ofAttribute(in.path, "returned", "rewritten", "it comes back in another form")))
		case seesOthers:
			x.studyParts(o, in)
		}
	}
}

// isMissing reports whether no read has anything at the input's place, though it was given a value that a server would not leave out.
func (in input) isMissing(history []record) bool {
	return !slices.ContainsFunc(history, func(r record) bool { return !in.shownIn(r).IsNull() }) &&
		slices.ContainsFunc(history, func(r record) bool { return !r.inputs.At(in.path).IsEmpty() })
}

// varies reports whether a value differs between the writes of an object.
func varies(history []record, of func(record) value.Value) bool {
	return slices.ContainsFunc(history, func(r record) bool { return !of(r).Equal(of(history[0])) })
}

// studyUnexpected looks for an input that the model does not expect in reads. If it is there, its drift can show.
func (x *run) studyUnexpected(o *object, in input) {
	places, isProven := x.placesOf(in, o)
	switch {
	case !isProven:
	case !slices.Contains(places, value.JoinPath(in.ReadPath()...)):
		x.proposeRead(in, places[0])
	case !in.Sensitive:
		x.propose(Always, readChecks, ofAttribute(in.path, "returned", "always", "reads hold the values that were sent"))
	}
}

// studyMissing looks for an input that is not where the model expects it.
func (x *run) studyMissing(o *object, in input, seesOthers bool) {
	if places, isProven := x.placesOf(in, o); isProven {
		x.proposeRead(in, places[0])
		return
	}
	// A small number or a flag cannot be searched for. It may be wherever the new object has it, and the minimal one does not.
	isInMinimal := !x.minimal.inputs.At(in.path).IsNull()
	mayBeIt := func(place string) bool {
		if isInMinimal {
			return in.Kind != model.Bool
		}
		return !x.minimal.seen.Object.Get(in.holder...).At(place).Equal(in.sent(o.history[0]))
	}
	x.proposeUnreturned(o, in.path, in.sent, seesOthers && !slices.ContainsFunc(x.placesIn(in, o.history[:1]), mayBeIt))
}

func (x *run) proposeRead(in input, place string) {
	x.propose(Always, readChecks, ofAttribute(in.path, "read", quoted(place), "the values that were sent came back there"))
}

// sent returns the input's value in a write, as it is on the wire.
func (in input) sent(r record) value.Value { return witness.Body(in.Attribute, r.inputs.At(in.path)) }

// placesOf returns where every read had the input's value. One that was not seen to
// move may be there by chance, if it is a small number, a flag, or another input's too.
func (x *run) placesOf(in input, o *object) (places []string, isProven bool) {
	places, first := x.placesIn(in, o.history), in.sent(o.history[0])
	return places, len(places) > 0 && (varies(o.history, in.sent) || isDistinct(first, o.Name) && !x.isSentElsewhere(o.history[0], in.path, first))
}

// placesIn returns the wire paths, from the object that holds the input, at which some reads all
// had its value, the shortest first. It leaves out those that show another input.
func (x *run) placesIn(in input, reads []record) (places []string) {
	others := slices.DeleteFunc(inputsIn(x.w.Root, reads[0].inputs), func(other input) bool { return other.path == in.path })
	others = append(others, input{Attribute: x.w.Root}.sentDerived()...)
	visit(reads[0].seen.Object.Get(in.holder...), nil, func(at []string, _ value.Value) {
		differs := func(r record) bool {
			got := r.seen.Object.Get(in.holder...).Get(at...)
			return !witness.Holds(got, in.sent(r)) && !witness.SameItems(got, in.sent(r)) && (!got.IsNull() || !in.sent(r).IsEmpty())
		}
		isThere := func(other input) bool { return slices.Equal(other.wire(), slices.Concat(in.holder, at)) }
		if len(at) > 0 && !slices.ContainsFunc(reads, differs) && !slices.ContainsFunc(others, isThere) {
			places = append(places, value.JoinPath(at...))
		}
	})
	slices.SortStableFunc(places, func(a, b string) int { return len(value.SplitPath(a)) - len(value.SplitPath(b)) })
	return places
}

// isDistinct reports whether a value could not be in a reply by chance.
func isDistinct(v value.Value, name string) bool {
	const longEnough = 4
	return mentions(v, name) || v.IsScalar() && v.Kind() != value.KindBool && len(v.Text()) >= longEnough
}

// proposeUnreturned concludes that an input is not returned, unless a read holds any of its values anywhere.
func (x *run) proposeUnreturned(o *object, path string, sent func(record) value.Value, isProven bool) {
	isInRead, isInWrite := false, false
	for _, r := range o.history {
		visit(sent(r), nil, func(_ []string, planted value.Value) {
			for _, part := range append(slices.Clone(planted.Items()), planted) {
				if part.IsScalar() && isDistinct(part, o.Name) && !x.isSentElsewhere(r, path, part) {
					isInRead, isInWrite = isInRead || showsText(r.seen.Body, part.Text()), isInWrite || showsText(r.seen.Written, part.Text())
				}
			}
		})
	}
	switch {
	case isInRead || !isProven:
	case isInWrite:
		x.propose(IfFailing, readChecks, hiding(ofAttribute(path, "returned", "once", "the reply to a write holds it, and no read does")))
	default:
		x.propose(IfFailing, readChecks, hiding(ofAttribute(path, "returned", "never", "it was sent, and no reply held it anywhere")))
	}
}

// isSentElsewhere reports whether another input has the same text, so that finding it in a reply says nothing.
func (x *run) isSentElsewhere(r record, path string, part value.Value) bool {
	sent := x.w.Completed(r.inputs)
	return slices.ContainsFunc(append(inputsIn(x.w.Root, r.inputs), input{Attribute: x.w.Root}.sentDerived()...), func(other input) bool {
		return !overlap(other.path, path) && showsText(witness.Body(other.Attribute, sent.At(other.path)), part.Text())
	})
}

// studyParts finds the keys of a map, and the attributes of a list's elements, that no reply holds.
func (x *run) studyParts(o *object, in input) {
	first := o.First.At(in.path)
	names, prefix := first.Keys(), in.path
	switch {
	case in.Traits.JSON:
		names = witness.Body(in.Attribute, first).Keys()
	case in.Element != nil && in.Element.Kind == model.Object:
		names, prefix = in.Element.Names(), in.path+"."+value.Any
	}
	for _, name := range names {
		part := func(v value.Value) value.Value {
			if in.Traits.JSON {
				v = witness.Body(in.Attribute, v)
			}
			if prefix != in.path {
				return value.List(slices.DeleteFunc(elementsOf(v, name), value.Value.IsEmpty)...)
			}
			return v.Field(name)
		}
		path := prefix + "." + value.JoinPath(name)
		isShown := func(r record) bool { return !part(in.shownIn(r)).IsEmpty() || in.shownIn(r).IsEmpty() }
		if a := x.w.Root.Find(path); !part(first).IsEmpty() && !slices.ContainsFunc(o.history, isShown) && !sample.NamesMadeUpKey(path) && (a == nil || a.Traits.Returned == api.Always) {
			x.proposeUnreturned(o, path, func(r record) value.Value { return part(r.inputs.At(in.path)) }, true)
		}
	}
}

// elementsOf returns what each element of a list or a map has under a name.
func elementsOf(collection value.Value, name string) (found []value.Value) {
	for _, element := range slices.Concat(collection.Items(), slices.Collect(maps.Values(collection.Fields()))) {
		found = append(found, element.Field(name))
	}
	return found
}
