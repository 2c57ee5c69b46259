package runtime

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Create runs the Create hook, or else the generated create. It stores the object even
// after an error, if there is one, so that Terraform taints it and does not lose it.
func (m *managed) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	o := m.newWrite(req.Config, req.Plan, record.Stored{})
	limited, cancel := withTimeout(ctx, o.Plan, "create")
	defer cancel()
	err := o.create(limited, m.hooks.Create)
	m.report(&resp.Diagnostics, "create", o, err)
	if !o.State.IsNull() {
		resp.Diagnostics.Append(m.store(ctx, o.stored(), value.Null, &resp.State, resp.Identity, resp.Private)...)
	}
}

// Read runs the Read hook, or else the generated refresh. An object
// that is gone leaves state, and after an error the prior state stays.
func (m *managed) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	prior := m.load(ctx, req.State, req.Private)
	o := m.newOperation(prior)
	o.generated = func(ctx context.Context, o *Operation) (lifecycle.Result, error) {
		refreshed, err := o.objects.Read(ctx, o.stored())
		if errors.Is(err, lifecycle.ErrGone) {
			refreshed.State, err = value.Null, nil
		}
		return refreshed, err
	}
	limited, cancel := withTimeout(ctx, prior.State, "read")
	defer cancel()
	err := o.runHookOrGenerated(limited, m.hooks.Read)
	refreshed := o.stored()
	if err != nil || o.State.IsNull() {
		refreshed.State = prior.State // The framework wants an identity even for an object that is gone.
	}
	resp.Diagnostics.Append(m.store(ctx, refreshed, prior.State, &resp.State, resp.Identity, resp.Private)...)
	resp.Diagnostics.Append(m.markIfParameterUnknown(ctx, resp.Private)...)
	if err == nil && o.State.IsNull() {
		resp.State.RemoveResource(ctx)
	}
	m.report(&resp.Diagnostics, "read", o, err)
}

// Update runs the Update hook, or else the generated update. It stores state even
// after an error, since a part of the update, such as a rename, may have gone through.
func (m *managed) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	prior := m.load(ctx, req.State, req.Private)
	o := m.newWrite(req.Config, req.Plan, prior)
	limited, cancel := withTimeout(ctx, o.Plan, "update")
	defer cancel()
	err := o.update(limited, m.hooks.Update)
	m.report(&resp.Diagnostics, "update", o, err)
	resp.Diagnostics.Append(m.store(ctx, o.stored(), prior.State, &resp.State, resp.Identity, resp.Private)...)
}

// Delete runs the Delete hook, or else the generated delete. The
// framework takes the resource out of state unless there is an error.
func (m *managed) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	o := m.newOperation(m.load(ctx, req.State, req.Private))
	o.generated = func(ctx context.Context, o *Operation) (lifecycle.Result, error) {
		warnings, err := o.objects.Delete(ctx, o.stored())
		return lifecycle.Result{Stored: o.stored(), Warnings: warnings}, err
	}
	limited, cancel := withTimeout(ctx, o.State, "delete")
	defer cancel()
	err := o.runHookOrGenerated(limited, m.hooks.Delete)
	m.report(&resp.Diagnostics, "delete", o, err)
}

// newOperation starts an Operation on what is stored. The caller says what its generated form does.
func (m *managed) newOperation(prior record.Stored) *Operation {
	return &Operation{Client: m.handWrittenClient, State: prior.State, prior: prior.State, objects: m.lifecycle(), result: lifecycle.Result{Stored: prior}}
}

// newWrite starts a create or an update. Its configuration gets the shared parameters
// and the derived inputs from the plan, so that apply goes where the plan said.
func (m *managed) newWrite(config tfsdk.Config, plan tfsdk.Plan, prior record.Stored) *Operation {
	o := m.newOperation(prior)
	o.Plan = m.valueOf(plan.Raw)
	o.Config = derive.Inputs(o.objects.Shape, m.withSharedParameters(m.valueOf(config.Raw), o.Plan), o.Plan)
	return o
}
