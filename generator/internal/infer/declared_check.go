package infer

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

// settingsCheck finds the entries of provider.settings that are wrong, or would be ignored.
type settingsCheck struct {
	cfg *config.Provider
	// api has the entries as Declared. builtIn are the settings without them, and all are those with them.
	api          api.Provider
	builtIn, all api.Settings
	errs         []error
}

// defaultKeys are the keys of provider that already give a built-in setting its default.
var defaultKeys = map[string]string{"endpoint": "endpoint", "requests_per_second": "rate_limit", "headers": "headers"}

// usualCredentials are the settings that a provider has only with the scheme that needs them.
var usualCredentials = api.Provider{Credentials: []api.Credential{{Setting: "token"}, {Setting: "api_key"}, {Kind: api.Basic}, {Kind: api.OAuth2}}}

func (c *settingsCheck) run() []error {
	c.all = c.api.Settings()
	for _, setting := range c.all {
		if entry := c.cfg.Settings[setting.Key]; entry != nil {
			c.checkName(setting, entry)
			c.checkKeys(setting, entry)
			c.checkParts(setting, entry)
		}
	}
	if c.errs == nil {
		c.checkDefaults()
	}
	return c.errs
}

func (c *settingsCheck) refuse(err *fault.Error) { c.errs = append(c.errs, err) }

func (c *settingsCheck) checkName(s api.Setting, entry *config.Setting) {
	var keys []string
	for _, builtIn := range c.builtIn {
		keys = append(keys, builtIn.Key)
	}
	isNew := !slices.Contains(keys, s.Key)
	_, isNearBuiltIn := fault.Nearest(s.Key, keys)
	meant := slices.IndexFunc(keys, func(key string) bool { return convention.NamesSetting(key, s.Key, c.cfg.Name) })
	isPart := slices.ContainsFunc(c.all, func(other api.Setting) bool { return slices.Contains(other.Parts(), s.Name) })
	switch {
	case isNew && entry.Name != "":
		c.refuse(entry.At("name").Errorf("name renames a built-in setting, and the provider has no %s", s.Key).
			WithFix("key a new setting by its own name. The built-in ones are %s", strings.Join(keys, ", ")).Suggest(s.Key, keys))
	// Such an entry would add a setting that nothing reads, and leave the one that was meant as it is.
	case isNew && entry.Description == "" && (isNearBuiltIn || usualCredentials.Settings().ByKey(s.Key).Name != ""):
		c.refuse(entry.Errorf("%s looks like a built-in setting, but the provider has none of that name", s.Key).
			WithFix("use one of %s; or, if it is a new setting, give it a description", strings.Join(keys, ", ")))
	case isNew && entry.Description == "" && meant >= 0 && !isPart:
		c.refuse(entry.Errorf("%s looks like another name for %s, but would be a new setting that nothing is built from", s.Key, keys[meant]).
			WithFix("write `%s: {name: %s}`; or, if hand-written code reads it, give it a description", keys[meant], s.Key))
	case (isNew || s.Name != s.Key) && (slices.Contains(naming.RefusedSettings, s.Name) || naming.Reserved(s.Name) || s.Name == "source"):
		c.refuse(entry.At("name").Errorf("Terraform keeps the name %s for itself in a provider block", s.Name).WithFix("choose another, such as %s_value", s.Name))
	case s.Name != s.Key && slices.ContainsFunc(c.all, func(other api.Setting) bool { return other.Name == s.Name && other.Key != s.Key }):
		c.refuse(entry.At("name").Errorf("the provider already has a setting %s", s.Name).WithFix("choose another name, or rename that setting too"))
	}
}

func (c *settingsCheck) checkKeys(s api.Setting, entry *config.Setting) {
	builtIn := c.builtIn.ByKey(s.Key)
	if entry.Type != "" && settingTypes[config.Type(entry.Type)] != s.Type {
		c.refuse(entry.At("type").Errorf("the built-in setting %s cannot have another type", s.Key).
			WithFix(`remove type. To take another from users, rename this one, and build it from a new setting with value: "{NAME}"`))
	}
	if entry.Sensitive != nil && !*entry.Sensitive && builtIn.Sensitive {
		c.refuse(entry.At("sensitive").Errorf("%s holds a secret, and stays sensitive", s.Key).WithFix("remove sensitive; that breaks no provider block"))
	}
	if s.Sensitive && slices.Contains(c.api.Parameters, s.Key) {
		c.refuse(entry.At("sensitive").Errorf("the shared parameter %s cannot be sensitive, since plans show it in each resource", s.Key).WithFix("remove sensitive"))
	}
	for _, key := range config.Keys(entry) {
		if !s.Type.IsScalar() && (key == "value" || key == "file" || key == "env" && len(entry.Env) > 0) {
			c.refuse(entry.At(key).Errorf("%s gives text, and the setting %s is a list or a map", key, s.Key).WithFix("remove %s", key))
		}
	}
	switch {
	case entry.Default == nil:
	case defaultKeys[s.Key] != "":
		c.refuse(entry.At("default").Errorf("the default of %s has a key of its own", s.Key).WithFix("move it to %s under provider", defaultKeys[s.Key]))
	case s.Default == value.Null.String():
		c.refuse(entry.At("default").Errorf("the default of %s is no %s", s.Key, strings.ToLower(string(s.Type))).
			WithFix("write one of the setting's type, or give a new setting its type. A number must be whole"))
	}
}

