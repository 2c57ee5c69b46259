package runtime

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-timeouts/action/timeouts"
	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/action/schema"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/reconcile/validate"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/unmanaged"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Action is a generated action: one call that leaves nothing for Terraform to manage, such as a reboot.
type Action struct {
	// Name lacks the provider's prefix.
	Name       string
	API        api.Action
	Schema     func() schema.Schema
	Attributes []api.Attribute
}

// schema returns the generated schema with the timeouts attribute added.
func (d *Action) schema() schema.Schema {
	whole := d.Schema()
	whole.Attributes[timeoutsName] = timeouts.Attributes(context.Background())
	return whole
}

// Sensitive marks an action's attribute as a secret, which the framework's own attributes have no
// field for. Their WriteOnly is no way out, since the framework refuses any value for it in an action.
// It is for an attribute that has neither nested attributes nor validators.
type Sensitive struct{ schema.Attribute }

// IsSensitive implements schema.Attribute.
func (Sensitive) IsSensitive() bool { return true }

// invoker is an Action as the framework sees it.
type invoker struct {
	caller
	def *Action
}

var (
	_ action.ActionWithConfigure      = (*invoker)(nil)
	_ action.ActionWithValidateConfig = (*invoker)(nil)
)

func (a *invoker) Metadata(_ context.Context, _ action.MetadataRequest, resp *action.MetadataResponse) {
	resp.TypeName = a.typeName
}

func (a *invoker) Schema(_ context.Context, _ action.SchemaRequest, resp *action.SchemaResponse) {
	resp.Schema = a.def.schema()
}

func (a *invoker) Configure(_ context.Context, req action.ConfigureRequest, _ *action.ConfigureResponse) {
	a.configure(req.ProviderData)
}

// shape joins the action's schema and table. No request holds its timeouts, so they are marked Local.
func (a *invoker) shape() *shape.Node {
	return tfvalue.Shape(a.def.schema(), append([]api.Attribute{{Path: timeoutsName, Local: true}}, a.def.Attributes...), a.conventions)
}

func (a *invoker) ValidateConfig(_ context.Context, req action.ValidateConfigRequest, resp *action.ValidateConfigResponse) {
	root := a.shape()
	addErrors(&resp.Diagnostics, root, validate.Config(root, tfvalue.From(req.Config.Raw)))
}

// Invoke makes the action's call and waits for its work, and shows the user its progress.
func (a *invoker) Invoke(ctx context.Context, req action.InvokeRequest, resp *action.InvokeResponse) {
	root := a.shape()
	ctx, warnings := client.WithWarnings(ctx)
	config, err := a.parameters.FillKnown(root, tfvalue.From(req.Config.Raw).Or(value.Map(nil)))
	if err == nil {
		limited, cancel := withTimeout(ctx, config, "invoke")
		defer cancel()
		err = unmanaged.Request{Client: a.client, Root: root, Config: config}.Invoke(limited, a.def.API, func(message string) {
			resp.SendProgress(action.InvokeProgressEvent{Message: message})
		})
	}
	addWarnings(&resp.Diagnostics, root, warnings.Notices())
	if err != nil {
		resp.Diagnostics.AddError("Cannot invoke "+a.typeName, err.Error())
	}
}
