package evolve

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
)

// UnknownWas is a `was:` that gives a name which no lock has had.
type UnknownWas struct {
	Kind Kind
	Name string
	Err  error
}

// CheckWas finds each `was:` that names nothing in the previous lock. A misspelled one
// would silently drop the state that it was meant to carry over. Call it after
// CompareAndInherit, which records the names that were found, so they stay valid in
// later runs.
func (l *Lock) CheckWas(previous *Lock, cfg *config.Config) []UnknownWas {
	if previous == nil {
		return nil
	}
	var unknown []UnknownWas
	add := func(kind Kind, name string, errs []error) {
		for _, err := range errs {
			unknown = append(unknown, UnknownWas{kind, l.typeName(name), err})
		}
	}
	for _, name := range sortedKeys(l.Resources) {
		block := l.Resources[name]
		add(Resource, name, previous.checkResourceWas(cfg.Resources[name]))
		add(Resource, name, block.checkAttributeWas(&cfg.Resources[name].Block, previous.Resources[block.origin(name, previous.Resources)]))
	}
	for _, name := range sortedKeys(l.DataSources) {
		add(DataSource, name, l.DataSources[name].checkAttributeWas(&cfg.DataSources[name].Block, previous.DataSources[name]))
	}
	for _, name := range sortedKeys(l.Actions) {
		add(Action, name, l.Actions[name].checkAttributeWas(&cfg.Actions[name].Block, previous.Actions[name]))
	}
	for _, name := range sortedKeys(l.Ephemerals) {
		add(Ephemeral, name, l.Ephemerals[name].checkAttributeWas(&cfg.Ephemerals[name].Block, previous.Ephemerals[name]))
	}
	return unknown
}

func (l *Lock) checkResourceWas(entry *config.Resource) (errs []error) {
	if len(entry.Was) == 0 {
		return nil
	}
	var known []string
	for _, blocks := range []map[string]*Block{l.Resources, l.Retired} {
		for name, block := range blocks {
			known = append(append(known, name), block.Was...)
		}
	}
	for _, oldName := range missing(entry.Was, known) {
		errs = append(errs, entry.At("was").Errorf("`was: %s` names no resource that %s has had", oldName, LockFile).
			WithFix("give the name without the provider's prefix; for a hand-written resource, run providergen adopt first").
			Suggest(oldName, missing(known, []string{entry.Name})))
	}
	return errs
}

// checkAttributeWas accepts a `was:` if any attribute that has it had that name, since
// one override can reach more than one attribute. For a new block, before is nil.
func (b *Block) checkAttributeWas(entry *config.Block, before *Block) (errs []error) {
	for _, key := range sortedKeys(entry.Attributes) {
		override := entry.Attributes[key]
		if override.Was == "" {
			continue
		}
		isConfigured, confirmed := false, false
		for attribute := range maps.Values(b.Attributes) {
			if attribute.configuredWas == override.Was {
				isConfigured, confirmed = true, confirmed || slices.Contains(attribute.Was, override.Was)
			}
		}
		if isConfigured && !confirmed {
			errs = append(errs, unknownWasError(override, key, b.lostNames(before)))
		}
	}
	return errs
}

func unknownWasError(override *config.Attribute, key string, lost []string) *fault.Error {
	return override.At("was").Errorf("`was: %s` names nothing that %s has had in place of %s", override.Was, LockFile, key).
		WithFix("give the old Terraform name, without its parents; if you generated the rename without it, restore the lock from git first").
		Suggest(override.Was, missing(lost, []string{override.Was}))
}

// lostNames returns the names of the attributes that before has and b lacks.
func (b *Block) lostNames(before *Block) (names []string) {
	if before == nil {
		return nil
	}
	for path := range before.Attributes {
		if _, name := splitLast(path); b.Attributes[path] == nil {
			names = append(names, name)
		}
	}
	return names
}

// trustUncheckedWas records each `was:` in the blocks that the previous lock lacks.
// There is nothing to check those against, and the next run must not refuse them.
func (l *Lock) trustUncheckedWas(previous *Lock) {
	if previous == nil {
		previous = &Lock{}
	}
	for _, kind := range []Kind{Resource, DataSource, Ephemeral, Action} {
		for name, block := range l.blocks(kind) {
			if block.origin(name, previous.blocks(kind)) != "" {
				continue
			}
			for attribute := range maps.Values(block.Attributes) {
				if attribute.configuredWas != "" {
					attribute.Was = []string{attribute.configuredWas}
				}
			}
		}
	}
}
