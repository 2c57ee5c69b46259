package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Adopt makes the plan agree with the one that Terraform showed. They differ
// after a plan hook, and under ignore_changes, which Terraform applies to the
// configuration that it plans but not to the one that it hands to apply. An
// unknown is left to the server, and any other new input counts as configured.
func (p *Plan) Adopt(shown value.Value) {
	if p.Value.Equal(shown) {
		return
	}
	*p = *p.resource.NewPlan(configBehind(p.resource.Shape, p.root.config, p.Value, shown), p.prior)
	p.root.adopt(shown)
	p.Value = shown
}

// configBehind returns a configuration that plans to shown, given one that plans to own.
func configBehind(node *shape.Node, config, own, shown value.Value) value.Value {
	if !departs(node, own, shown) {
		return config
	}
	if !node.IsNested() || shown.IsNull() || config.Kind() != shown.Kind() || node.IsSequence() && config.Len() != shown.Len() {
		return withoutUnknowns(shown)
	}
	if node.IsSequence() {
		items := make([]value.Value, shown.Len())
		for i, item := range shown.Items() {
			items[i] = configBehind(node.Element, config.Item(i), own.Item(i), item)
		}
		return value.List(items...)
	}
	config = withoutAliases(node, config)
	fields := make(map[string]value.Value, shown.Len())
	for name, field := range shown.Fields() {
		fields[name] = configBehind(node.Field(name), config.Field(name), own.Field(name), field)
	}
	return value.Map(fields)
}

// departs reports whether shown knows anything about an input that own does not say.
func departs(node *shape.Node, own, shown value.Value) bool {
	switch {
	case shown.IsUnknown() || node.IsOutput() || node.AliasOf != "":
		return false
	case !node.IsNested():
		return !own.Equal(shown)
	case own.Kind() != shown.Kind() || node.IsCollection() && own.Len() != shown.Len():
		return true
	}
	for i, item := range shown.Items() {
		if departs(node.Element, own.Item(i), item) {
			return true
		}
	}
	for name, field := range shown.Fields() {
		if departs(node.Field(name), own.Field(name), field) {
			return true
		}
	}
	return false
}

func withoutUnknowns(v value.Value) value.Value {
	if v.IsUnknown() {
		return value.Null
	}
	return v.Each(withoutUnknowns)
}

// adopt takes the values that no configuration can give: outputs, nulls and unknowns.
func (s *step) adopt(shown value.Value) {
	switch {
	case s.value.Equal(shown):
	case s.fields != nil && shown.Kind() == value.KindMap:
		for name, field := range s.fields {
			field.adopt(shown.Field(name))
		}
	case s.items != nil && shown.Kind() == value.KindList && shown.Len() == len(s.items):
		for i, item := range s.items {
			item.adopt(shown.Item(i))
		}
	default:
		s.fields, s.items = nil, nil
	}
	s.value = shown
}
