package runtime

import (
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/settings"
)

func settingAttribute(provider string, setting api.Setting) schema.Attribute {
	text, sensitive := setting.Describe(provider), setting.Sensitive
	switch setting.Type {
	case api.BoolSetting:
		return schema.BoolAttribute{Optional: true, MarkdownDescription: text}
	case api.NumberSetting:
		return schema.Int64Attribute{Optional: true, MarkdownDescription: text}
	case api.ListSetting:
		return schema.ListAttribute{Optional: true, MarkdownDescription: text, ElementType: types.StringType}
	case api.MapSetting:
		return schema.MapAttribute{Optional: true, MarkdownDescription: text, ElementType: types.StringType, Sensitive: sensitive}
	default:
		return schema.StringAttribute{Optional: true, MarkdownDescription: text, Sensitive: sensitive}
	}
}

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
