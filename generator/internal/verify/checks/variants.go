package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// MaxVariantObjects bounds the objects that are made for the variants of one resource.
const MaxVariantObjects = 32

// HasVariants reports whether the resource has a union among its inputs.
func (r *Fixture) HasVariants() bool {
	choices, _ := sample.Maker{}.Choices(r.Root, value.Null)
	return len(choices) > 0
}

// checkVariants creates, plans and destroys each variant that the inputs which were tried lack.
func (s *script) checkVariants(tried value.Value) {
	check := s.result.Check(report.Variants)
	choices, ruledOut := s.maker(&instance{fixture: s.fixture}, s.fixture.values, s.Prefix).Choices(s.fixture.Root, tried)
	if check.IsNotApplicable = len(choices)+len(ruledOut) == 0; check.IsNotApplicable || !s.start(report.Variants) {
		return
	}
	if len(ruledOut) > 0 {
		check.AddReason("verify.values, or an id that verify cannot make up, rules out " + strings.Join(ruledOut, "; "))
	}
	if more := len(choices) - MaxVariantObjects; more > 0 {
		choices = choices[:MaxVariantObjects]
		check.AddReason(fmt.Sprintf("the variants need %d more objects than the %d that verify makes", more, MaxVariantObjects))
	}

	for group := range slices.Chunk(choices, s.atOnce()) {
		if s.ctx.Err() != nil {
			return
		}
		var steps []func() []report.Finding
		for _, choice := range group {
			in := s.instance(s.fixture)
			maker := s.maker(in, s.fixture.values, in.name)
			maker.Choice = choice
			steps = append(steps, func() []report.Finding {
				findings := in.tryOnce(maker.Required(s.fixture.Root), choice.Describe(s.fixture.Root))
				if lacking := s.fixture.omittedFrom(choice); in.first.IsNull() && lacking != "" {
					// On a real API only one runs at a time.
					check.AddReason(choice.Describe(s.fixture.Root) + " is refused without " + lacking)
					return nil
				}
				return findings
			})
		}
		s.record(report.Variants, s.together(steps))
	}
}

// atOnce returns how many further objects may exist together, and so share Terraform commands. A real API may refuse a second one with the same values.
func (s *script) atOnce() int {
	if s.Real || s.fixture.IsSingleton || s.fixture.MayExist() || slices.ContainsFunc(s.fixture.API.Identity, s.fixture.hasOneValue) {
		return 1
	}
	return MaxVariantObjects
}

// omittedFrom returns an input that only some variants take, and that a choice goes without since it would name another object.
func (r *Fixture) omittedFrom(choice sample.Choice) (omitted string) {
	r.Root.Walk(func(path string, union *model.Attribute) {
		if i, isChosen := choice[path]; isChosen && i < len(union.Traits.Variants) {
			for _, a := range union.Attributes {
				if at := childPath(path, a.Name); slices.Contains(r.omitted, at) && union.Traits.Variants[i].Takes(a.Name) {
					omitted = at
				}
			}
		}
	})
	return omitted
}

// hasOneValue reports whether the own part of an identity is the same in each object that is made.
func (r *Fixture) hasOneValue(path string) bool {
	a := r.Root.Find(path)
	isUnique := a.Mode == model.Computed || slices.Contains(r.example.names, path) ||
		!r.isSet(path) && sample.CanMark(a, value.String("a")) || strings.Contains(r.values[path].String(), "{unique}")
	return path == r.API.Identity[len(r.API.Identity)-1] && !isUnique
}

// tryOnce creates, plans and destroys an object. what says how it differs from the others.
func (in *instance) tryOnce(inputs value.Value, what string) []report.Finding {
	_, findings := in.apply(inputs)
	findings = in.withAttempt(findings, "", inputs, "if a value is at fault, give a better one under verify.values; a value there that selects a variant leaves the others out")
	if len(findings) == 0 {
		findings = in.checkEmptyPlan()
	}
	return prefixed("with "+what, append(findings, in.destroy()...))
}

// together runs steps that share their Terraform commands. Each may touch only its own instance.
func (s *script) together(steps []func() []report.Finding) []report.Finding {
	findings := make([][]report.Finding, len(steps))
	s.Pool.Fork(len(steps), func(i int) { findings[i] = steps[i]() })
	return slices.Concat(findings...)
}
