package runtime

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral/schema"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/reconcile/validate"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/unmanaged"
	"github.com/providergen/providergen/templates/runtime/value"
)

// openedKey holds, in private data, the result that Close needs. Terraform keeps
// an ephemeral resource's private data in memory only.
const openedKey = "opened"

// Ephemeral is a generated ephemeral resource.
type Ephemeral struct {
	// Name lacks the provider's prefix.
	Name       string
	API        api.Ephemeral
	Schema     func() schema.Schema
	Attributes []api.Attribute
}

// ephemeralResource is an Ephemeral as the framework sees it.
type ephemeralResource struct {
	caller
	def *Ephemeral
}

var (
	_ ephemeral.EphemeralResourceWithConfigure = (*ephemeralResource)(nil)
	_ ephemeral.EphemeralResourceWithClose     = (*ephemeralResource)(nil)
)

func (e *ephemeralResource) Metadata(_ context.Context, _ ephemeral.MetadataRequest, resp *ephemeral.MetadataResponse) {
	resp.TypeName = e.typeName
}

func (e *ephemeralResource) Schema(_ context.Context, _ ephemeral.SchemaRequest, resp *ephemeral.SchemaResponse) {
	resp.Schema = e.def.Schema()
}

func (e *ephemeralResource) Configure(_ context.Context, req ephemeral.ConfigureRequest, _ *ephemeral.ConfigureResponse) {
	e.configure(req.ProviderData)
}

// request prepares the calls for these values: the configuration for Open, and Open's result for Close.
func (e *ephemeralResource) request(values value.Value) unmanaged.Request {
	return unmanaged.Request{Client: e.client, Root: tfvalue.Shape(e.def.Schema(), e.def.Attributes, e.conventions), Config: values, Undecodable: shape.Undecodable{}}
}

// Open makes or reads the object. It also keeps the result in private
// data, since Terraform gives Close nothing else.
func (e *ephemeralResource) Open(ctx context.Context, req ephemeral.OpenRequest, resp *ephemeral.OpenResponse) {
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	source := e.request(tfvalue.From(req.Config.Raw))
	addErrors(&resp.Diagnostics, source.Root, validate.Combinations(source.Root, source.Config))
	if resp.Diagnostics.HasError() {
		return
	}
	ctx, warnings := client.WithWarnings(ctx)
	var result value.Value
	var err error
	if source.Config, err = e.parameters.FillKnown(source.Root, source.Config); err == nil {
		result, err = source.Open(ctx, e.def.API)
	}
	addWarnings(&resp.Diagnostics, source.Root, warnings.Notices())
	if err != nil {
		resp.Diagnostics.AddError("Cannot open "+e.typeName, err.Error())
		return
	}
	addWarnings(&resp.Diagnostics, source.Root, source.Undecodable.Notices(source.Root, result))
	resp.Result.Raw = tfvalue.To(req.Config.Raw.Type(), derive.Outputs(source.Root, result, value.Null))
	resp.Diagnostics.Append(resp.Private.SetKey(ctx, openedKey, []byte(result.String()))...)
}

// Close undoes Open, with the result that Open kept.
func (e *ephemeralResource) Close(ctx context.Context, req ephemeral.CloseRequest, resp *ephemeral.CloseResponse) {
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	stored, problems := req.Private.GetKey(ctx, openedKey)
	resp.Diagnostics.Append(problems...)
	opened, err := value.Parse(stored)
	if err == nil {
		err = e.request(opened).Close(ctx, e.def.API)
	}
	if err != nil {
		resp.Diagnostics.AddError("Cannot close "+e.typeName, err.Error())
	}
}
