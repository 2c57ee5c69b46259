package adopt

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// The defaults of these built-in settings have keys of their own under provider.
const (
	endpointKey = "endpoint"
	rateKey     = "requests_per_second"
)

var settingKinds = map[api.SettingType]model.Kind{
	api.StringSetting: model.String, api.BoolSetting: model.Bool, api.NumberSetting: model.Number, api.ListSetting: model.List, api.MapSetting: model.Map,
}

// settingsRewriter writes provider.settings for the old provider's block.
type settingsRewriter struct {
	*adopter
	config  *config.Config
	builtIn api.Settings
	notes   notes
}

// keepSettings needs the configuration's entries, since what they call decides which settings are built in.
func (a *adopter) keepSettings(cfg *config.Config) notes {
	trial := *cfg
	trial.Resources = maps.Clone(cfg.Resources)
	maps.DeleteFunc(trial.Resources, func(_ string, r *config.Resource) bool { return r.Offered != "" })
	provider, _ := infer.Partial(a.doc, &trial)
	s := &settingsRewriter{adopter: a, config: &trial, builtIn: provider.API.Settings()}
	meant := s.meanings()
	for _, old := range a.settings.children {
		s.keep(old, meant[old])
	}
	for old, m := range meant {
		if m.key == endpointKey {
			s.checkDefaultServer(old, provider.API.Endpoint)
		}
	}
	cfg.Provider = trial.Provider
	return s.notes
}

// meaning is the built-in setting that an old one gives the value of.
type meaning struct {
	key    string
	isFile bool
}

// meanings gives each built-in setting to at most one old setting: that of the
// same name, or else the likeliest alias, or else the only one whose words say the same.
func (s *settingsRewriter) meanings() map[*oldAttribute]meaning {
	meant := map[*oldAttribute]meaning{}
	for _, builtIn := range s.builtIn {
		if old := s.settings.child(builtIn.Key); old != nil {
			meant[old] = meaning{key: builtIn.Key}
		}
	}
	for _, builtIn := range s.builtIn {
		names := append([]string{builtIn.Key}, convention.SettingAliases[builtIn.Key]...)
		claim := func(names []string, kind model.Kind, isFile bool) {
			for _, name := range names {
				if old := s.settings.child(name); old != nil && old.kind == kind && meant[old].key == "" {
					meant[old] = meaning{builtIn.Key, isFile}
					return
				}
			}
		}
		if s.settings.child(builtIn.Key) == nil {
			claim(names, settingKinds[builtIn.Type], false)
		}
		if builtIn.Type == api.StringSetting && builtIn.Key != endpointKey {
			var files []string
			for _, ending := range convention.FileEndings {
				files = append(files, mapItems(names, func(name string) string { return name + "_" + ending })...)
			}
			claim(files, model.String, true)
		}
	}
	for _, builtIn := range s.builtIn {
		s.claimByWords(meant, meaning{key: builtIn.Key}, settingKinds[builtIn.Type], []string{""})
		if builtIn.Type == api.StringSetting && builtIn.Key != endpointKey {
			s.claimByWords(meant, meaning{builtIn.Key, true}, model.String, mapItems(convention.FileEndings, func(ending string) string { return "_" + ending }))
		}
	}
	return meant
}

// claimByWords gives a meaning that no old setting has yet to the only one whose words, before one of the endings, say it.
func (s *settingsRewriter) claimByWords(meant map[*oldAttribute]meaning, wanted meaning, kind model.Kind, endings []string) {
	found := slices.DeleteFunc(slices.Clone(s.settings.children), func(old *oldAttribute) bool {
		return old.kind != kind || meant[old].key != "" || !slices.ContainsFunc(endings, func(ending string) bool {
			stem, ok := strings.CutSuffix(old.name, ending)
			return ok && convention.NamesSetting(wanted.key, stem, s.config.Provider.Name)
		})
	})
	if len(found) == 1 && !slices.Contains(slices.Collect(maps.Values(meant)), wanted) {
		meant[found[0]] = wanted
	}
}

func (s *settingsRewriter) keep(old *oldAttribute, meant meaning) {
	entry := config.Setting{Env: s.variablesOf(old)}
	if old.isDeprecated {
		entry.Deprecated = deprecation
	}
	builtIn, base := s.builtIn.ByKey(meant.key), s.basePath(old)
	switch {
	case !naming.Valid(old.name):
		s.notes.add(refused, old.name+" (it is not a Terraform name)")
	case old.holdsObjects() || old.kind == "" || old.element != "" && old.element != model.String:
		s.notes.add(noSetting, old.name)
	case meant.isFile:
		s.attempt(old, s.declared(old, entry), map[string]func(*config.Setting){meant.key: func(c *config.Setting) { c.File = old.name }})
	case meant.key == endpointKey && base != "":
		template := "{" + old.name + "}" + base
		if s.attempt(old, s.declared(old, entry), map[string]func(*config.Setting){endpointKey: func(c *config.Setting) { c.Value = template }}) {
			s.notes.add(guessedEndpoint, strconv.Quote(template))
		}
	case meant.key != "" && old.kind != settingKinds[builtIn.Type]:
		s.notes.add(settingType, old.name)
	case meant.key != "":
		if old.name != meant.key {
			entry.Name = old.name
		}
		if old.isSensitive && !builtIn.Sensitive {
			entry.Sensitive = new(true)
		}
		entry.Default = s.keepDefault(old, meant.key)
		if config.Inline(entry) != "{}" {
			s.attempt(old, nil, map[string]func(*config.Setting){meant.key: func(c *config.Setting) { entry.File = c.File; *c = entry }})
		}
	default:
		s.leaveOut(old, s.declared(old, entry))
	}
}

