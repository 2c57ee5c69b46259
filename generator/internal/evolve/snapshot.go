package evolve

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Snapshot describes a provider as it is now. The result has no history until
// CompareAndInherit has run.
func Snapshot(p *model.Provider, cfg *config.Config) *Lock {
	l := &Lock{
		Format: lockFormat, Provider: p.Name, Settings: settingsOf(p),
		Resources: map[string]*Block{}, DataSources: map[string]*Block{}, Ephemerals: map[string]*Block{}, Actions: map[string]*Block{},
	}
	if cfg.Runtime == "" {
		l.Runtime = runtimeDigest()
	}
	for _, r := range p.Resources {
		operations := r.API
		operations.Identity, operations.IgnoreUnset = nil, false // These have keys and rules of their own.
		b := blockOf(r.Root, store(operations))
		b.Was, b.Identity = sorted(cfg.Resources[r.Name].Was), r.API.Identity
		b.IgnoreUnset, b.NoDelete = r.API.IgnoreUnset, !r.API.Delete.Exists()
		b.Queryable = r.API.List.Exists() && len(r.API.Identity) > 0
		b.inID = api.TextTemplate(cfg.Resources[r.Name].ID).Paths()
		b.lookedUp = map[string][]string{}
		for _, lookup := range r.API.Lookups {
			b.lookedUp[lookup.Path] = lookup.Arguments()
		}
		l.Resources[r.Name] = b
	}
	for _, d := range p.DataSources {
		l.DataSources[d.Name] = blockOf(d.Root, store(d.API))
	}
	for _, e := range p.Ephemerals {
		l.Ephemerals[e.Name] = blockOf(e.Root, store(e.API))
	}
	for _, a := range p.Actions {
		l.Actions[a.Name] = blockOf(a.Root, store(a.API))
	}
	return l
}

// runtimeDigest identifies the runtime that this generator copies. It reads the
// sources before their imports are rewritten, and with Unix line ends, so the digest
// is the same for every module path and on every system.
func runtimeDigest() string {
	hash := sha256.New()
	for name, source := range templates.RuntimeSources(".") {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(source), source)
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil)[:8])
}

func blockOf(root *model.Attribute, operations value.Value) *Block {
	b := &Block{
		Deprecated: root.Deprecated != "", API: operations, TableEntry: tableEntryOf(root),
		Attributes: map[string]*Attribute{}, Variants: map[string][]Variant{},
	}
	b.addStored("", root)
	return b
}

var (
	types = map[model.Kind]Type{
		model.String: typeString, model.Int64: typeInt64, model.Number: typeNumber, model.Bool: typeBool,
		model.Object: typeObject, model.List: typeList, model.Set: typeSet, model.Map: typeMap,
	}
	modes = map[model.Mode]Mode{
		model.Required: required, model.Optional: optional, model.OptionalComputed: optionalComputed, model.Computed: computed,
	}
	onChanges = map[api.OnChange]string{api.Replace: onChangeReplace, api.Refuse: onChangeError, api.Ignore: onChangeIgnore}
	returns   = map[api.Returned]string{api.Never: returnedNever, api.Once: returnedOnce, api.Rewritten: returnedRewritten}
)

func attributeOf(path string, a *model.Attribute) *Attribute {
	locked := &Attribute{
		Type: types[a.StoredKind()], Block: a.IsBlock(), Mode: modes[a.SchemaMode()], Wire: a.Traits.Wire, Key: a.Traits.Key, Default: a.Traits.Default,
		OnChange: onChanges[a.Traits.OnChange], Returned: returns[a.Traits.Returned], Local: a.Traits.Local,
		Stable: a.Traits.Stable, Unordered: a.Traits.Unordered,
		Sensitive: a.Sensitive, WriteOnly: a.WriteOnly, Deprecated: a.Deprecated != "", configuredWas: a.Was,
		TableEntry: tableEntryOf(a),
	}
	if a.Traits.JSON {
		locked.Type = typeJSON
	}
	if a.Mode != model.Computed {
		locked.Limits = limitsOf(a.Rule)
	}
	if _, name := splitLast(path); name == element {
		locked.Mode = ""
	}
	if a.Alias {
		locked.DeprecatedName = a.Was
	}
	return locked
}

// tableEntryOf stores every trait but those that attributeOf and variantOf store
// under keys of their own. It names what to leave out, not what to keep, so that a
// new trait cannot be forgotten.
func tableEntryOf(a *model.Attribute) TableEntry {
	rest := a.Traits
	rest.Wire, rest.Key, rest.Default, rest.Variants = "", "", "", nil
	rest.OnChange, rest.Returned = api.Update, api.Always
	rest.JSON, rest.Local, rest.Stable, rest.Unordered = false, false, false, false
	entry := TableEntry{Traits: store(rest), omissions: a.Omissions}
	if len(a.Extras) > 0 {
		entry.Hidden = map[string]value.Value{}
	}
	for _, extra := range a.Extras {
		name := extra.Path
		extra.Path = ""
		entry.Hidden[name] = store(extra).Or(value.Map(nil))
	}
	return entry
}

func limitsOf(r api.Rule) Limits {
	return Limits{
		OneOf: sorted(r.OneOf), Min: r.Min, Max: r.Max, ExclusiveMin: r.ExclusiveMin, ExclusiveMax: r.ExclusiveMax,
		MinLength: r.MinLength, MaxLength: r.MaxLength, Pattern: r.Pattern,
	}
}

func variantOf(v api.Variant, object *model.Attribute) Variant {
	locked := Variant{
		Name: v.Name, When: v.When, Required: sorted(v.Required), Optional: sorted(v.Optional), Outputs: sorted(v.Outputs),
		Defaults: v.Defaults,
	}
	if len(v.Rules) > 0 {
		locked.Limits = make(map[string]Limits, len(v.Rules))
	}
	for path, rule := range v.Rules {
		locked.Limits[storedPathIn(object, path)] = limitsOf(rule)
	}
	return locked
}

// sorted returns the distinct values in order.
func sorted(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }
