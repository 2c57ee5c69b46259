package infer

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// sharedParameters returns the names in provider.parameters that can be settings, and an error for each other.
func sharedParameters(provider api.Provider, cfg *config.Provider) (names []string, errs []error) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(cfg.Parameters))) {
		if isFreeSetting(provider, name) {
			names = append(names, name)
			continue
		}
		errs = append(errs, cfg.At("parameters").Errorf("%q cannot be a shared parameter, since the provider block cannot have one more setting of that name", name).
			WithFix("give the attribute another `name` in each resource, and list that"))
	}
	return names, errs
}

// settingsOfParameters maps each shared parameter to its setting, which provider.settings may have renamed.
func settingsOfParameters(provider api.Provider, cfg *config.Provider) map[string]string {
	names, _ := sharedParameters(provider, cfg) // Partial reports the errors, once it knows all settings.
	settings := map[string]string{}
	for _, name := range names {
		settings[name] = cmp.Or(cmp.Or(cfg.Settings[name], &config.Setting{}).Name, name)
	}
	return settings
}

// settingFor returns the SettingFor of a block whose shareable attributes are those that canShare accepts.
func (in inference) settingFor(canShare func(*model.Attribute) bool) func(*model.Attribute) string {
	return func(a *model.Attribute) string {
		if setting := in.shared[a.Name]; setting != "" && canShare(a) {
			return setting
		}
		return ""
	}
}

// ParentParameters returns the attributes of a resource that the provider block could give, in the order of its create's URL.
func ParentParameters(r *model.Resource) (found []*model.Attribute) {
	for _, name := range argumentsOf(r.API.Create, r.API.Read) {
		if a := r.Root.Child(name); a != nil && isParentParameter(r, a) && !slices.Contains(found, a) {
			found = append(found, a)
		}
	}
	return found
}

// isParentParameter reports whether the provider block could give an attribute of a
// resource. It cannot give the object's own name, since two could not share that.
func isParentParameter(r *model.Resource, a *model.Attribute) bool {
	inCreate, _ := r.API.Create.Arguments()
	namesObject := !r.IsSingleton && len(r.API.Identity) > 0 && a.Name == r.API.Identity[len(r.API.Identity)-1]
	isOwnName := namesObject && (!a.Traits.Local || !slices.Contains(inCreate, a.Name) || r.API.Create.Upsert)
	return !isOwnName && isRequiredArgument(a, r.API.Create, r.API.Read)
}

// isRequiredArgument reports whether a top-level attribute is required, and fills a parameter
// of one of the operations. A sensitive one does not count, since a setting would show it.
func isRequiredArgument(a *model.Attribute, ops ...api.Operation) bool {
	isScalar := a.Kind == model.String && !a.Traits.JSON || a.Kind == model.Int64 || a.Kind == model.Number
	return isScalar && a.Mode == model.Required && !a.Sensitive && slices.Contains(argumentsOf(ops...), a.Name)
}

func argumentsOf(ops ...api.Operation) (paths []string) {
	for _, op := range ops {
		paths = append(paths, slices.Concat(op.Arguments())...)
	}
	return paths
}

// CanBeSetting reports whether a provider of this spec could have one more setting with the name.
func CanBeSetting(doc *spec.Document, name string) bool {
	return isFreeSetting(newConnection(doc, &config.Provider{}).usual, name)
}

func isFreeSetting(provider api.Provider, name string) bool {
	return naming.Valid(name) && !naming.Reserved(name) && name != "source" && !slices.Contains(naming.RefusedSettings, name) &&
		!slices.ContainsFunc(provider.Settings(), func(s api.Setting) bool { return s.Name == name })
}
