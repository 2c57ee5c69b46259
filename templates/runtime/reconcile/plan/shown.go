package plan

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// AsShown returns a plan that agrees with the planned value which Terraform
// showed the user, and now hands to apply.
//
// Planning again can give another value in two cases. A plan hook may have edited
// the plan. Or the resource has ignore_changes, which Terraform applies to the
// configuration that it plans but not to the one that it hands to apply. Without
// this step, apply would send the very change that the user asked to ignore.
func (p *Plan) AsShown(shown value.Value) *Plan {
	if p.Value.Equal(shown) {
		return p
	}
	agreed := New(p.Resource, configFor(p.Resource.Shape, p.Root.Config, p.Value, shown), p.Prior)
	agreed.Root.overwrite(shown)
	agreed.Value = shown
	return agreed
}

// configFor returns a configuration that plans to shown, given one that plans to
// planned. Where the two differ, the shown input counts as configured, and an
// unknown one is left to the server.
func configFor(node *shape.Node, config, planned, shown value.Value) value.Value {
	if !inputsDiffer(node, planned, shown) {
		return config
	}
	partsLineUp := node.IsNested() && !shown.IsNull() && config.Kind() == shown.Kind() && (!node.IsSequence() || config.Len() == shown.Len())
	if !partsLineUp {
		return shown.WithoutUnknowns()
	}
	if node.IsSequence() {
		items := make([]value.Value, shown.Len())
		for i, item := range shown.Items() {
			items[i] = configFor(node.Element, config.Item(i), planned.Item(i), item)
		}
		return value.List(items...)
	}
	config = node.WithCurrentNames(config)
	fields := make(map[string]value.Value, shown.Len())
	for name, field := range shown.Fields() {
		fields[name] = configFor(node.Field(name), config.Field(name), planned.Field(name), field)
	}
	return value.Map(fields)
}

// inputsDiffer reports whether any input that is known in shown has another
// value in planned. If none has, the configuration needs no change there.
func inputsDiffer(node *shape.Node, planned, shown value.Value) bool {
	switch {
	case shown.IsUnknown() || node.IsOutput() || node.FormerNameOf != "":
		return false
	case !node.IsNested():
		return !planned.Equal(shown)
	case planned.Kind() != shown.Kind() || node.IsCollection() && planned.Len() != shown.Len():
		return true
	}
	for i, item := range shown.Items() {
		if inputsDiffer(node.Element, planned.Item(i), item) {
			return true
		}
	}
	for name, field := range shown.Fields() {
		if inputsDiffer(node.Field(name), planned.Field(name), field) {
			return true
		}
	}
	return false
}

// overwrite gives a step and its parts the shown values. It covers what no
// configuration can bring about, such as an output that a hook made unknown.
func (s *Step) overwrite(shown value.Value) {
	switch {
	case s.Value.Equal(shown):
	case s.Fields != nil && shown.Kind() == value.KindMap:
		for name, field := range s.Fields {
			field.overwrite(shown.Field(name))
		}
	case s.Items != nil && shown.Kind() == value.KindList && shown.Len() == len(s.Items):
		for i, item := range s.Items {
			item.overwrite(shown.Item(i))
		}
	default:
		s.Fields, s.Items = nil, nil // the shown value has other parts, so it is taken as a whole
	}
	s.Value = shown
}
