package infer

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// shareParameters lets the provider block give the attributes that provider.parameters
// lists. It returns an error for each name that cannot be a setting.
func shareParameters(provider *model.Provider, cfg *config.Provider) (errs []error) {
	shareable := map[string][]*model.Attribute{}
	collect := func(attributes []*model.Attribute) {
		for _, a := range attributes {
			shareable[a.Name] = append(shareable[a.Name], a)
		}
	}
	for _, r := range provider.Resources {
		collect(ParentParameters(r))
	}
	for _, d := range provider.DataSources {
		collect(requiredArguments(d.Root, d.API.Read, d.API.List))
	}
	for _, e := range provider.Ephemerals {
		collect(requiredArguments(e.Root, e.API.Open))
	}
	for _, a := range provider.Actions {
		collect(requiredArguments(a.Root, a.API.Invoke))
	}
	at := cfg.At("parameters")
	for _, name := range slices.Compact(slices.Sorted(slices.Values(cfg.Parameters))) {
		if !isFreeSetting(provider.API, name) {
			errs = append(errs, at.Errorf("%q cannot be a shared parameter, since the provider block cannot have one more setting of that name", name).
				WithFix("give the attribute another `name` in each resource, and list that"))
			continue
		}
		provider.API.Parameters = append(provider.API.Parameters, name)
		for _, a := range shareable[name] {
			a.Traits.FromProvider = true
			a.Explain("takes the provider's value when it is not set", "provider.parameters lists it", "provider: {parameters: []}")
		}
	}
	return errs
}

// ParentParameters returns the attributes of a resource that the provider block could give, in
// the order of its create's URL. An object's own name is none of them: two could not share it.
func ParentParameters(r *model.Resource) []*model.Attribute {
	inCreate, _ := r.API.Create.Arguments()
	return slices.DeleteFunc(requiredArguments(r.Root, r.API.Create, r.API.Read), func(a *model.Attribute) bool {
		namesObject := !r.IsSingleton && len(r.API.Identity) > 0 && a.Name == r.API.Identity[len(r.API.Identity)-1]
		return namesObject && (!a.Traits.Local || !slices.Contains(inCreate, a.Name) || r.API.Create.Upsert)
	})
}

// requiredArguments returns the required top-level attributes that fill the operations'
// parameters. A sensitive one is left out, since a setting would show it.
func requiredArguments(root *model.Attribute, ops ...api.Operation) (found []*model.Attribute) {
	for _, op := range ops {
		for _, name := range slices.Concat(op.Arguments()) {
			a := root.Child(name)
			isScalar := a != nil && (a.Kind == model.String && !a.Traits.JSON || a.Kind == model.Int64 || a.Kind == model.Number)
			if isScalar && a.Mode == model.Required && !a.Sensitive && !slices.Contains(found, a) {
				found = append(found, a)
			}
		}
	}
	return found
}

// CanBeSetting reports whether a provider of this spec could have one more setting with the name.
func CanBeSetting(doc *spec.Document, name string) bool {
	return isFreeSetting(newConnection(doc, &config.Provider{}).usual, name)
}

func isFreeSetting(provider api.Provider, name string) bool {
	return naming.Valid(name) && !naming.Reserved(name) && name != "source" && !slices.Contains(naming.RefusedSettings, name) &&
		!slices.ContainsFunc(provider.Settings(), func(s api.Setting) bool { return s.Name == name })
}
