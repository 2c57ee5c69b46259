package learn

import (
	"cmp"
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

var errorWords = regexp.MustCompile(`[\pL\d_]+`)

// blamed returns the inputs that a refusal is about, the likeliest first: those whose
// value it quotes, and then those that it names, the longest name first.
func blamed(inputs []input, values value.Value, refused *witness.Refused) []input {
	var text []string
	for _, word := range errorWords.FindAllString(errorText(refused.Body), -1) {
		text = append(text, naming.Words(word)...)
	}
	words := "_" + strings.Join(text, "_") + "_"
	rank := func(in input) int {
		sent := values.At(in.path)
		if text := sent.Item(0).Or(sent).Text(); len(text) > 5 && mentions(value.String(errorText(refused.Body)), text) {
			return 100 + len(text)
		}
		field := in.WireName()
		if path := in.WirePath(); in.Traits.Flattened {
			field = path[len(path)-1]
		}
		if name := strings.Join(naming.Words(field), "_"); strings.Contains(words, "_"+name+"_") {
			return len(name)
		}
		return 0
	}
	named := slices.DeleteFunc(slices.Clone(inputs), func(in input) bool { return rank(in) == 0 })
	slices.SortStableFunc(named, func(a, b input) int { return rank(b) - rank(a) })
	return named
}

// errorText returns all that an error's body says, on one line.
func errorText(body value.Value) string { return strings.Join(errorTexts(body), " ") }

// errorTexts returns the texts of an error's body, and the keys under which it lists messages. It leaves
// out a copy of the request, which would blame every input.
func errorTexts(body value.Value) (texts []string) {
	if body.Kind() == value.KindString {
		return []string{body.Text()}
	}
	for _, item := range body.Items() {
		texts = append(texts, errorTexts(item)...)
	}
	for _, name := range body.Keys() {
		if convention.RequestCopies.Has(name) && body.Field(name).Kind() == value.KindMap {
			continue
		}
		if !slices.Contains(convention.Runtime.GenericFields, naming.Snake(name)) && !slices.Contains(convention.Runtime.ErrorFields, naming.Snake(name)) {
			texts = append(texts, name)
		}
		texts = append(texts, errorTexts(body.Field(name))...)
	}
	return texts
}

// alternatives returns values for an input that a refusal suggests: those that it lists, the
// bounds that it gives, and text in the formats that it names. A name always keeps the run's mark.
func (x *run) alternatives(in input, refused *witness.Refused) (others []value.Value) {
	leaf, message := cmp.Or(in.Element, in.Attribute), strings.Join(errorTexts(refused.Body), "\n")
	switch {
	case leaf.Kind == model.Bool && in.Element == nil:
		return []value.Value{value.Bool(true), value.Bool(false)}
	case leaf.Kind == model.Int64 || leaf.Kind == model.Number:
		for _, digits := range convention.BoundsInError(message, 3) {
			n, _ := strconv.ParseInt(digits, 10, 64)
			others = append(others, value.Int(n), value.Int(n+1))
		}
	case leaf.Kind == model.String && !leaf.Traits.JSON:
		formats := sample.TextsFor(naming.Words(strings.Join(errorWords.FindAllString(message, -1), "_")), uniqueMark)
		for _, text := range slices.Concat(convention.ChoicesInError(message, 3), leaf.Rule.OneOf[:min(len(leaf.Rule.OneOf), 4)], formats) {
			others = append(others, value.String(text))
		}
	}
	isName := in.Kind == model.String && len(in.Rule.OneOf) == 0 &&
		(convention.OwnNames.With(convention.OtherOwnNames...).Has(in.path) || slices.Contains(x.w.API.Address(), in.path))
	others = slices.DeleteFunc(others, func(v value.Value) bool { return leaf.Rule.Violation(v) != "" || isName && !mentions(v, uniqueMark) })
	for i := range others {
		if in.Kind == model.Map {
			return nil
		} else if in.Element != nil {
			others[i] = value.List(others[i])
		}
	}
	return others
}