// variablesOf returns the environment variables that a setting's description names, without those
// that are named after another setting. "Needs ACME_TOKEN too" does not say where the endpoint comes from.
func (s *settingsRewriter) variablesOf(old *oldAttribute) []string {
	return slices.DeleteFunc(convention.StatedVariables(old.description), func(variable string) bool {
		isNamedAfter := func(setting *oldAttribute) bool {
			return strings.HasSuffix(strings.ToLower("_"+variable), "_"+setting.name)
		}
		return !isNamedAfter(old) && slices.ContainsFunc(s.settings.children, isNamedAfter)
	})
}

// leaveOut lists the entry of a setting that nothing would read. If that were written, the provider
// would accept the setting and ignore it, and diff would not say so. It is tried, so that it can be pasted.
func (s *settingsRewriter) leaveOut(old *oldAttribute, entry *config.Setting) {
	before := s.config.Provider.Settings
	if s.attempt(old, entry, nil) {
		s.notes.add(unreadSetting, old.name+": "+config.Inline(*entry))
	}
	s.config.Provider.Settings = before
}

// keepDefault returns the stated default for a built-in setting's entry, or nil. It gives the provider that of the
// endpoint, since on another server every object would seem to be gone. Other text may be the name of a variable.
func (s *settingsRewriter) keepDefault(old *oldAttribute, key string) *value.Value {
	stated, ok := s.defaultOf(old)
	if server, err := url.Parse(stated.Text()); key == endpointKey && err == nil && server.Host != "" && strings.HasPrefix(server.Scheme, "http") {
		s.config.Provider.Endpoint = stated.Text()
	}
	if !ok || old.kind == model.String || key == rateKey {
		return nil
	}
	return &stated
}

// checkDefaultServer deals with the spec's server, which is the endpoint's default. The old provider may have had
// another or none, and a user who forgets the setting would then send credentials to a host that they never chose.
func (s *settingsRewriter) checkDefaultServer(old *oldAttribute, server string) {
	_, isStated := s.defaultOf(old)
	switch {
	case server == "" || s.config.Provider.Endpoint != "":
	case old.mode == model.Required:
		s.config.Provider.Endpoint = config.NoEndpoint
	case !isStated:
		s.notes.add(guessedServer, strconv.Quote(server))
	}
}

// declared completes the entry of a setting that is not built in.
func (s *settingsRewriter) declared(old *oldAttribute, entry config.Setting) *config.Setting {
	entry.Description = cmp.Or(strings.TrimSpace(old.description), "The "+strings.ReplaceAll(old.name, "_", " ")+".")
	entry.Type = map[model.Kind]config.SettingType{
		model.Bool: config.SettingType(config.TypeBool), model.Number: config.SettingType(config.TypeInt64),
		model.List: config.SettingType(config.TypeList), model.Set: config.SettingType(config.TypeList), model.Map: config.SettingType(config.TypeMap),
	}[old.kind]
	if old.isSensitive || convention.IsSecret(old.name) && old.kind == model.String {
		entry.Sensitive = new(true)
	}
	if stated, ok := s.defaultOf(old); ok {
		entry.Default = &stated
	}
	return &entry
}

// basePath returns the API's base path if users probably left it out of an old setting for the server's URL, or else "".
func (s *settingsRewriter) basePath(old *oldAttribute) string {
	if len(s.doc.Servers) == 0 || convention.WholeURLs.Has(old.name) {
		return ""
	}
	server, err := url.Parse(s.doc.Servers[0])
	if err != nil {
		return ""
	}
	if base := strings.TrimSuffix(server.Path, "/"); !strings.Contains(old.description, base) && !strings.Contains(base, "{") {
		return base
	}
	return ""
}

// attempt declares an old setting, unless declared is nil, and changes built-in ones. It undoes that if inference refuses it.
func (s *settingsRewriter) attempt(old *oldAttribute, declared *config.Setting, changes map[string]func(*config.Setting)) bool {
	before := s.config.Provider.Settings
	all := map[string]*config.Setting{}
	maps.Copy(all, before)
	if declared != nil {
		all[old.name] = declared
	}
	for key, change := range changes {
		all[key] = new(*cmp.Or(all[key], &config.Setting{}))
		change(all[key])
	}
	s.config.Provider.Settings = all
	_, problems := infer.Partial(s.doc, s.config)
	if i := slices.IndexFunc(problems, func(p infer.Problem) bool { return p.Kind == infer.KindProvider }); i >= 0 {
		s.config.Provider.Settings = before
		s.notes.add(refused, old.name+" ("+discover.Reason(problems[i].Err)+")")
		return false
	}
	return true
}
