package evolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

var settingTypes = map[api.SettingType]Type{
	api.StringSetting: typeString, api.BoolSetting: typeBool, api.NumberSetting: typeNumber,
	api.ListSetting: typeList, api.MapSetting: typeMap,
}

func settingsOf(p *model.Provider) *Block {
	connection := p.API
	connection.Endpoint, connection.Parameters, connection.Declared = "", nil, nil // They are stored as a setting's default, and as settings.
	b := blockOf(cmp.Or(p.Settings, &model.Attribute{}), store(connection))
	defaults, builtIn := settings.Defaults(p.API), settings.Defaults(p.API.WithoutDeclared())
	for _, s := range defaults.All() {
		locked := &Attribute{Type: settingTypes[s.Type], Mode: optional, Sensitive: s.Sensitive, Deprecated: s.Deprecated != ""}
		locked.Traits = store(api.Declaration{Env: s.Env, NoEnv: s.NoEnv, Value: s.Value, FromFile: s.FromFile})
		if s.Name != s.Key {
			locked.Wire = s.Key // A new name is then reported as a rename.
		}
		// What counts is the default that users get, also where it is built from those of other
		// settings. One that every provider has, such as that of max_retries, is the runtime's.
		switch fallback := defaults.Get(s.Key); {
		case fallback.IsNull() || s.Key != "endpoint" && fallback.Equal(builtIn.Get(s.Key)):
		case s.Sensitive:
			locked.Default = redactConstant(fallback).String()
		default:
			locked.Default = fallback.String()
		}
		b.Attributes[s.Name] = locked
		if locked.Type.isCollection() {
			b.Attributes[join(s.Name, element)] = &Attribute{Type: typeString}
		}
	}
	return b
}

// variables reports the environment variables that a setting no longer reads. Users who
// have one would get the default with no error, which may be another server.
func (c *comparison) variables(path string, p pair) {
	before, after := p.before.variables(c.name), p.after.variables(c.name)
	lost := slices.DeleteFunc(before, func(variable string) bool { return slices.Contains(after, variable) })
	if len(lost) > 0 && !c.hasReported("", providerRenamed) {
		c.report(variableRemoved, path, "no longer read from %s", strings.Join(lost, " or "))
	}
}

// variables returns the environment variables of a setting in the named provider's lock.
func (n *node) variables(provider string) []string {
	d := api.Declaration{Name: n.name, NoEnv: !n.Type.isScalar() || n.path != n.name || n.Traits.Field("no_env").Equal(value.Bool(true))}
	for _, variable := range n.Traits.Field("env").Items() {
		d.Env = append(d.Env, variable.Text())
	}
	return d.Variables(provider)
}
