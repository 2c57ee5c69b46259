package plan

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// planObject plans each attribute of an object. If the object is new, or is or may become
// another variant, nothing that the server has at its place carries over to its attributes.
func (p *Plan) planObject(s *Step, samePath record.Prior, sc scope) {
	node := s.At.Node
	config := node.WithCurrentNames(s.Config)
	sc.variant = nil
	if s.Source == Configured {
		sc.variant, _ = node.ChooseVariant(config)
	}
	undecided := variantIsUndecided(node, config)
	if s.Prior.Value.IsNull() || undecided || switchesVariant(node, sc.variant, config, s.Prior) {
		s.Changed, s.Lineage = true, NewValue
		if s.At.IsRoot() {
			s.Lineage = NewButSameResource // it keeps its id and its create-only values
		}
		sc.lineage, sc.undecided = s.Lineage, sc.undecided || undecided
	}
	s.Fields = make(map[string]*Step, len(node.Children))
	for _, child := range node.Children {
		if child.FormerNameOf != "" {
			continue // the second pass gives it the value of its current name
		}
		sc.role = node.Role(sc.variant, child.Name)
		field := p.planAttribute(s.At.Attribute(child), config.Field(child.Name), s.Prior.Attribute(child), samePath.Attribute(child), sc)
		if child.WriteOnly {
			p.planWriteOnly(field, s)
		}
		s.Fields[child.Name] = field
		// A change that the attribute's own call makes is no reason to send the object.
		s.Changed = s.Changed || field.Changed && (!hasOwnCall(child) || s.At.IsWithin(hasOwnCall))
	}
}

// planWriteOnly decides whether a write-only attribute has changed. State does not
// hold its value, so the user says so by changing the sibling that its Version names.
func (p *Plan) planWriteOnly(s, object *Step) {
	node := s.At.Node
	version, priorVersion := object.Config.Field(node.Version), object.Prior.Value.Field(node.Version)
	newVersion := s.Source == Configured && !version.Equal(priorVersion)
	switch {
	case !s.CreateOnly:
		s.Changed = newVersion || s.Source == Configured && object.Lineage != Existing // a new object around it lacks it too
		p.scheduleOwnCall(s)
	case !newVersion || node.OnChange == api.Ignore: // nothing is asked for, or changes are ignored
	case priorVersion.IsNull() && p.serverMayHaveAlready(s): // the first version after an import
	case node.OnChange == api.Replace:
		s.Changed = true
		p.requireReplacement(object.At.Field(node.Version)) // Terraform replaces only for a value that it sees change
	case node.OnChange == api.Refuse && !version.IsUnknown():
		p.refuseChange(s.At)
	default:
		s.Changed = true // the create-only attribute around it decides what that does
	}
}

// planEntries plans each entry of a map of objects.
func (p *Plan) planEntries(s *Step, samePath record.Prior, sc scope) {
	node := s.At.Node
	s.Fields = make(map[string]*Step, s.Config.Len())
	s.Changed = s.Prior.Value.IsNull()
	for key, config := range s.Config.Fields() {
		entry := p.planConfigured(s.At.Entry(key), config, s.Prior.Entry(node, key), samePath.Entry(node, key), sc)
		s.Fields[key] = entry
		s.Changed = s.Changed || entry.Changed || !s.Prior.Value.Has(key)
	}
	if s.Changed || s.Prior.Value.Len() == s.Config.Len() {
		return
	}
	// The only difference is that state has more keys.
	if s.Changed = !p.ignoresExtraKeys(s.Prior); !s.Changed {
		s.showPriorCollection(samePath)
	}
}

// planItems plans each element of a list of objects, against the prior element that it matches.
func (p *Plan) planItems(s *Step, samePath record.Prior, sc scope) {
	node, configs := s.At.Node, s.ConfiguredItems()
	undecided := p.undecidedItems(s.At, configs)
	pairs := match.New(s.At, configs, s.Prior.Value.Items())
	pairs.Exclude(undecided)
	if s.Prior.HasEcho() {
		pairs.ByKeyAndContent(p.Facts)
	} else {
		pairs.ByKeyAndContentIgnoringCase(p.Facts) // an imported list is in the server's case
	}
	if sc.createOnly && !s.Prior.HasEcho() {
		pairs.ByContent(match.Words) // an imported object must not be replaced over the server's spelling
	}
	keepsCreateOnly := p.itemsThatKeepCreateOnly(pairs, s.Prior)
	p.pairEdited(pairs)

	s.Items, s.PriorIndex = make([]*Step, len(configs)), pairs.Partner
	s.Changed = s.Prior.Value.IsNull() || s.Prior.Value.Len() != len(configs) || !pairs.AllPaired()
	for i, config := range s.Config.Items() {
		itemScope := sc
		itemScope.keepsCreateOnly = sc.keepsCreateOnly || keepsCreateOnly[i]
		itemScope.undecided = sc.undecided || undecided[i]
		s.Items[i] = p.planConfigured(s.At.Item(i), config, s.Prior.Item(node, pairs.Partner[i]), samePath.Item(node, i), itemScope)
		s.Changed = s.Changed || s.Items[i].Changed
	}
	if s.Changed || pairs.InOrder() {
		return
	}
	// The only difference is the order.
	if s.Changed = !p.comparer(sc.createOnly).ignoresOrder(s.At, s.Prior); !s.Changed {
		s.showPriorCollection(samePath)
	}
}

