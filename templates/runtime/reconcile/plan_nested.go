package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func (p *Plan) object(s *step, twin past, sc scope) {
	node := s.at.node
	config := withoutAliases(node, s.config)
	sc.variant = nil
	if s.intent == set {
		sc.variant, _ = node.Choose(config)
	}
	unsure := variantInDoubt(node, config)
	if s.prior.value.IsNull() || unsure || switched(node, sc.variant, s.prior) {
		s.changed, s.fresh = true, true
		sc.fresh, sc.keepIDs, sc.unsure = true, s.at.isRoot(), sc.unsure || unsure
	}
	s.fields = make(map[string]*step, len(node.Children))
	for _, child := range node.Children {
		if child.AliasOf != "" {
			continue
		}
		sc.role = node.Role(sc.variant, child.Name)
		field := p.attribute(s.at.attribute(child), config.Field(child.Name), s.prior.attribute(child), twin.attribute(child), sc)
		if child.WriteOnly {
			p.writeOnly(field, !config.Field(child.Version).Equal(s.prior.value.Field(child.Version)) || s.fresh)
		}
		s.fields[child.Name] = field
		s.changed = s.changed || field.changed && (child.Action == "" || sc.viaAction)
	}
}

// writeOnly sends a value that state lacks only when its version says so.
func (p *Plan) writeOnly(s *step, newVersion bool) {
	s.changed = newVersion && s.intent == set && (!s.locked || !p.adopts(s))
	switch node := s.at.node; {
	case !s.changed:
	case s.locked && replaces(node):
		p.replace(s.at.parent.attribute(s.at.parent.node.Child(node.Version)))
	case node.Action != "" && (!p.creates() || node.UpdateOnly):
		p.actions[node.Action] = true
	}
}

// variantInDoubt reports whether an unknown value could yet change which variant an object is.
func variantInDoubt(node *shape.Node, config value.Value) bool {
	var possible []*api.Variant
	for i := range node.Variants {
		if shape.Selects(&node.Variants[i], config) {
			possible = append(possible, &node.Variants[i])
		}
	}
	return len(possible) > 1 && slices.ContainsFunc(node.Children, func(child *shape.Node) bool {
		return config.Field(child.Name).IsUnknown() && slices.ContainsFunc(possible, func(variant *api.Variant) bool {
			_, ruled := variant.Rules[child.Name]
			return ruled || variant.When[child.Name] != nil || node.Role(variant, child.Name) != shape.Input ||
				slices.Contains(variant.Required, child.Name) != slices.Contains(possible[0].Required, child.Name)
		})
	})
}

// switched reports whether an existing object was another variant.
func switched(node *shape.Node, variant *api.Variant, prior past) bool {
	if variant == nil {
		return false
	}
	return slices.ContainsFunc(node.Children, func(child *shape.Node) bool {
		was := prior.attribute(child)
		if texts := variant.When[child.Name]; texts != nil && was.value.IsScalar() {
			return !slices.ContainsFunc(texts, func(text string) bool { return sameLetters(text, was.value.Text()) })
		}
		return node.Role(variant, child.Name) == shape.Foreign && was.marks.configured() && !was.value.IsNull()
	})
}

func (p *Plan) entries(s *step, twin past, sc scope) {
	node := s.at.node
	sc.inList = sc.inList || node.Key != ""
	s.fields = make(map[string]*step, s.config.Len())
	s.changed = s.prior.value.IsNull()
	for key, config := range s.config.Fields() {
		entry := p.configured(s.at.entry(key), config, s.prior.entry(node, key), twin.entry(node, key), sc)
		s.fields[key] = entry
		s.changed = s.changed || entry.changed || !s.prior.value.Has(key)
	}
	if s.changed || s.prior.value.Len() == s.config.Len() {
		return
	}
	if s.changed = !p.ignoresExtraKeys(s.prior); !s.changed {
		s.keepWhole(twin)
	}
}

func (p *Plan) items(s *step, twin past, sc scope) {
	node, configs := s.at.node, s.config.Items()
	sc.inList = true
	m, unsure := p.matchItems(s, sc.locked)
	s.items, s.origins = make([]*step, len(configs)), m.partner
	s.changed = s.prior.value.IsNull() || s.prior.value.Len() != len(configs) || !m.complete()
	for i, config := range configs {
		itemScope := sc
		itemScope.unsure = sc.unsure || unsure[i]
		s.items[i] = p.configured(s.at.item(i), config, s.prior.item(node, m.partner[i]), twin.item(node, i), itemScope)
		s.changed = s.changed || s.items[i].changed
	}
	if s.changed || m.inOrder() {
		return
	}
	if s.changed = !p.ignoresOrder(s.at, s.prior); !s.changed {
		s.keepWhole(twin)
	}
}

// matchItems pairs configured elements with prior ones. Those that a second
// plan could pair otherwise stay single, and are unsure.
func (p *Plan) matchItems(s *step, locked bool) (m *matching, unsure []bool) {
	node := s.at.node
	configs := slices.Clone(s.config.Items())
	unsure = make([]bool, len(configs))
	anyUnknown := s.config.HasUnknown()
	for i, config := range configs {
		configs[i] = withoutAliases(node.Element, config)
		unsure[i] = anyUnknown && !hasKnownKey(node, config)
	}
	if !slices.Contains(unsure, false) {
		return newMatching(s.at, configs, nil), unsure
	}
	m = matchByContent(p.known, s.at, configs, s.prior.value.Items())
	if locked && !s.prior.marks.echoed() {
		m.byContent(loose)
	}
	for i := range unsure {
		if unsure[i] && m.partner[i] >= 0 {
			m.unpair(i)
		}
	}
	return m, unsure
}

func hasKnownKey(list *shape.Node, item value.Value) bool {
	return slices.ContainsFunc(list.Match, func(name string) bool { return item.At(name).IsScalar() }) &&
		!slices.ContainsFunc(list.Match, func(name string) bool { return item.At(name).HasUnknown() })
}

// keepWhole plans the prior value for a collection that means the same as the
// configured one but has another shape, where Terraform allows that.
func (s *step) keepWhole(twin past) {
	if twin.value.Equal(s.prior.value) {
		s.value, s.fields, s.items = twin.value, nil, nil
	}
}
