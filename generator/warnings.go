package generator

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// printedSecrets returns one warning for all the secrets that plans print for want of an opt-in, or none.
func printedSecrets(provider *model.Provider) []string {
	var paths []string
	var collect func(path string, a *model.Attribute)
	collect = func(path string, a *model.Attribute) {
		switch {
		case a.Sensitive:
		case a.IsPrintedSecret:
			paths = append(paths, path)
		case a.Element != nil:
			collect(path+"."+model.ElementName, a.Element)
		default:
			for _, child := range a.Attributes {
				collect(path+"."+child.Name, child)
			}
		}
	}
	for _, block := range provider.Blocks() {
		collect(block.Name, block.Root)
	}
	if len(paths) == 0 {
		return nil
	}
	which := paths[0]
	if len(paths) > 1 {
		which += fmt.Sprintf(" and %d more", len(paths)-1)
	}
	return []string{fmt.Sprintf("plans print what looks like a secret: %s. To hide it, add %s to opt_in; providergen diff lists what that changes", which, config.ContextualSecrets)}
}

// doubtfulBindings warns of each resource that is addressed by the user's own data, until `identity` settles it.
func doubtfulBindings(provider *model.Provider, cfg *config.Config) (warnings []string) {
	for _, r := range provider.Resources {
		for _, doubt := range r.Doubts {
			warnings = append(warnings, cfg.At("resources", r.Name).
				Errorf("resource %s: {%s} is filled by %s, where users may write another object's", r.Name, doubt.Parameter, doubt.Bound).
				WithFix("write `identity: {%s: %s}`, which changes the import ID, or `identity: {%[1]s: %[3]s}` if the API does address it so", doubt.Parameter, doubt.Better, doubt.Bound).Error())
		}
	}
	return warnings
}

// emptyEndpoint warns of endpoint: "", which is the same as no such key. Its author probably wants no default.
func emptyEndpoint(cfg *config.Provider) []string {
	if cfg.Flow("endpoint") != `""` {
		return nil
	}
	return []string{cfg.At("endpoint").Errorf("an empty endpoint has no effect, so the spec's server is the default").WithFix("for no default, write `endpoint: none`").Error()}
}

// unusedParameters warns of each shared parameter that nothing takes. That is no error, since
// users may still set it after the last resource that needed it has gone.
func unusedParameters(provider *model.Provider, cfg *config.Provider) (warnings []string) {
	for _, name := range provider.API.Parameters {
		takesIt := func(block model.Block) bool {
			a := block.Root.Child(name)
			return a != nil && a.Traits.FromProvider
		}
		if !slices.ContainsFunc(provider.Blocks(), takesIt) {
			warnings = append(warnings, cfg.At("parameters").Errorf("no resource or data source requires a parameter named %s, so its setting does nothing", name).
				WithFix("remove it from parameters, or name a required attribute that fills a parameter, such as a parent's id").Error())
		}
	}
	return warnings
}

// repeatedPrefixes warns of each resource whose key starts with the provider's name, so that its type has that name
// twice. One that the lock knows may have users, who need the name to stay. locked is nil if there is no lock yet.
func repeatedPrefixes(cfg *config.Config, locked *evolve.Lock) (warnings []error) {
	provider := cfg.Provider.Name
	for _, key := range slices.Sorted(maps.Keys(cfg.Resources)) {
		rest, isRepeated := naming.CutProvider(key, provider)
		if isLocked := locked != nil && cmp.Or(locked.Resources[key], locked.Retired[key]) != nil; isRepeated && !isLocked {
			warnings = append(warnings, cfg.At("resources", key).Errorf("the key %s gives the type %s_%s, since the provider's name goes before each key", key, provider, key).
				WithFix("for %s_%s, rename the key to %s. Once the lock has the longer name, that needs --allow-breaking", provider, rest, rest))
		}
	}
	return warnings
}
