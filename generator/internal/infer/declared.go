package infer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var settingTypes = map[config.Type]api.SettingType{
	config.TypeString: api.StringSetting, config.TypeBool: api.BoolSetting, config.TypeInt64: api.NumberSetting,
	config.TypeList: api.ListSetting, config.TypeMap: api.MapSetting,
}

// declareSettings applies provider.settings to a provider that has all of its built-in
// settings. If it returns errors, it has left the provider as it was.
func declareSettings(provider *model.Provider, cfg *config.Provider) []error {
	if len(cfg.Settings) == 0 {
		return nil
	}
	c := settingsCheck{cfg: cfg, builtIn: provider.API.Settings(), api: provider.API}
	for _, key := range slices.Sorted(maps.Keys(cfg.Settings)) {
		c.api.Declared = append(c.api.Declared, declarationOf(key, cfg.Settings[key], c.builtIn.ByKey(key)))
	}
	if errs := c.run(); errs != nil {
		return errs
	}
	provider.API = c.api
	for _, setting := range c.all {
		if cfg.Settings[setting.Key] != nil {
			provider.Reasons.Explain(describeSetting(setting, provider.Name), "provider.settings lists it", "provider: {settings: {"+setting.Key+": {}}}")
		}
	}
	return nil
}

func declarationOf(key string, entry *config.Setting, builtIn api.Setting) api.Declaration {
	d := api.Declaration{
		Key: key, Name: entry.Name, Description: asSentence(entry.Description), Deprecated: entry.Deprecated,
		Sensitive: entry.Sensitive != nil && *entry.Sensitive,
		Env:       entry.Env, NoEnv: entry.Env != nil && len(entry.Env) == 0,
		Type: settingTypes[config.Type(entry.Type)], Value: entry.Value, FromFile: entry.File,
	}
	if entry.Default != nil {
		d.Default = defaultAs(cmp.Or(builtIn.Type, d.Type, api.StringSetting), *entry.Default).String()
	}
	return d
}

// asSentence ends a description with a full stop, since those about its default and variables follow it.
func asSentence(text string) string {
	text = strings.TrimSpace(text)
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return text
	}
	return text + "."
}

// defaultAs returns a default in its setting's type, or null if it has another. A string
// takes any single value, since YAML reads the 2 in `default: 2` as a number.
func defaultAs(t api.SettingType, v value.Value) value.Value {
	asText := func(v value.Value) value.Value { return defaultAs(api.StringSetting, v) }
	_, notWhole := strconv.ParseInt(v.Text(), 10, 64)
	switch kind := v.Kind(); {
	case t == api.StringSetting && v.IsScalar():
		return value.String(v.Text())
	case t == api.BoolSetting && kind == value.KindBool, t == api.NumberSetting && kind == value.KindNumber && notWhole == nil:
		return v
	case t == api.ListSetting && kind == value.KindList, t == api.MapSetting && kind == value.KindMap:
		texts := v.Each(asText)
		if !slices.ContainsFunc(slices.AppendSeq(texts.Items(), maps.Values(texts.Fields())), value.Value.IsNull) {
			return texts
		}
	}
	return value.Null
}

// describeSetting is what explain says of a declared setting.
func describeSetting(s api.Setting, provider string) string {
	var facts []string
	add := func(holds bool, fact string) {
		if holds {
			facts = append(facts, fact)
		}
	}
	variables := s.Variables(provider)
	add(true, strings.ToLower(string(s.Type)))
	add(s.Name != s.Key, "the built-in "+s.Key)
	add(s.Sensitive, "sensitive")
	add(s.Deprecated != "", "deprecated")
	add(variables != nil, "read from "+strings.Join(variables, " or "))
	add(s.Value != "", "built from "+strings.Join(s.Parts(), " and "))
	add(s.FromFile != "", "read from the file that "+s.FromFile+" names")
	add(s.Default != "" && !s.Sensitive, "default "+s.Default)
	return "has the setting " + s.Name + " (" + strings.Join(facts, ", ") + ")"
}
