package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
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
	if s.prior.value.IsNull() || unsure || switched(node, sc.variant, config, s.prior) {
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
			p.writeOnly(field, s)
		}
		s.fields[child.Name] = field
		s.changed = s.changed || field.changed && (child.Action == "" || sc.viaAction)
	}
}

// writeOnly sends a value that state lacks only when its version says so.
func (p *Plan) writeOnly(s, object *step) {
	node := s.at.node
	version, priorVersion := object.config.Field(node.Version), object.prior.value.Field(node.Version)
	newVersion := s.intent == set && !version.Equal(priorVersion)
	switch {
	case !s.locked:
		s.changed = newVersion || s.intent == set && object.fresh
		p.noteAction(s)
	case !newVersion || node.OnChange == api.Ignore || priorVersion.IsNull() && p.adopts(s):
	case replaces(node):
		s.changed = true
		p.replace(object.at.field(node.Version))
	case node.OnChange == api.Refuse && !version.IsUnknown():
		p.refuseChange(s.at)
	default:
		s.changed = true // for the create-only attribute that holds it to decide
	}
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
	m := p.matchItems(s, sc.locked)
	s.items, s.origins = make([]*step, len(configs)), m.partner
	s.changed = s.prior.value.IsNull() || s.prior.value.Len() != len(configs) || !m.complete()
	edited := p.editedItems(m, s.prior.marks.echoed())
	for i, config := range configs {
		itemScope := sc
		itemScope.edited = sc.edited || edited[i]
		itemScope.unsure = sc.unsure || m.waiting[i]
		s.items[i] = p.configured(s.at.item(i), config, s.prior.item(node, m.partner[i]), twin.item(node, i), itemScope)
		s.changed = s.changed || s.items[i].changed
	}
	if s.changed || m.inOrder() {
		return
	}
	if s.changed = !p.ignoresOrder(s.at, s.prior, sc.locked); !s.changed {
		s.keepWhole(twin)
	}
}

// matchItems pairs configured elements with prior ones. Those that a second
// plan could pair otherwise stay single, and are left waiting.
func (p *Plan) matchItems(s *step, locked bool) *matching {
	configs := s.config.Each(func(item value.Value) value.Value { return withoutAliases(s.at.node.Element, item) })
	m := newMatching(s.at, configs.Items(), s.prior.value.Items())
	m.waiting = p.unsureItems(s.at, configs)
	m.byIdentity(p.known)
	if locked && !s.prior.marks.echoed() {
		m.byContent(loose)
	}
	return m
}

// unsureItems finds, in a list that holds an unknown, the elements with no key of their own.
func (p *Plan) unsureItems(list *trail, configs value.Value) []bool {
	unsure := make([]bool, configs.Len())
	if !configs.HasUnknown() {
		return unsure
	}
	keys, holders := make([]string, configs.Len()), map[string]int{}
	for i, config := range configs.Items() {
		keys[i] = p.known.keyOf(list.item(i), config)
		holders[keys[i]]++
	}
	for i, key := range keys {
		unsure[i] = key == "" || holders[key] > 1
	}
	return unsure
}

// editedItems finds the single elements whose create-only values a single prior one has.
func (p *Plan) editedItems(m *matching, echoed bool) []bool {
	edited := make([]bool, len(m.ours))
	if !m.list.node.Element.Holds(isCreateOnly) {
		return edited
	}
	kin := &matching{list: m.list, ours: m.ours, theirs: m.theirs, partner: slices.Clone(m.partner), taken: slices.Clone(m.taken)}
	fixed := p.known.createOnly(m.list)
	kin.byKey(fixed)
	if !echoed {
		kin.byKey(lens{spell: letters, sees: fixed.sees})
	}
	for i, config := range m.ours {
		edited[i] = m.partner[i] < 0 && kin.partner[i] >= 0 && !fixed.seesUnknown(m.list.item(i), config)
	}
	return edited
}

// keepWhole plans the prior value for a collection that means the same as the
// configured one but has another shape, where Terraform allows that.
func (s *step) keepWhole(twin past) {
	if twin.value.Equal(s.prior.value) {
		parts := *s
		s.value, s.fields, s.items, s.asConfigured = twin.value, nil, nil, &parts
	}
}
