package runtime

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/upload"
	"github.com/providergen/providergen/templates/runtime/value"
)

// ModifyPlan replaces the framework's plan, which marks every output
// unknown, and then runs the Plan hook. For a destroy, only the hook runs.
func (m *managed) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if !req.Plan.Raw.IsNull() {
		root, planned := m.compile().Shape, m.plan(ctx, req)
		resp.Plan.Raw = m.stateOf(planned.Value)
		req.Plan = resp.Plan // The hook must not see the framework's plan in its request either.
		for _, at := range planned.Replace {
			resp.RequiresReplace.Append(tfvalue.Path(block.Path(root, at)))
		}
		addWarnings(&resp.Diagnostics, root, planned.Warnings)
		addErrors(&resp.Diagnostics, root, planned.Errors)
	}
	if m.hooks.Plan != nil && !resp.Diagnostics.HasError() {
		o := m.newOperation(m.load(ctx, req.State, req.Private))
		o.Config, o.Plan = m.valueOf(req.Config.Raw), m.valueOf(resp.Plan.Raw)
		m.hooks.Plan(o.addTo(ctx), req, resp)
	}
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
	// These are the create-only attributes whose value from the provider is unknown, or is not the one in state.
	// unchanged is the configuration as if the provider's values for them were still those in state.
	var unknown, changed []*shape.Place
	unchanged := filled
	for _, node := range settings.LeftToProvider(r.Shape, config) {
		had, has := prior.State.Field(node.Name), filled.Field(node.Name)
		switch {
		case had.IsNull() || !node.IsCreateOnly() || has.Equal(had):
			continue // This cannot replace the object.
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
	wasUnknown := len(mark) > 0
	// If the object is to be replaced even with the old values, the user has seen that in the first plan.
	isReplacedOnlyByProvider := func() bool {
		return len(changed) > 0 && len(planned.Replace) > 0 && len(planWithDerivedInputs(r, unchanged, prior).Replace) == 0
	}
	if wasUnknown && isReplacedOnlyByProvider() {
		planned.Errors = append(planned.Errors, changed[0].Notice("The provider's value has changed",
			"was not known at the last refresh, and has turned out to differ. The object is left as it is. Plan again, with a refresh, to see its replacement."))
	}
	planned.Value = derive.Outputs(r.Shape, planned.Value, prior.State)
	return planned
}

// planWithDerivedInputs plans a configuration with its derived inputs. That takes two plans, since the first gives what they are derived from.
func planWithDerivedInputs(r shape.Resource, config value.Value, prior record.Stored) *plan.Plan {
	if derive.HasInputs(r.Shape) {
		config = derive.Inputs(r.Shape, config, plan.New(r, config, prior).Value)
	}
	return plan.New(r, config, prior)
}

// wasUnknownKey marks, in private state, an object that was last refreshed while a parameter was unknown.
// Terraform plans again during apply without a refresh, and this is all that tells that plan from a first one.
const wasUnknownKey = "unknown_parameters"

// markIfParameterUnknown sets wasUnknownKey if one of the resource's shared
// parameters is unknown, and otherwise removes it.
func (m *managed) markIfParameterUnknown(ctx context.Context, private privateState) diag.Diagnostics {
	var mark []byte // An empty value removes the key.
	// Filling an empty configuration gives the provider's value for each shared parameter.
	if filled, _ := m.parameters.Fill(m.compile().Shape, value.Map(nil)); filled.HasUnknown() {
		mark = []byte("true")
	}
	return private.SetKey(ctx, wasUnknownKey, mark)
}