// pairEdited pairs the edited elements with their earlier selves, by a probable key such as a name, or by the
// values that stayed. One whose create-only values have changed cannot be the same element, however alike the two are.
func (p *Plan) pairEdited(pairs *match.Pairs) {
	edited, _ := pairs.Unpaired()
	pairs.ByEdit(p.Facts)
	createOnly := match.CreateOnly(p.Facts, pairs.List)
	for _, i := range edited {
		if their := pairs.Partner[i]; their != match.None && !createOnly.IsSubset(pairs.List.Item(i), pairs.Ours[i], pairs.Theirs[their]) {
			pairs.Unpair(i)
		}
	}
}

// undecidedItems marks the configured elements that must not be paired yet. Once
// an unknown anywhere in the list is known, its element could claim the partner
// of any other that has no unique key. The second plan would then take back an
// id that the first had shown, which Terraform rejects.
func (p *Plan) undecidedItems(list *shape.Place, configs []value.Value) []bool {
	undecided := make([]bool, len(configs))
	if !value.List(configs...).HasUnknown() {
		return undecided
	}
	keys, uses := make([]string, len(configs)), map[string]int{}
	for i, config := range configs {
		keys[i] = match.Key(p.Facts, list.Item(i), config) // from the attributes that `match:` names, and "" if unset or unknown
		uses[keys[i]]++
	}
	for i, key := range keys {
		undecided[i] = key == "" || uses[key] > 1
	}
	return undecided
}

// itemsThatKeepCreateOnly marks the unpaired configured elements whose create-only
// values an unpaired prior element has. If a disk's type is create-only, editing
// {type = "ssd", size = 1} to size = 2 must not count as asking for a new type.
func (p *Plan) itemsThatKeepCreateOnly(pairs *match.Pairs, prior record.Prior) []bool {
	keeps := make([]bool, len(pairs.Ours))
	if !pairs.List.Node.Element.Contains((*shape.Node).IsCreateOnly) {
		return keeps
	}
	createOnly := match.CreateOnly(p.Facts, pairs.List)
	setsNone := func(i int) bool { return createOnly.IsSubset(pairs.List.Item(i), pairs.Ours[i], value.Null) }
	// lacking returns the elements whose create-only values no prior element is left to give.
	lacking := func(trial *match.Pairs) (indexes []int) {
		// Undecided elements take part too. One that sets no create-only value frees its partner for one that does.
		trial.Exclude(nil)
		for i := range trial.Ours {
			if setsNone(i) {
				trial.Unpair(i)
			}
		}
		trial.ByKey(createOnly)
		if !prior.HasEcho() {
			trial.ByKey(createOnly.IgnoringCase())
		}
		indexes, _ = trial.Unpaired()
		return slices.DeleteFunc(indexes, setsNone)
	}
	// An element that sets little may have taken the only prior element with another's
	// create-only values, so the list also gets a try with no pairs to start from.
	var asksForNew []int
	if len(lacking(match.New(pairs.List, pairs.Ours, pairs.Theirs))) > 0 {
		asksForNew = lacking(pairs.Copy())
	}
	for i, config := range pairs.Ours {
		_, asks := slices.BinarySearch(asksForNew, i)
		if pairs.Partner[i] == match.None && !asks {
			keeps[i] = !setsNone(i) && !createOnly.HasUnknown(pairs.List.Item(i), config)
		}
	}
	return keeps
}

// showPriorCollection plans the prior value for a collection that means the same
// as the configured one, but has another order or more keys. Otherwise the plan
// would show a diff. Terraform allows it only if the collection has not moved.
// AsConfigured keeps the configured parts, for a request that must send them.
func (s *Step) showPriorCollection(samePath record.Prior) {
	if samePath.Value.Equal(s.Prior.Value) && s.At.Node.CanPlanPrior(samePath.Value, s.Config) {
		asConfigured := *s
		s.keepPrior(samePath.Value)
		s.AsConfigured = &asConfigured
	}
}
