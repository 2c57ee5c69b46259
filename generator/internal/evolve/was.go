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

// CheckWas checks the configuration's former names, once l has followed previous.
// A name that a lock bore out is in the history, and stays good for ever.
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
	for _, former := range missing(entry.Was, known) {
		errs = append(errs, entry.At("was").Errorf("`was: %s` names no resource that %s has had", former, LockFile).
			WithFix("give the name without the provider's prefix; for a hand-written resource, run providergen adopt first").
			Suggest(former, missing(known, []string{entry.Name})))
	}
	return errs
}

// checkAttributeWas judges each override as a whole, since one can reach both an input
// and its output twin. The block's earlier self may be nil.
func (b *Block) checkAttributeWas(entry *config.Block, before *Block) (errs []error) {
	for _, key := range sortedKeys(entry.Attributes) {
		override := entry.Attributes[key]
		if override.Was == "" {
			continue
		}
		claims, confirmed := false, false
		for attribute := range maps.Values(b.Attributes) {
			if attribute.configuredWas == override.Was {
				claims, confirmed = true, confirmed || slices.Contains(attribute.Was, override.Was)
			}
		}
		if claims && !confirmed {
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

// trustUncheckedWas records the former names in blocks that have no past to check them by.
func (l *Lock) trustUncheckedWas(previous *Lock) {
	if previous == nil {
		previous = &Lock{}
	}
	for _, group := range []struct{ before, after map[string]*Block }{
		{previous.Resources, l.Resources}, {previous.DataSources, l.DataSources}, {previous.Ephemerals, l.Ephemerals},
	} {
		for name, block := range group.after {
			if block.origin(name, group.before) != "" {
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
