package runtime

import (
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/settings"
)

// settingAttribute declares a setting in the provider's schema. Each
// is optional, since the environment or a default may give it.
func settingAttribute(provider string, setting api.Setting) schema.Attribute {
	text, sensitive, deprecated := setting.Describe(provider), setting.Sensitive, setting.Deprecated
	switch setting.Type {
	case api.BoolSetting:
		return schema.BoolAttribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive, DeprecationMessage: deprecated}
	case api.NumberSetting:
		return schema.Int64Attribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive, DeprecationMessage: deprecated}
	case api.ListSetting:
		return schema.ListAttribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive, DeprecationMessage: deprecated, ElementType: types.StringType}
	case api.MapSetting:
		return schema.MapAttribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive, DeprecationMessage: deprecated, ElementType: types.StringType}
	default:
		return schema.StringAttribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive, DeprecationMessage: deprecated}
	}
}

// mayReplaceSetting reports whether a hand-written attribute may take the place of the setting with a name, which
// provider.settings must list. For a built-in one it must have the same type, since the runtime reads it.
func (p *Provider) mayReplaceSetting(name string, handWritten schema.Attribute) bool {
	setting := p.API.Settings().ByName(name)
	isDeclared := slices.ContainsFunc(p.API.Declared, func(d api.Declaration) bool { return d.Key == setting.Key })
	isBuiltIn := p.API.WithoutDeclared().Settings().ByKey(setting.Key).Name != ""
	return isDeclared && (!isBuiltIn || handWritten.GetType().Equal(settingAttribute(p.Name, setting).GetType()))
}

// settingDiagnostics reports bad settings, each at its argument if the provider block has one.
func settingDiagnostics(problems []settings.Problem) diag.Diagnostics {
	const summary = "Invalid provider setting"
	var all diag.Diagnostics
	for _, problem := range problems {
		if problem.Setting == "" {
			all.AddError(summary, problem.Error()+".")
		} else {
			all.AddAttributeError(path.Root(problem.Setting), summary, problem.Error()+".")
		}
	}
	return all
}
