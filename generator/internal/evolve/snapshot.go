package evolve

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Snapshot returns the lock of a provider that has no past. CompareAndInherit gives it one.
func Snapshot(p *model.Provider, cfg *config.Config) *Lock {
	l := &Lock{
		Format: lockFormat, Provider: p.Name, Settings: settingsOf(p),
		Resources: map[string]*Block{}, DataSources: map[string]*Block{}, Ephemerals: map[string]*Block{},
	}
	for _, r := range p.Resources {
		b := blockOf(r.Root)
		b.Was, b.Identity = sorted(cfg.Resources[r.Name].Was), r.API.Identity
		b.IgnoreUnset, b.NoDelete = r.API.IgnoreUnset, !r.API.Delete.Exists()
		b.Queryable = r.API.List.Exists() && len(r.API.Identity) > 0
		l.Resources[r.Name] = b
	}
	for _, d := range p.DataSources {
		l.DataSources[d.Name] = blockOf(d.Root)
	}
	for _, e := range p.Ephemerals {
		l.Ephemerals[e.Name] = blockOf(e.Root)
	}
	return l
}

var settingTypes = map[api.SettingType]Type{
	api.StringSetting: typeString, api.BoolSetting: typeBool, api.NumberSetting: typeNumber,
	api.ListSetting: typeList, api.MapSetting: typeMap,
}

func settingsOf(p *model.Provider) *Block {
	b := blockOf(cmp.Or(p.Settings, &model.Attribute{}))
	for _, s := range p.API.Settings() {
		b.Attributes[s.Name] = &Attribute{Type: settingTypes[s.Type], Mode: optional, Sensitive: s.Sensitive}
		if settingTypes[s.Type].isCollection() {
			b.Attributes[join(s.Name, element)] = &Attribute{Type: typeString}
		}
	}
	if p.API.Endpoint != "" {
		b.Attributes["endpoint"].Default = value.String(p.API.Endpoint).String()
	}
	return b
}

func blockOf(root *model.Attribute) *Block {
	b := &Block{Deprecated: root.Deprecated != "", Attributes: map[string]*Attribute{}, Variants: map[string][]Variant{}}
	root.Walk(func(path string, a *model.Attribute) {
		for _, v := range a.Traits.Variants {
			key := cmp.Or(path, rootPath)
			b.Variants[key] = append(b.Variants[key], variantOf(v))
		}
		if path != "" {
			b.Attributes[path] = attributeOf(path, a)
		}
	})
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
		Type: types[a.Kind], Mode: modes[a.Mode], Wire: a.Traits.Wire, Key: a.Traits.Key, Default: a.Traits.Default,
		OnChange: onChanges[a.Traits.OnChange], Returned: returns[a.Traits.Returned], Local: a.Traits.Local,
		Stable: a.Traits.Stable, Unordered: a.Traits.Unordered,
		Sensitive: a.Sensitive, WriteOnly: a.WriteOnly, Deprecated: a.Deprecated != "", configuredWas: a.Was,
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

func limitsOf(r api.Rule) Limits {
	return Limits{
		OneOf: sorted(r.OneOf), Min: r.Min, Max: r.Max, ExclusiveMin: r.ExclusiveMin, ExclusiveMax: r.ExclusiveMax,
		MinLength: r.MinLength, MaxLength: r.MaxLength, Pattern: r.Pattern,
	}
}

func variantOf(v api.Variant) Variant {
	locked := Variant{
		Name: v.Name, When: v.When, Required: sorted(v.Required), Optional: sorted(v.Optional), Outputs: sorted(v.Outputs),
		Defaults: v.Defaults,
	}
	if len(v.Rules) > 0 {
		locked.Limits = make(map[string]Limits, len(v.Rules))
	}
	for path, rule := range v.Rules {
		locked.Limits[path] = limitsOf(rule)
	}
	return locked
}

// sorted returns the distinct values in order.
func sorted(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }
