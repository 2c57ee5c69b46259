package settings

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// source is where a setting's value came from. A later one beats an earlier one.
type source int

const (
	fromNowhere source = iota
	fromDefault
	fromEnvironment
	fromBlock
)

// resolved is a setting's value, and how it came about.
type resolved struct {
	// value is null if there is none. It is text if it came from the environment or was built, whatever the setting's type.
	value  value.Value
	source source
	// variable is the environment variable that gave the value.
	variable string
	// isBuilt means that other settings gave the value. Its source is then the strongest of theirs.
	isBuilt bool
}

// isChosen reports whether the user has given the value, or a part of it.
func (r resolved) isChosen() bool { return r.source > fromDefault }

// Values hold every setting's value: the provider block's, else the environment's, else the default.
type Values struct {
	provider string
	spec     api.Provider
	all      api.Settings
	block    value.Value
	// outside is false to read neither the environment nor any file.
	outside  bool
	byKey    map[string]resolved
	problems []Problem
}

// Resolve reads the named provider's block, the environment, and the files that
// settings name. What is unknown in the block is unknown in all that is built from it.
func Resolve(provider string, spec api.Provider, block value.Value) Values {
	return Values{provider: provider, spec: spec, block: block, outside: true}.resolveAll()
}

// Defaults returns the values for a user who sets nothing, and has no file at a default path.
func Defaults(spec api.Provider) Values { return Values{spec: spec}.resolveAll() }

// WithBlock resolves the settings again, for a provider block that has only these texts, by key.
func (v Values) WithBlock(texts map[string]string) Values {
	block := value.Map(nil)
	for key, text := range texts {
		block = block.With(v.spec.SettingName(key), value.String(text))
	}
	return Resolve(v.provider, v.spec, block)
}

// Get returns the value of the setting with a key, in the setting's type. It is null
// if there is none, or if text from the environment is not of that type.
func (v Values) Get(key string) value.Value {
	found := v.byKey[key].value
	if found.Kind() != value.KindString {
		return found
	}
	switch v.all.ByKey(key).Type {
	case api.BoolSetting:
		if on, err := strconv.ParseBool(found.Text()); err == nil {
			return value.Bool(on)
		}
	case api.NumberSetting:
		if n, err := strconv.ParseInt(found.Text(), 10, 64); err == nil {
			return value.Int(n)
		}
	default:
		return found
	}
	return value.Null
}

// ByName returns all values by the names that users write. A server or a key that
// is not set has the value that the provider's requests use in its place.
func (v Values) ByName() map[string]value.Value {
	values := map[string]value.Value{}
	for _, setting := range v.all {
		values[setting.Name] = v.Get(setting.Key)
	}
	for _, credential := range v.spec.Credentials {
		if credential.Fallback != "" {
			values[v.spec.SettingName(credential.Setting)] = v.Get(v.settingKeyOf(credential))
		}
	}
	endpoint := v.Get("endpoint")
	followers := v.fallbackServerURLs(endpoint.Text())
	for _, server := range v.spec.Servers {
		switch name := v.spec.SettingName(server.Setting); {
		case v.hasOwnURL(server, endpoint.Text()):
		case endpoint.IsUnknown():
			values[name] = endpoint
		case followers[server.Setting] != nil:
			values[name] = value.String(followers[server.Setting].String())
		default:
			values[name] = value.Null
		}
	}
	return values
}

// All returns the settings that the values are for.
func (v Values) All() api.Settings { return v.all }

// Variable returns the environment variable that gives the setting with a key, or "".
func (v Values) Variable(key string) string { return v.byKey[key].variable }

// resolveAll works out the value of each of the provider's settings.
func (v Values) resolveAll() Values {
	v.all, v.byKey = v.spec.Settings(), map[string]resolved{}
	for _, setting := range v.all {
		v.resolve(setting)
	}
	return v
}

