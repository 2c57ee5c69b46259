package evolve

import "slices"

// combinations reports a conflicts_with or an exactly_one_of that refuses a configuration which passed. origins maps each attribute
// of the object to the one that it was. A conflict with a new attribute refuses none, since nobody has set that.
func (c *comparison) combinations(path string, before, after *node, origins map[*node]*node) {
	if c.adopted { // A schema dump shows no validators.
		return
	}
	for _, next := range after.children {
		for _, name := range next.excluded() {
			a, b := origins[next], origins[after.child(name)]
			if a != nil && b != nil && a != b && a.input && b.input && !slices.Contains(a.excluded(), b.name) && !slices.Contains(b.excluded(), a.name) {
				c.report(validatorTightened, join(path, next.name), "can no longer be set together with %s", name)
			}
		}
		group := next.names("exactly_one_of")
		if len(group) == 0 {
			continue
		}
		var oldNames []string
		for _, name := range group {
			if old := origins[after.child(name)]; old != nil {
				oldNames = append(oldNames, old.name)
			}
		}
		wasNeeded := slices.ContainsFunc(before.children, func(old *node) bool {
			oldGroup := old.names("exactly_one_of")
			return old.Mode == required && slices.Contains(oldNames, old.name) || len(oldGroup) > 0 && len(missing(oldGroup, oldNames)) == 0
		})
		if before.input && !wasNeeded && !c.hasReported(join(path, next.name), validatorTightened) {
			c.report(validatorTightened, join(path, next.name), "one of %s must now be set", listed(group))
		}
	}
}

// excluded returns the siblings that an attribute's own traits say cannot be set beside it.
func (n *node) excluded() []string {
	return slices.Concat(n.names("conflicts_with"), n.names("exactly_one_of"))
}

// names returns the names that one of an attribute's traits lists.
func (n *node) names(trait string) (names []string) {
	for _, name := range n.Traits.Field(trait).Items() {
		names = append(names, name.Text())
	}
	return names
}
