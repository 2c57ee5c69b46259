package learn

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// sample returns the inputs of a new object, with what has been found about their values so far.
func (x *run) sample(all bool) Sample {
	s := x.Sample()
	s.First, s.Second = x.FirstValues(s, all), x.SecondValues(s)
	return s
}

// makeLeast makes an object with only the inputs that it needs.
func (x *run) makeLeast() *object {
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
		if others := alternatives(in, refused); !x.IsAuthors(in.path) && tried[in.path] < len(others) {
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
	unset := slices.DeleteFunc(inputsIn(x.w.Root, full), func(in input) bool { return !s.First.At(in.top()).IsNull() || slices.Contains(x.Needed, in.top()) })
	for _, in := range blamed(unset, value.Null, refused) {
		x.Needed = append(x.Needed, in.top())
		return true
	}
	return false
}

// makeMost makes an object with as many inputs as the API takes together.
func (x *run) makeMost() *object {
	least := x.sample(false).First
	spare := func(s Sample) []input {
		return slices.DeleteFunc(inputsIn(x.w.Root, s.First), func(in input) bool {
			return in.optional == "" || x.IsAuthors(in.path) || !least.At(in.optional).IsNull()
		})
	}
	for tried, isSifted := (attempts{}), false; ; {
		s := x.sample(true)
		o, refused := x.createUndisturbed(s)
		switch {
		case o != nil || !x.canMake():
			return o
		case refused != nil && x.repair(inputsIn(x.w.Root, s.First), s.First, refused, tried):
		case refused != nil && len(blamed(spare(s), s.First, refused)) > 0:
			x.leaveOut(blamed(spare(s), s.First, refused)[0].optional, "the API refuses a made-up value")
		case isSifted || len(spare(s)) == 0:
			return nil
		default:
			isSifted = true
			for _, in := range culprits(spare(s), func(some []input) bool { return x.worksWith(spare(s), some) }) {
				x.leaveOut(in.optional, "the API refuses a made-up value, or it conflicts with another input")
			}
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
	o, _ := x.createUndisturbed(s)
	if o != nil {
		x.remove(o)
	}
	return o != nil
}

// createUndisturbed is create, but takes for a failure an object in which a made-up
// input has overridden one of the author's, as an older name for the same setting does.
func (x *run) createUndisturbed(s Sample) (*object, *witness.Refused) {
	for _, in := range inputsIn(x.w.Root, s.First) {
		if in.Kind == model.List && in.Element.Kind != model.Object {
			s.First = s.First.With(in.path, descending(s.First.At(in.path)))
		}
	}
	o, refused := x.create(s)
	isDisturbed := func(in input) bool { return x.IsAuthors(in.path) && in.isHeld(x.plain) && !in.isHeld(o.now()) }
	if o != nil && slices.ContainsFunc(inputsIn(x.w.Root, x.plain.inputs), isDisturbed) {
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
		if x.isPassedOver(in, o) {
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
		spare := slices.DeleteFunc(culprits(later(), works), func(in input) bool { return in.optional == "" || x.IsAuthors(in.path) })
		if len(spare) == 0 {
			return // The checks report what the API says of the author's values.
		}
		for _, in := range spare {
			x.leaveOut(in.optional, "the API refuses a made-up value")
		}
	}
}

// descending orders a list so that a server which sorts it has to change it.
func descending(list value.Value) value.Value {
	items := witness.Sorted(list)
	slices.Reverse(items)
	return value.List(items...)
}

func (x *run) leaveOut(path, why string) {
	x.First[path], x.Second[path], x.Untested[path] = value.Null, value.Null, why
}

var errorWords = regexp.MustCompile(`[\pL\d_]+`)

// blamed returns the inputs that a refusal is about, the likeliest first: those whose
// value it quotes, and then those that it names, the longest name first.
func blamed(inputs []input, values value.Value, refused *witness.Refused) []input {
	var text []string
	for _, word := range errorWords.FindAllString(strings.Join(complaints(refused.Body), " "), -1) {
		text = append(text, naming.Words(word)...)
	}
	words := "_" + strings.Join(text, "_") + "_"
	rank := func(in input) int {
		sent := values.At(in.path)
		if text := sent.Item(0).Or(sent).Text(); len(text) > 5 && mentions(value.String(strings.Join(complaints(refused.Body), " ")), text) {
			return 100 + len(text)
		}
		if name := strings.Join(naming.Words(in.WireName()), "_"); strings.Contains(words, "_"+name+"_") {
			return len(name)
		}
		return 0
	}
	named := slices.DeleteFunc(slices.Clone(inputs), func(in input) bool { return rank(in) == 0 })
	slices.SortStableFunc(named, func(a, b input) int { return rank(b) - rank(a) })
	return named
}

// complaints returns the texts of an error's body, and the keys under which it lists messages. It leaves
// out a copy of the request, which would blame every input.
func complaints(body value.Value) (texts []string) {
	if body.Kind() == value.KindString {
		return []string{body.Text()}
	}
	for _, item := range body.Items() {
		texts = append(texts, complaints(item)...)
	}
	for _, name := range body.Keys() {
		if convention.RequestCopies.Has(name) && body.Field(name).Kind() == value.KindMap {
			continue
		}
		if !slices.Contains(convention.Runtime.GenericFields, naming.Snake(name)) && !slices.Contains(convention.Runtime.ErrorFields, naming.Snake(name)) {
			texts = append(texts, name)
		}
		texts = append(texts, complaints(body.Field(name))...)
	}
	return texts
}

var (
	choices = regexp.MustCompile(`(?i)(?:one of|should be|must be|valid \w+ are|(?:allowed|valid|supported|accepted|expected)(?: \w+)?:)[:\s]*(.+)`)
	choice  = regexp.MustCompile("[\"'`]([^\"'`\\s]+)[\"'`]")
	bare    = regexp.MustCompile(`[\w.*/-]*\w`)
	numeral = regexp.MustCompile(`\b\d{1,15}\b`)
)

// alternatives returns values for an input that a refusal suggests: those that it lists, the
// bounds that it gives, and text in the formats that it names.
func alternatives(in input, refused *witness.Refused) (others []value.Value) {
	leaf, message := cmp.Or(in.Element, in.Attribute), strings.Join(complaints(refused.Body), "\n")
	var texts []string
	switch {
	case leaf.Kind == model.Bool && in.Element == nil:
		return []value.Value{value.Bool(true), value.Bool(false)}
	case leaf.Kind == model.Int64 || leaf.Kind == model.Number:
		for _, digits := range numeral.FindAllString(message, 3) {
			n, _ := strconv.ParseInt(digits, 10, 64)
			others = append(others, value.Int(n), value.Int(n+1))
		}
	case leaf.Kind == model.String && !leaf.Traits.JSON:
		if list := choices.FindStringSubmatch(message); list != nil {
			for _, found := range choice.FindAllStringSubmatch(list[1], 3) {
				texts = append(texts, found[1])
			}
			if texts == nil && strings.Contains(list[1], ",") {
				texts = bare.FindAllString(list[1], 3)
			}
		}
		texts = slices.Concat(texts, leaf.Rule.OneOf[:min(len(leaf.Rule.OneOf), 4)], sample.TextsFor(naming.Words(strings.Join(errorWords.FindAllString(message, -1), "_")), uniqueMark))
		for _, text := range texts {
			others = append(others, value.String(text))
		}
	}
	others = slices.DeleteFunc(others, func(v value.Value) bool { return leaf.Rule.Violation(v) != "" })
	for i := range others {
		if in.Kind == model.Map {
			return nil
		} else if in.Element != nil {
			others[i] = value.List(others[i])
		}
	}
	return others
}
