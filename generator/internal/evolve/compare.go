package evolve

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/naming"
)

// CompareAndInherit returns what changed since the previous lock, and completes l with
// that lock's history. A resource whose stored state must change gets a new schema
// version and the steps that lead to it. With no previous lock, nothing has changed.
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
		settings.block(loadable(previous.Settings, l.Settings), l.Settings)
		if settings.knowsBehaviour && !settings.adopted {
			settings.runtime(previous.Runtime, l.Runtime)
		}
	}
	changes := slices.Concat(
		settings.changes,
		l.compareBlocks(previous, Resource, resourceAdded, resourceRemoved),
		l.compareBlocks(previous, DataSource, dataSourceAdded, dataSourceRemoved),
		l.compareBlocks(previous, Ephemeral, ephemeralAdded, ephemeralRemoved),
		l.compareBlocks(previous, Action, actionAdded, actionRemoved),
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

// origin returns the name that b has in an earlier lock, or "". That is its own name
// or one of its `was:`. The lock can have both, when init generated acme_disk and the
// author then adopted acme_volume as its old name. The adopted block wins then, unless
// the other has upgrades, since it is the one whose state users have.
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

// retire keeps removed resources in the lock, and gives its history back to one that
// returns. Without that it would start again at version 0, and Terraform would refuse
// the state that users still have.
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

// blocks returns those of one kind.
func (l *Lock) blocks(kind Kind) map[string]*Block {
	switch kind {
	case Resource:
		return l.Resources
	case DataSource:
		return l.DataSources
	case Action:
		return l.Actions
	}
	return l.Ephemerals
}

// loadable returns the earlier settings, unless Terraform refused to load a provider
// that had them. Nobody has configured such a provider, so no change can break them.
func loadable(before, now *Block) *Block {
	if !slices.ContainsFunc(naming.RefusedSettings, func(name string) bool { return before.Attributes[name] != nil }) {
		return before
	}
	same := *before
	same.Attributes = now.Attributes
	return &same
}
