package evolve

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
)

// StrayName is a `was:` that gives a name which no lock has had.
type StrayName struct {
	Kind Kind
	Name string
	Err  error
}

// StrayNames checks the configuration's former names, once l has followed previous.
// A name that a lock bore out is in the history, and stays good for ever.
func (l *Lock) StrayNames(previous *Lock, cfg *config.Config) []StrayName {
	if previous == nil {
		return nil
	}
	var strays []StrayName
	add := func(kind Kind, name string, errs []error) {
		for _, err := range errs {
			strays = append(strays, StrayName{kind, l.typeName(name), err})
		}
	}
	for _, name := range sortedKeys(l.Resources) {
		block := l.Resources[name]
		add(Resource, name, previous.strayResourceNames(cfg.Resources[name]))
		add(Resource, name, block.strayNames(&cfg.Resources[name].Block, previous.Resources[block.origin(name, previous.Resources)]))
	}
	for _, name := range sortedKeys(l.DataSources) {
		add(DataSource, name, l.DataSources[name].strayNames(&cfg.DataSources[name].Block, previous.DataSources[name]))
	}
	for _, name := range sortedKeys(l.Ephemerals) {
		add(Ephemeral, name, l.Ephemerals[name].strayNames(&cfg.Ephemerals[name].Block, previous.Ephemerals[name]))
	}
	return strays
}

func (l *Lock) strayResourceNames(entry *config.Resource) (errs []error) {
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

// strayNames judges each override as a whole, since one can reach both an input
// and its output twin. The block's earlier self may be nil.
func (b *Block) strayNames(entry *config.Block, before *Block) (errs []error) {
	for _, key := range sortedKeys(entry.Attributes) {
		override := entry.Attributes[key]
		if override.Was == "" {
			continue
		}
		claims, borneOut := false, false
		for attribute := range maps.Values(b.Attributes) {
			if attribute.claimed == override.Was {
				claims, borneOut = true, borneOut || slices.Contains(attribute.Was, override.Was)
			}
		}
		if claims && !borneOut {
			errs = append(errs, strayName(override, key, b.lostNames(before)))
		}
	}
	return errs
}

func strayName(override *config.Attribute, key string, lost []string) *fault.Error {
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

// believeFormerNames records the former names in blocks that have no past to check them by.
func (l *Lock) believeFormerNames(previous *Lock) {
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
				if attribute.claimed != "" {
					attribute.Was = []string{attribute.claimed}
				}
			}
		}
	}
}
