package api

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Declaration is one entry of provider.settings in providergen.yaml. It changes the built-in
// setting that has its Key, and keeps what it leaves empty. With any other Key it adds a setting.
type Declaration struct {
	// Key is the name by which the runtime knows the setting, such as token.
	Key string
	// Name is the one that users write, such as api_token. Empty means Key.
	Name        string
	Type        SettingType
	Description string
	// Deprecated is the warning for users who set it in the provider block.
	Deprecated string
	Sensitive  bool
	// Env replaces the usual environment variable, and NoEnv takes it away.
	Env   []string
	NoEnv bool
	// Default is JSON.
	Default string
	// Value is a template that builds the setting from others, by their Names: {base_url}/api/v1.
	Value string
	// FromFile is the Name of the setting that holds the path of a file with this one's value.
	FromFile string
}

// Setting is one argument of the provider block. Its Name and Type are always set.
type Setting struct {
	Declaration
	// ifUnsetSentence tells users what holds when they do not set it, as a sentence.
	ifUnsetSentence string
}

// SettingType is a setting's Terraform type, as documentation spells it.
type SettingType string

// The types of setting.
const (
	StringSetting SettingType = "String"
	BoolSetting   SettingType = "Boolean"
	NumberSetting SettingType = "Number"
	ListSetting   SettingType = "List of String"
	MapSetting    SettingType = "Map of String"
)

// IsScalar reports whether a value of the type can be written as one piece of text.
func (t SettingType) IsScalar() bool { return t != ListSetting && t != MapSetting }

// Variables returns the environment variables that stand in for the setting of
// the named provider. The first that is set wins. A list or a map has none.
func (d Declaration) Variables(provider string) []string {
	switch {
	case d.NoEnv || !d.Type.IsScalar():
		return nil
	case len(d.Env) > 0:
		return d.Env
	}
	return []string{strings.ToUpper(strings.ReplaceAll(provider, "-", "_") + "_" + d.Name)}
}

// Parts returns the Names of the settings that this one is built from.
func (d Declaration) Parts() []string {
	if d.FromFile != "" {
		return []string{d.FromFile}
	}
	return Placeholders(d.Value)
}

// Describe returns the description with the default and the environment variables, in Markdown.
func (s Setting) Describe(provider string) string {
	sentences := []string{s.Description, s.ifUnsetSentence}
	if variables := s.Variables(provider); variables != nil {
		sentences = append(sentences, "Also read from `"+strings.Join(variables, "`, or else `")+"`.")
	}
	return paragraph(sentences...)
}

// paragraph joins the sentences that are not empty.
func paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// Settings are all the arguments of a provider block.
type Settings []Setting

// ByKey returns the setting with a Key. The result has no Name if there is none.
func (all Settings) ByKey(key string) Setting {
	return all.find(func(s Setting) bool { return s.Key == key })
}

// ByName is like ByKey for the name that users write.
func (all Settings) ByName(name string) Setting {
	return all.find(func(s Setting) bool { return s.Name == name })
}

func (all Settings) find(matches func(Setting) bool) Setting {
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i]
	}
	return Setting{}
}

// Settings returns the provider's settings: the built-in ones, as Declared changes them, and then those that it adds.
func (p Provider) Settings() Settings {
	all := p.builtInSettings()
	for _, d := range p.Declared {
		i := slices.IndexFunc(all, func(s Setting) bool { return s.Key == d.Key })
		if i < 0 {
			i, all = len(all), append(all, builtInSetting(d.Key, cmp.Or(d.Type, StringSetting), ""))
		}
		all[i] = all[i].changedBy(d)
	}
	for i, s := range all {
		all[i].ifUnsetSentence = all.describeUnset(s)
	}
	return all
}

// WithoutDeclared returns the provider with only its built-in settings, as they are without provider.settings.
func (p Provider) WithoutDeclared() Provider {
	p.Declared = nil
	return p
}

// SettingName returns the name that users write for the setting with a key.
func (p Provider) SettingName(key string) string {
	for _, d := range p.Declared {
		if d.Key == key {
			return cmp.Or(d.Name, key)
		}
	}
	return key
}

// changedBy returns the setting with what a declaration states in place of its own. It
// keeps its type, and a secret stays one, whose default the description does not show.
func (s Setting) changedBy(d Declaration) Setting {
	if d.Default != "" {
		s.ifUnsetSentence = ""
		if shown, _ := value.Parse([]byte(d.Default)); !s.Sensitive && !d.Sensitive {
			s.ifUnsetSentence = "Defaults to `" + cmp.Or(shown.Text(), d.Default) + "`."
		}
	}
	d.Name, d.Type, d.Sensitive = cmp.Or(d.Name, s.Name), s.Type, d.Sensitive || s.Sensitive
	d.Description, d.Default = cmp.Or(d.Description, s.Description), cmp.Or(d.Default, s.Default)
	s.Declaration = d
	return s
}

// describeUnset returns the sentence that tells users what holds when they do not
// set s: how it is built from other settings, if it is, and then its default.
func (all Settings) describeUnset(s Setting) string {
	parts := s.Parts()
	if len(parts) == 0 {
		return s.ifUnsetSentence
	}
	how := "built from other settings, as `" + s.Value + "`"
	if s.FromFile != "" {
		how = "read from the file that `" + s.FromFile + "` names"
	} else if s.Sensitive {
		// A secret's template may hold a part of the secret, so only the settings in it are named.
		how = "built from `" + strings.Join(parts, "` and `") + "`"
	}
	// If every part has a default, the setting can always be built, and its own default never applies.
	mayLackAPart := s.FromFile != "" || slices.ContainsFunc(parts, func(name string) bool { return all.ByName(name).Default == "" })
	if mayLackAPart && s.ifUnsetSentence != "" {
		return "Unless it is set, it is " + how + ". Otherwise it " + strings.ToLower(s.ifUnsetSentence[:1]) + s.ifUnsetSentence[1:]
	}
	return "Unless it is set, it is " + how + "."
}
