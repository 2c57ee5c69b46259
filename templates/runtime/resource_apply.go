package runtime

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	timeoutsName   = "timeouts"
	defaultTimeout = 20 * time.Minute
)

func (m *managed) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	change := m.change(req.Config, req.Plan, record.Stored{})
	limited, cancel := withTimeout(ctx, change.Planned, "create")
	defer cancel()
	result, err := m.lifecycle().Create(limited, change)
	m.report(&resp.Diagnostics, "create", result.Warnings, err)
	if !result.State.IsNull() {
		resp.Diagnostics.Append(m.store(ctx, result.Stored, &resp.State, resp.Identity, resp.Private)...)
	}
}

func (m *managed) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	prior := load(ctx, req.State, req.Private)
	limited, cancel := withTimeout(ctx, prior.State, "read")
	defer cancel()
	refreshed, err := m.lifecycle().Read(limited, prior)
	resp.Diagnostics.Append(m.store(ctx, refreshed.Stored, &resp.State, resp.Identity, resp.Private)...)
	resp.Diagnostics.Append(m.markIfUnknown(ctx, resp.Private)...)
	if errors.Is(err, lifecycle.ErrGone) {
		resp.State.RemoveResource(ctx)
		return
	}
	m.report(&resp.Diagnostics, "read", refreshed.Warnings, err)
}

func (m *managed) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	change := m.change(req.Config, req.Plan, load(ctx, req.State, req.Private))
	limited, cancel := withTimeout(ctx, change.Planned, "update")
	defer cancel()
	result, err := m.lifecycle().Update(limited, change)
	m.report(&resp.Diagnostics, "update", result.Warnings, err)
	resp.Diagnostics.Append(m.store(ctx, result.Stored, &resp.State, resp.Identity, resp.Private)...)
}

func (m *managed) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	prior := load(ctx, req.State, req.Private)
	limited, cancel := withTimeout(ctx, prior.State, "delete")
	defer cancel()
	warnings, err := m.lifecycle().Delete(limited, prior)
	m.report(&resp.Diagnostics, "delete", warnings, err)
}

// change takes the provider's values from the plan, so that apply goes where the plan said.
func (m *managed) change(config tfsdk.Config, plan tfsdk.Plan, prior record.Stored) lifecycle.Change {
	planned := tfvalue.From(plan.Raw)
	return lifecycle.Change{Config: m.configured(tfvalue.From(config.Raw), planned), Planned: planned, Prior: prior}
}

func withTimeout(ctx context.Context, state value.Value, operation string) (context.Context, context.CancelFunc) {
	limit, err := time.ParseDuration(state.Get(timeoutsName, operation).Text())
	if err != nil { // not set; the schema has validated any that is
		limit = defaultTimeout
	}
	return context.WithTimeoutCause(ctx, limit,
		fmt.Errorf("%s %s (%w); timeouts.%s gives it longer", lifecycle.TimedOut, limit, context.DeadlineExceeded, operation))
}

// privateState is the framework's private state, whose own type is internal.
type privateState interface {
	GetKey(ctx context.Context, key string) ([]byte, diag.Diagnostics)
	SetKey(ctx context.Context, key string, value []byte) diag.Diagnostics
}

func load(ctx context.Context, state tfsdk.State, private privateState) record.Stored {
	data, _ := private.GetKey(ctx, record.Key) // only a reserved key fails
	return record.Stored{State: tfvalue.From(state.Raw), Record: record.Parse(data)}
}

func (m *managed) store(ctx context.Context, stored record.Stored, state *tfsdk.State, identity *tfsdk.ResourceIdentity, private privateState) diag.Diagnostics {
	state.Raw = m.stateOf(stored.State)
	m.def.setIdentity(identity, stored.Address(m.compile().Resource))
	data, err := json.Marshal(stored.Record)
	if err != nil {
		return diag.Diagnostics{diag.NewErrorDiagnostic("Cannot store private state", err.Error())}
	}
	return private.SetKey(ctx, record.Key, data)
}