// resolve prefers a setting's own value to one that is built from others, unless those have a
// stronger source. So base_url in the block beats an endpoint that was left in the environment.
func (v *Values) resolve(setting api.Setting) resolved {
	if found, isDone := v.byKey[setting.Key]; isDone {
		return found
	}
	v.byKey[setting.Key] = resolved{} // The generator refuses a cycle. This ends one in a table that was edited.
	found := v.own(setting)
	var parts []resolved
	strongest := fromNowhere
	for _, name := range setting.Parts() {
		part := v.resolve(v.all.ByName(name))
		parts, strongest = append(parts, part), max(strongest, part.source)
	}
	// Where the user has given neither, what the parts' defaults build beats the setting's own default.
	if strongest > found.source || strongest == fromDefault && !found.isChosen() {
		if built := v.build(setting, parts, strongest); !built.IsNull() {
			found = resolved{value: built, source: strongest, isBuilt: true}
		}
	}
	v.byKey[setting.Key] = found
	return found
}

// own returns a setting's value without regard to other settings. A block that sets
// it, even to "" or to an unknown value, hides the environment and the default.
func (v *Values) own(setting api.Setting) resolved {
	if v.block.IsUnknown() {
		return resolved{value: value.Unknown, source: fromBlock}
	}
	if configured := v.block.Field(setting.Name); !configured.IsNull() {
		return resolved{value: configured, source: fromBlock}
	}
	for _, variable := range setting.Variables(v.provider) {
		if v.outside && os.Getenv(variable) != "" {
			return resolved{value: value.String(os.Getenv(variable)), source: fromEnvironment, variable: variable}
		}
	}
	if fallback, err := value.Parse([]byte(setting.Default)); err == nil { // a default is JSON, and empty if there is none
		return resolved{value: fallback, source: fromDefault}
	}
	return resolved{}
}

// build returns the value that a setting's parts give it, or null.
func (v *Values) build(setting api.Setting, parts []resolved, strongest source) value.Value {
	if slices.ContainsFunc(parts, func(part resolved) bool { return part.value.IsUnknown() }) {
		return value.Unknown
	}
	if setting.FromFile != "" {
		return v.readFile(setting, parts[0])
	}
	template := api.ParseTemplate(setting.Value)
	if i := slices.IndexFunc(parts, func(part resolved) bool { return part.value.IsNull() }); i >= 0 {
		// To use the default in silence would send the requests for a user's own host to the vendor's.
		if strongest > fromDefault {
			v.problems = append(v.problems, Problem{message: setting.Name + " is built from " + strings.Join(template.Names, " and ") +
				", and " + template.Names[i] + " is not set. Set " + v.withVariables(v.all.ByName(template.Names[i])) + ", or " + setting.Name + " itself"})
		}
		return value.Null
	}
	return value.String(template.Fill(func(i int, _ string) string {
		// Users write a URL with and without a slash at its end, and {base_url}/api must not get two.
		// Literals[i+1] is the text after this placeholder.
		if strings.HasPrefix(template.Literals[i+1], "/") {
			return strings.TrimRight(strings.TrimSpace(parts[i].value.Text()), "/")
		}
		return parts[i].value.Text()
	}))
}

// readFile returns a file's text without a BOM and its last line break. An empty path names
// no file, and a file at a default path need not exist.
func (v *Values) readFile(setting api.Setting, path resolved) value.Value {
	if !v.outside || path.value.Text() == "" {
		return value.Null
	}
	content, err := os.ReadFile(path.value.Text())
	if err == nil {
		return value.String(strings.TrimRight(strings.TrimPrefix(string(content), "\ufeff"), "\r\n"))
	}
	if path.isChosen() || !errors.Is(err, fs.ErrNotExist) {
		// The path is left out, since a user may have put the secret itself in its place.
		if withPath, ok := errors.AsType[*fs.PathError](err); ok {
			err = withPath.Err
		}
		v.problems = append(v.problems, v.problem(v.all.ByName(setting.FromFile).Key, "must be the path of a file that can be read: "+err.Error()))
	}
	return value.Null
}

// secrets returns the texts of the sensitive settings, wherever they came from. Of the
// headers only some are secrets, and the client picks those out.
func (v Values) secrets() (texts []string) {
	for _, setting := range v.all {
		if found := v.byKey[setting.Key].value; setting.Sensitive && setting.Key != "headers" {
			for _, one := range slices.Concat([]value.Value{found}, found.Items(), slices.Collect(maps.Values(found.Fields()))) {
				if one.Kind() == value.KindString && one.Text() != "" {
					texts = append(texts, one.Text())
				}
			}
		}
	}
	return texts
}
