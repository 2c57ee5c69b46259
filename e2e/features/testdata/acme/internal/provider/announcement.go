package provider

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"

	"github.com/providergen/providergen/templates/runtime"
)

// announcement is a hand-written resource. It is sent once, and cannot be taken back.
type announcement struct{ client *runtime.Client }

func (*announcement) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_announcement"
}

func (*announcement) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"text": schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
	}
}

func (a *announcement) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	a.client, _ = req.ProviderData.(*runtime.Client)
}

func (a *announcement) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var text string
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("text"), &text)...)
	response, err := a.client.Post("/announcements", "text/plain", strings.NewReader(text))
	if err != nil {
		resp.Diagnostics.AddError("Cannot announce", err.Error())
		return
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		resp.Diagnostics.AddError("Cannot announce", response.Status)
		return
	}
	resp.State.Raw = req.Plan.Raw
}

func (*announcement) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)       {}
func (*announcement) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
func (*announcement) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
