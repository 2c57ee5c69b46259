package checks

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/shape"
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
	inputs := pick(s.maker(in, s.fixture.values, in.name), s.fixture.Root)
	_, findings := in.apply(inputs)
	if !s.record(check, in.withAttempt(findings, "", inputs, "if a value is at fault, give a better one, or null, under verify.values")) {
		return false
	}
	s.observed.Created(inputs, in.State(), in.remote)
	s.record(report.Plan, in.checkEmptyPlan())
	return true
}

// rereads is how often observeOrder reads. A server that shuffles a list of two
// elements goes unnoticed once in 2^24 runs.
const rereads = 24

// observeOrder reads an object repeatedly, to learn whether a real API returns one
// of its lists in a different order each time.
func (s *script) observeOrder(in *instance) {
	hasList := false
	in.api.Root.Visit(in.remote, nil, func(node *shape.Node, v value.Value, _ shape.Path) {
		hasList = hasList || node.Kind == shape.List && !node.Unordered && v.Len() > 1
	})
	for first, i := in.remote, 0; hasList && s.Real && i < rereads && s.ctx.Err() == nil; i++ {
		if !s.record(report.Plan, in.readRemote()) {
			return
		}
		s.observed.Reread(first, in.remote)
	}
}

// checkUnknown creates an object whose every scalar is unknown in the plan, and
// then one whose objects and collections are.
func (s *script) checkUnknown(pick sampler) {
	isScalar := func(a *model.Attribute) bool { return a.Kind != model.Object && a.Element == nil }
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
