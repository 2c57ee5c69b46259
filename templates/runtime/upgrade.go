package runtime

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

var (
	_ resource.ResourceWithUpgradeState    = (*managed)(nil)
	_ resource.ResourceWithMoveState       = (*managed)(nil)
	_ resource.ResourceWithUpgradeIdentity = managedWithIdentity{}
)

// UpgradeState returns an upgrader for each earlier schema version.
// They work on raw state, so that no earlier schema has to be kept.
func (m *managed) UpgradeState(context.Context) map[int64]resource.StateUpgrader {
	upgraders := map[int64]resource.StateUpgrader{}
	for version := range m.def.History.Version {
		upgraders[version] = resource.StateUpgrader{
			StateUpgrader: func(_ context.Context, req resource.UpgradeStateRequest, resp *resource.UpgradeStateResponse) {
				resp.State.Raw = m.stateOf(m.upgraded(version, req.RawState, &resp.Diagnostics))
			},
		}
	}
	return upgraders
}

// MoveState lets a moved block take state from one of the resource's former names. A
// renamed resource goes on counting its schema versions, so the same upgrade steps apply.
func (m *managed) MoveState(context.Context) []resource.StateMover {
	prefix := strings.TrimSuffix(m.typeName, m.def.Name)
	return []resource.StateMover{{
		StateMover: func(_ context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
			if former, ours := strings.CutPrefix(req.SourceTypeName, prefix); !ours || !slices.Contains(m.def.History.Was, former) {
				return // With no state in the response, the framework reports that the move is not supported.
			}
			state := m.upgraded(req.SourceSchemaVersion, req.SourceRawState, &resp.Diagnostics)
			resp.TargetState.Raw = m.stateOf(state)
			m.def.setIdentity(resp.TargetIdentity, state)
			if req.SourcePrivate != nil {
				resp.TargetPrivate = req.SourcePrivate
			}
		},
	}}
}

// UpgradeIdentity blanks an older identity: the next refresh makes it anew from state.
func (i managedWithIdentity) UpgradeIdentity(context.Context) map[int64]resource.IdentityUpgrader {
	upgraders := map[int64]resource.IdentityUpgrader{}
	for version := range i.def.History.IdentityVersion {
		upgraders[version] = resource.IdentityUpgrader{
			IdentityUpgrader: func(ctx context.Context, _ resource.UpgradeIdentityRequest, resp *resource.UpgradeIdentityResponse) {
				resp.Identity.Raw = tfvalue.To(resp.Identity.Schema.Type().TerraformType(ctx), value.Map(nil))
			},
		}
	}
	return upgraders
}

// upgraded returns stored state in today's shape, or null after an error.
func (m *managed) upgraded(version int64, raw *tfprotov6.RawState, diags *diag.Diagnostics) value.Value {
	result, err := m.runUpgrade(version, raw)
	if err != nil {
		diags.AddError("Cannot upgrade the state of "+m.typeName, "The state is unchanged: "+err.Error()+".")
		return value.Null
	}
	if len(result.Removed) > 0 {
		diags.AddWarning("Attributes left the state of "+m.typeName,
			"This release of the provider no longer has "+strings.Join(result.Removed, ", ")+". The next apply takes the stored values out of state.")
	}
	root := m.compile().Shape
	// A hand-written release may have kept a part of the identity only inside the id.
	return derive.FromID(root, block.Unwrap(root, result.State))
}

// runUpgrade parses stored state, runs the steps that it has not seen,
// and checks that the result fits today's schema.
func (m *managed) runUpgrade(version int64, raw *tfprotov6.RawState) (upgrade.Result, error) {
	if raw == nil || raw.JSON == nil {
		return upgrade.Result{}, errors.New("it is in the format of Terraform 0.11. Apply once with the release that wrote it and a current Terraform")
	}
	stored, err := value.Parse(raw.JSON)
	if err != nil {
		return upgrade.Result{}, err
	}
	result, err := upgrade.Run(m.def.History, version, stored, m.hooks.Upgrade)
	if err == nil {
		err = result.Fit(m.compile().stateType)
	}
	return result, err
}
