package checks

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// sampler picks the inputs of a new object.
type sampler func(sample.Maker, *model.Attribute) value.Value

// create makes an object for a check, checks the plan after it, and reports
// whether there is an object.
func (s *script) create(check report.Name, in *instance, pick sampler) bool {
	if s.ctx.Err() != nil {
		return false
	}
	inputs := s.accepted(s.rehearsed, in, pick)
	_, findings := in.apply(inputs)
	if !s.record(check, in.withAttempt(findings, "", inputs, "if a value is at fault, give a better one, or null, under verify.values")) {
		return false
	}
	s.record(check, in.checkDerived())
	s.record(report.Plan, in.checkEmptyPlan())
	return true
}

// checkUnknown creates an object whose every scalar is unknown in the plan, and
// then one whose objects and collections are.
func (s *script) checkUnknown(pick sampler) {
	isTopLevelContainer := func(a *model.Attribute) bool {
		return !isScalar(a) && a.Mode != model.Computed && slices.Contains(s.fixture.Root.Attributes, a)
	}
	if s.start(report.Unknown) && slices.ContainsFunc(s.fixture.Root.Attributes, isTopLevelContainer) {
		in, _ := s.createWithUnknown(pick, isTopLevelContainer)
		in.destroy()
	}
	if in, created := s.createWithUnknown(pick, isScalar); created {
		s.checkGone(in)
	}
}

func (s *script) createWithUnknown(pick sampler, isUnknown func(*model.Attribute) bool) (*instance, bool) {
	in := s.instance(s.fixture)
	in.writer.Wrap = func(a *model.Attribute, expression hclwrite.Tokens) hclwrite.Tokens {
		if isUnknown(a) {
			return in.UnknownUntilApply(expression)
		}
		return expression
	}
	return in, s.create(report.Unknown, in, pick)
}
