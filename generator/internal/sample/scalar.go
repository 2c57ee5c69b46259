package sample

import (
	"iter"
	"math/big"
	"slices"
	"strconv"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// rounds is how many values of each sort are made up, beyond a rule's minimum.
const rounds = 8

func (m Maker) nth(p place, n int) value.Value {
	for candidate := range m.candidates(p) {
		if n == 0 {
			return candidate
		}
		n--
	}
	return value.Null
}

// candidates yields distinct valid values for a scalar, the best first.
func (m Maker) candidates(p place) iter.Seq[value.Value] {
	p = m.withMultiple(p)
	return p.valid(m.sources(p))
}

// withMultiple looks up a number's multipleOf in the spec.
func (m Maker) withMultiple(p place) place {
	if p.Source != "" && (p.Kind == model.Int64 || p.Kind == model.Number) {
		p.multipleOf = multipleOf(flat.Either(m.schemaOf(p)))
	}
	return p
}

func multipleOf(w flat.View) *big.Rat {
	for _, s := range w {
		if n, ok := new(big.Rat).SetString(s.MultipleOf.Text()); ok && n.Sign() > 0 {
			return n
		}
	}
	return nil
}

// isMultiple reports whether a text keeps to p's multipleOf.
func (p place) isMultiple(text string) bool {
	if p.multipleOf == nil {
		return true
	}
	n, ok := new(big.Rat).SetString(text)
	return !ok || n.Quo(n, p.multipleOf).IsInt()
}

func (p place) valid(sources []func() []string) iter.Seq[value.Value] {
	return func(yield func(value.Value) bool) {
		seen := map[string]bool{}
		for _, source := range sources {
			for _, text := range source() {
				v := p.parse(text)
				if v.IsNull() || seen[v.Text()] || p.rule().Violation(v) != "" || !p.isMultiple(text) {
					continue
				}
				if seen[v.Text()] = true; !yield(v) {
					return
				}
			}
		}
	}
}

// sources lists where a scalar's values come from, the best first. They are
// functions because the later ones are costly and seldom needed.
func (m Maker) sources(p place) []func() []string {
	rule := p.rule()
	documented := func() []string { return p.documented(m.Unique == "") }
	listed := func(texts ...string) func() []string { return func() []string { return texts } }
	switch {
	case p.Traits.JSON:
		return []func() []string{documented, func() []string { return m.documents(p) }}
	case len(rule.OneOf) > 0:
		return []func() []string{documented, listed(rule.OneOf...)}
	case len(p.KnownValues) > 0 && m.Unique == "" && slices.Contains(p.KnownValues, p.example().Text()):
		return []func() []string{listed(p.example().Text()), listed(p.KnownValues...)}
	case len(p.KnownValues) > 0:
		return []func() []string{listed(p.KnownValues...)} // Others are allowed, but a made-up one would be refused.
	case p.Kind == model.Bool && convention.IsSwitch(p.name):
		return []func() []string{documented, listed("true", "false")}
	case p.Kind == model.Bool:
		return []func() []string{documented, listed("false", "true")}
	case p.Kind != model.String || p.Traits.AsNumber:
		return []func() []string{documented, func() []string { return numbers(rule, p.unit(), rounds+p.spare) }}
	case p.Traits.AsBool:
		return []func() []string{documented, listed("false", "true")}
	}
	madeUp := func() []string { return m.texts(p) }
	matching := func() []string { return matches(rule, m.Unique, rounds+min(p.spare, len(readable))) }
	if m.Unique != "" && (convention.IsUniqueInput(p.name) || slices.Contains(m.Identity, p.path)) {
		return []func() []string{madeUp, matching, documented}
	}
	return []func() []string{documented, madeUp, matching}
}

// documented returns the spec's example and default, as Terraform spells them. The docs also take
// examples from replies and from whole objects. A test does not, since those often name objects that do not exist.
func (p place) documented(isForDocs bool) []string {
	var texts []string
	sources := []string{p.Example}
	if p.Traits.Encoding == "" || p.Traits.SendDefault { // The spec's default is in the encoding.
		sources = append(sources, p.Traits.Default)
	}
	if isForDocs && !p.example().IsNull() {
		sources = slices.Insert(sources, 1, p.example().String())
	}
	for _, json := range sources {
		switch v, _ := value.Parse([]byte(json)); {
		case p.Traits.JSON && !v.IsEmpty():
			texts = append(texts, v.String())
		case !p.Traits.JSON && v.Text() != "":
			texts = append(texts, v.Text())
		}
	}
	return texts
}

// parse returns text as a value of p's kind, or null.
func (p place) parse(text string) value.Value {
	switch p.Kind {
	case model.Bool:
		if text == "true" || text == "false" {
			return value.Bool(text == "true")
		}
	case model.Int64:
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return value.Int(n)
		}
	case model.Number:
		n, _ := value.Number(text)
		return n
	default:
		return value.String(text)
	}
	return value.Null
}

// anyOfKind returns some value of the right type, for an attribute whose rules no
// candidate meets.
func (p place) anyOfKind() value.Value { return p.parse("1").Or(value.Bool(false)) }

// unit returns the step between p's made-up numbers.
func (p place) unit() *big.Rat {
	if p.isMultiple("1") {
		return big.NewRat(1, 1)
	}
	return p.multipleOf
}

// numbers counts up from one unit, then inwards from the bounds, then between them.
func numbers(rule api.Rule, unit *big.Rat, each int) []string {
	var texts []string
	low, hasLow := new(big.Rat).SetString(rule.Min)
	high, hasHigh := new(big.Rat).SetString(rule.Max)
	decimals, _ := unit.FloatPrec()
	count := func(from *big.Rat, step int64) {
		nearest, _ := new(big.Rat).SetString(new(big.Rat).Quo(from, unit).FloatString(0))
		for i := range int64(each) {
			units := new(big.Rat).Add(nearest, big.NewRat(i*step, 1))
			texts = append(texts, units.Mul(units, unit).FloatString(decimals))
		}
	}
	count(unit, 1)
	if hasLow {
		count(low, 1)
	}
	if hasHigh {
		count(high, -1)
	}
	for parts := int64(2); hasLow && hasHigh && parts < rounds; parts *= 2 {
		part := new(big.Rat).Sub(high, low)
		part.Add(low, part.Quo(part, big.NewRat(parts, 1)))
		digits, _ := part.FloatPrec()
		texts = append(texts, part.FloatString(digits))
	}
	return texts
}
