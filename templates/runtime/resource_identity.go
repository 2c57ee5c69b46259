package runtime

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/identityschema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// managedWithIdentity is a managed resource with an identity, which all but singletons have.
type managedWithIdentity struct{ *managed }

var _ resource.ResourceWithIdentity = managedWithIdentity{}

// IdentitySchema has only strings, so that it needs no resource schema: Terraform
// asks for every resource's identity in every run.
func (i managedWithIdentity) IdentitySchema(_ context.Context, _ resource.IdentitySchemaRequest, resp *resource.IdentitySchemaResponse) {
	attributes := map[string]identityschema.Attribute{}
	for _, path := range i.def.API.Identity {
		attributes[api.FlatName(path)] = identityschema.StringAttribute{RequiredForImport: true}
	}
	resp.IdentitySchema = identityschema.Schema{Attributes: attributes, Version: i.def.History.IdentityVersion}
}

// setIdentity fills an identity, if there is one, from a state.
func (d *Resource) setIdentity(identity *tfsdk.ResourceIdentity, state value.Value) {
	if identity == nil {
		return
	}
	types, parts := map[string]tftypes.Type{}, map[string]value.Value{}
	for _, path := range d.API.Identity {
		types[api.FlatName(path)], parts[api.FlatName(path)] = tftypes.String, value.String(state.At(path).Text())
	}
	identity.Raw = tfvalue.To(tftypes.Object{AttributeTypes: types}, value.Map(parts))
}

// ImportState makes a state that holds only the object's identity, for the
// refresh that follows to complete. An import ID goes through the Import hook.
// An identity from an import block does not, since there is nothing to parse.
func (m *managed) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	o := m.newOperation(record.Stored{})
	o.ImportID, o.generated = req.ID, func(ctx context.Context, o *Operation) (result lifecycle.Result, err error) {
		result.State, err = o.objects.Import(ctx, o.ImportID)
		return result, err
	}
	var err error
	if req.ID != "" || req.Identity == nil {
		err = o.runHookOrGenerated(ctx, m.hooks.Import)
	} else {
		o.State, err = m.importedByIdentity(tfvalue.From(req.Identity.Raw))
	}
	if err == nil && o.State.IsNull() {
		err = errors.New("the provider's hook found no object with this ID")
	}
	if err != nil {
		m.report(&resp.Diagnostics, "import", o, err)
		return
	}
	resp.State.Raw = m.stateOf(o.stored().State)
	m.def.setIdentity(resp.Identity, o.State)
}

// importedByIdentity returns the state for the identity in an import block.
func (m *managed) importedByIdentity(identity value.Value) (value.Value, error) {
	var parts []string
	for _, path := range m.def.API.Identity {
		parts = append(parts, identity.Field(api.FlatName(path)).Text())
	}
	return m.lifecycle().StateFromIdentity(parts)
}
