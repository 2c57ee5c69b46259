package config

import (
	"regexp"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Setting changes a built-in setting of the provider block, or declares a new one.
type Setting struct {
	Pos
	// Name renames a built-in setting.
	Name string `yaml:"name"`
	// Type is that of a new setting. The default is string.
	Type SettingType `yaml:"type"`
	// Description is shown in the schema and in docs/index.md.
	Description string `yaml:"description"`
	// Deprecated is the warning for users who set it in the provider block.
	Deprecated string `yaml:"deprecated"`
	// Sensitive hides the value in errors and logs.
	Sensitive *bool `yaml:"sensitive"`
	// Env replaces the environment variables, of which the first that is set wins. An empty list means none.
	Env []string `yaml:"env"`
	// Default holds when neither the provider block nor the environment gives a value.
	Default *value.Value `yaml:"default"`
	// Value builds the setting from others, unless it is set itself: "{base_url}/api/v1".
	Value string `yaml:"value"`
	// File names the setting that holds the path of a file, from which this one is read unless it is set itself.
	File string `yaml:"file"`
}

// SettingType is the type of a provider setting. A list or a map holds strings.
type SettingType string

func (SettingType) choices() []string {
	return spell(TypeString, TypeBool, TypeInt64, TypeList, TypeMap)
}

var variableName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_-]*$`)

// checkSettings finds the mistakes that show without knowing which settings are built in.
func (r *report) checkSettings(settings map[string]*Setting) {
	for key, s := range settings {
		if r.checkName(s.Pos, key); s.Name != "" {
			r.checkName(s.At("name"), s.Name)
		}
		for _, variable := range s.Env {
			if !variableName.MatchString(variable) {
				r.add(s.At("env").Errorf("%q cannot name an environment variable", variable).WithFix("write the name alone, and several as a list: [ACME_TOKEN, ACME_KEY]"))
			}
		}
		if s.Default != nil && s.Default.IsNull() {
			r.add(s.At("default").Errorf("the default of the setting %s has no value", key).WithFix("give it one, or remove the key"))
		}
		switch template := api.ParseTemplate(s.Value); {
		case s.Value == "":
		case s.File != "":
			r.add(s.Errorf("the setting %s has both value and file", key).WithFix("keep one of them. To build the path, give value to the setting that file names"))
		case len(template.Names) == 0:
			r.add(s.At("value").Errorf("the value of the setting %s names no other setting", key).WithFix(`name one in braces, as in "{base_url}/api", or use default`))
		case slices.ContainsFunc(template.Forms, func(form api.Form) bool { return form != "" }):
			r.add(s.At("value").Errorf("the value of the setting %s has more than a name in braces", key).WithFix("write {NAME}; its slashes are not escaped"))
		}
	}
}
