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
	inputs := pick(s.maker(in, s.recipe.values, in.name), s.recipe.Root)
	_, findings := in.apply(inputs)
	if !s.record(check, in.blame(findings, "", inputs, "if a value is at fault, give a better one, or null, under verify.values")) {
		return false
	}
	s.notes.Created(inputs, in.State(), in.remote)
	s.record(report.Plan, in.settled())
	return true
}

// rereads makes a shuffle of two elements very likely to show.
const rereads = 24

// watchOrder reads an object again and again, if it has a list that may be shuffled.
func (s *script) watchOrder(in *instance) {
	hasList := false
	in.api.Root.Visit(in.remote, nil, func(node *shape.Node, v value.Value, _ shape.Path) {
		hasList = hasList || node.Kind == shape.List && !node.Unordered && v.Len() > 1
	})
	for first, i := in.remote, 0; hasList && s.Real && i < rereads && s.ctx.Err() == nil; i++ {
		if !s.record(report.Plan, in.mustRead()) {
			return
		}
		s.notes.Reread(first, in.remote)
	}
}

// checkUnknown creates an object whose every scalar is unknown in the plan, and
// then one whose objects and collections are.
func (s *script) checkUnknown(pick sampler) {
	isScalar := func(a *model.Attribute) bool { return a.Kind != model.Object && a.Element == nil }
	isWhole := func(a *model.Attribute) bool {
		return !isScalar(a) && a.Mode != model.Computed && slices.Contains(s.recipe.Root.Attributes, a)
	}
	if s.start(report.Unknown) && slices.ContainsFunc(s.recipe.Root.Attributes, isWhole) {
		in, _ := s.createLate(pick, isWhole)
		s.discard(in)
	}
	if in, created := s.createLate(pick, isScalar); created {
		s.checkGone(in)
	}
}

func (s *script) createLate(pick sampler, isLate func(*model.Attribute) bool) (*instance, bool) {
	in := s.instance(s.recipe)
	in.writer.Wrap = func(a *model.Attribute, expression hclwrite.Tokens) hclwrite.Tokens {
		if isLate(a) {
			return in.Late(expression)
		}
		return expression
	}
	return in, s.create(report.Unknown, in, pick)
}
