package runtime

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/upload"
	"github.com/providergen/providergen/templates/runtime/value"
)

// WithParameters returns a copy of the client with values for the attributes that
// provider.parameters lists in providergen.yaml. It is for a provider that has its own
// settings. A parameter that values lacks is read from the environment.
func (c *Client) WithParameters(values map[string]string) *Client {
	with := *c
	with.settings, with.block = c.settings.WithBlock(values), tfsdk.Config{}
	return &with
}

// parametersOf returns the shared parameters of a configured provider. They are
// unknown while it has no client, since the environment's could be the wrong ones.
func (e *Embedded) parametersOf(providerData any) settings.Parameters {
	if providerData != nil {
		if configured := e.clientOf(providerData); configured != nil {
			return settings.Parameters{Values: &configured.settings}
		}
	}
	return settings.Parameters{}
}

// withoutParameters returns the settings that the connection depends on. State holds each object's
// own account_id, so a refresh works while the provider's is unknown. A Configure extension
// may read any setting, and is promised that none is unknown. A parameter that another setting
// is built from stays too, since the endpoint may hold it.
func (p *wholeProvider) withoutParameters(block value.Value) value.Value {
	for _, key := range p.API.Parameters {
		name := p.API.SettingName(key)
		isPart := slices.ContainsFunc(p.API.Declared, func(d api.Declaration) bool { return slices.Contains(d.Parts(), name) })
		if p.extensions.Configure == nil && !block.IsUnknown() && !isPart {
			block = block.With(name, value.Null)
		}
	}
	return block
}

// wasUnknownKey marks, in private state, an object that was last refreshed while a parameter was unknown.
// Terraform plans again during apply without a refresh, and this is all that tells that plan from a first one.
const wasUnknownKey = "unknown_parameters"

// markIfParameterUnknown sets wasUnknownKey if one of the resource's shared
// parameters is unknown, and otherwise removes it.
func (m *managed) markIfParameterUnknown(ctx context.Context, private privateState) diag.Diagnostics {
	var mark []byte // An empty value removes the key.
	if filled, _ := m.parameters.Fill(m.compile().Shape, value.Map(nil)); filled.HasUnknown() {
		mark = []byte("true")
	}
	return private.SetKey(ctx, wasUnknownKey, mark)
}

// plan plans a resource, with its shared parameters, its files' hashes and its derived attributes filled in.
//
// An unknown value of the provider's is no proof of a change, and to take it for one would replace
// every object in the account. So an existing object is planned with the value that it has, and
// shows it as unknown. If the value then turns out to need a replacement that nobody has seen, apply stops.
func (m *managed) plan(ctx context.Context, req resource.ModifyPlanRequest) *plan.Plan {
	r, config, prior := m.compile().Resource, m.valueOf(req.Config.Raw), m.load(ctx, req.State, req.Private)
	filled, errs := m.parameters.Fill(r.Shape, config)
	filled, unreadable := upload.Hash(r.Shape, filled, prior.State)
	if errs = append(errs, unreadable...); errs != nil {
		return &plan.Plan{Value: filled, Errors: errs}
	}
	var unknown, changed []*shape.Place
	unchanged := filled
	for _, node := range settings.LeftToProvider(r.Shape, config) {
		had, has := prior.State.Field(node.Name), filled.Field(node.Name)
		switch {
		case had.IsNull() || !node.IsCreateOnly() || has.Equal(had):
			continue
		case has.IsUnknown():
			unknown, filled = append(unknown, r.Root().Attribute(node)), filled.With(node.Name, had)
		default:
			changed = append(changed, r.Root().Attribute(node))
		}
		unchanged = unchanged.With(node.Name, had)
	}
	planned := planWithDerivedInputs(r, filled, prior)
	for _, at := range unknown {
		planned.Value = planned.Value.With(at.Node.Name, value.Unknown)
		planned.Warnings = append(planned.Warnings, at.Notice("The provider's value is not known yet",
			"comes from the provider block, where it is not known until apply. If it turns out to differ, apply stops and leaves the object as it is."))
	}
	mark, _ := req.Private.GetKey(ctx, wasUnknownKey) // only a reserved key fails
	if len(mark) > 0 && len(changed) > 0 && len(planned.Replace) > 0 && len(planWithDerivedInputs(r, unchanged, prior).Replace) == 0 {
		planned.Errors = append(planned.Errors, changed[0].Notice("The provider's value has changed",
			"was not known at the last refresh, and has turned out to differ. The object is left as it is. Plan again, with a refresh, to see its replacement."))
	}
	planned.Value = derive.Outputs(r.Shape, planned.Value, prior.State)
	return planned
}

// withSharedParameters returns a configuration in which each shared parameter that it does not set has its value in
// source. Apply passes the plan, and validation passes unknown, since the provider is not configured yet.
func (m *managed) withSharedParameters(config, source value.Value) value.Value {
	for _, node := range settings.LeftToProvider(m.compile().Shape, config) {
		if source.IsUnknown() {
			config = config.With(node.Name, source)
		} else {
			config = config.With(node.Name, source.Field(node.Name))
		}
	}
	return config
}
