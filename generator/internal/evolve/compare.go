package evolve

import (
	"maps"
	"slices"
)

// CompareAndInherit makes l the successor of previous, and returns what changed. l takes
// over the history, and gains a schema version and its upgrade steps wherever
// stored state must change. With no previous lock, nothing has changed.
func (l *Lock) CompareAndInherit(previous *Lock) []Change {
	l.trustUncheckedWas(previous)
	if previous == nil {
		return nil
	}
	l.Accepted = slices.Clone(previous.Accepted)
	settings := comparison{kind: Provider, name: l.Provider, knowsBehaviour: previous.RecordsBehaviour()}
	if previous.Provider != l.Provider {
		settings.report(providerRenamed, "", "was %s; every type name and environment variable changes with it", previous.Provider)
	}
	if previous.Settings != nil {
		settings.block(previous.Settings, l.Settings)
		if settings.knowsBehaviour && !settings.adopted {
			settings.runtime(previous.Runtime, l.Runtime)
		}
	}
	changes := slices.Concat(
		settings.changes,
		l.compareBlocks(previous, Resource, resourceAdded, resourceRemoved),
		l.compareBlocks(previous, DataSource, dataSourceAdded, dataSourceRemoved),
		l.compareBlocks(previous, Ephemeral, ephemeralAdded, ephemeralRemoved),
	)
	l.retire(previous)
	return changes
}

func (l *Lock) compareBlocks(previous *Lock, kind Kind, added, removed Rule) []Change {
	before, after := previous.blocks(kind), l.blocks(kind)
	var changes []Change
	gone := maps.Clone(before)
	for _, name := range sortedKeys(after) {
		c := comparison{kind: kind, name: l.typeName(name), knowsBehaviour: previous.RecordsBehaviour()}
		origin := after[name].origin(name, before)
		switch {
		case origin == name:
		case origin == "" || after[origin] != nil:
			c.report(added, "", "new")
		default:
			c.report(resourceRenamed, "", "was %s", l.typeName(origin)).State = "a moved block carries it over"
		}
		if origin != "" {
			c.block(before[origin], after[name])
			delete(gone, origin)
			delete(gone, name)
		}
		changes = append(changes, c.changes...)
	}
	for _, name := range sortedKeys(gone) {
		c := comparison{kind: kind, name: l.typeName(name)}
		if change := c.report(removed, "", "gone"); kind == Resource {
			change.State = "users must take it out of their state first"
		}
		changes = append(changes, c.changes...)
	}
	return changes
}

// origin returns the name under which an earlier lock holds b, or "". An adopted
// block comes before one with no history: users have its state, and init made the other.
func (b *Block) origin(name string, before map[string]*Block) string {
	origin := ""
	for _, candidate := range append([]string{name}, b.Was...) {
		switch block := before[candidate]; {
		case block == nil:
		case block.Adopted && (origin == "" || len(before[origin].Upgrades) == 0):
			return candidate
		case origin == "":
			origin = candidate
		}
	}
	return origin
}

// retire keeps the history of removed resources, and hands it back to those that return.
func (l *Lock) retire(previous *Lock) {
	l.Retired = map[string]*Block{}
	maps.Copy(l.Retired, previous.Retired)
	maps.Copy(l.Retired, previous.Resources)
	for name, block := range l.Resources {
		if origin := block.origin(name, previous.Retired); origin != "" && block.origin(name, previous.Resources) == "" {
			returned := comparison{kind: Resource}
			returned.block(previous.Retired[origin], block)
		}
		for _, known := range append([]string{name}, block.Was...) {
			delete(l.Retired, known)
		}
	}
}

func (l *Lock) typeName(name string) string { return l.Provider + "_" + name }

// blocks returns the resources, the data sources or the ephemeral resources.
func (l *Lock) blocks(kind Kind) map[string]*Block {
	switch kind {
	case Resource:
		return l.Resources
	case DataSource:
		return l.DataSources
	}
	return l.Ephemerals
}