func (c *settingsCheck) checkParts(s api.Setting, entry *config.Setting) {
	at := entry.At("value")
	if s.FromFile != "" {
		at = entry.At("file")
	}
	for _, name := range s.Parts() {
		switch part, renamed := c.all.ByName(name), c.all.ByKey(name); {
		case part.Name == "" && renamed.Name != "":
			c.refuse(at.Errorf("%s is built from %s, which has been renamed", s.Key, name).WithFix("write %s", renamed.Name))
		case part.Name == "":
			var names []string
			for _, other := range c.all {
				names = append(names, other.Name)
			}
			c.refuse(at.Errorf("%s is built from %s, which is no setting", s.Key, name).WithFix("declare %s under provider.settings", name).Suggest(name, names))
		case !part.Type.IsScalar() || s.FromFile != "" && part.Type != api.StringSetting:
			c.refuse(at.Errorf("%s cannot be built from %s, which is a %s", s.Key, name, strings.ToLower(string(part.Type))).WithFix("name a setting that is a string"))
		case part.Sensitive && !s.Sensitive && s.Value != "":
			c.refuse(at.Errorf("%s is built from the sensitive %s, and is not sensitive itself", s.Key, name).
				WithFix("give %s `sensitive: true`, unless it is a shared parameter; or leave %s out", s.Key, name))
		}
	}
	parts := c.allParts(s, nil)
	if parts.ByKey(s.Key).Name != "" {
		c.refuse(at.Errorf("%s is built from itself", s.Key).WithFix("remove value or file from it, or from a setting that it names"))
		return
	}
	for _, part := range parts {
		for _, variable := range part.Variables(c.cfg.Name) {
			if slices.Contains(s.Variables(c.cfg.Name), variable) {
				c.refuse(at.Errorf("%s and %s both read %s, so %s would never be built from it", s.Key, part.Name, variable, s.Key).WithFix("give %s `env: []`", s.Key))
			}
		}
	}
}

// allParts adds to found the settings that s is built from, and those that they are built from.
func (c *settingsCheck) allParts(s api.Setting, found api.Settings) api.Settings {
	for _, name := range s.Parts() {
		if part := c.all.ByName(name); part.Name != "" && found.ByName(name).Name == "" {
			found = c.allParts(part, append(found, part))
		}
	}
	return found
}

// checkDefaults refuses a default that can never hold, and one that the provider would
// reject, which would fail every user who leaves the setting out.
func (c *settingsCheck) checkDefaults() {
	defaults := settings.Defaults(c.api)
	for _, d := range c.api.Declared {
		if d.Value == "" || slices.ContainsFunc(d.Parts(), func(name string) bool { return defaults.Get(c.all.ByName(name).Key).IsNull() }) {
			continue
		}
		const never = "%s has no effect, since all that %s is built from has a default"
		if d.Default != "" {
			c.refuse(c.cfg.At("settings", d.Key, "default").Errorf(never, "default", d.Key).WithFix("remove it"))
		} else if d.Key == "endpoint" && c.cfg.Endpoint != "" {
			c.refuse(c.cfg.At("endpoint").Errorf(never, "provider.endpoint", d.Key).WithFix("remove it"))
		}
	}
	read := defaults.Read()
	read.Client("")
	for _, problem := range read.Problems {
		// A problem of the spec's own URL is not the entry's.
		if entry := c.cfg.Settings[problem.Key]; entry != nil && !defaults.Get(problem.Key).Equal(settings.Defaults(c.api.WithoutDeclared()).Get(problem.Key)) {
			c.refuse(entry.Errorf("with the defaults, %s", problem.Error()).WithFix("correct its default or its value, or the default of a setting that it is built from"))
		}
	}
}
