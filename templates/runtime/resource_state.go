package runtime

import (
	"context"
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Every value passes through this file on its way from Terraform and back to it.

// valueOf converts a configuration, a plan or a state from Terraform. Its blocks become like nested attributes.
func (m *managed) valueOf(raw tftypes.Value) value.Value {
	return block.Unwrap(m.compile().Shape, tfvalue.From(raw))
}

// stateOf undoes valueOf, for a plan or a state.
func (m *managed) stateOf(v value.Value) tftypes.Value {
	return tfvalue.To(m.compile().stateType, block.Wrap(m.compile().Shape, v))
}

// privateState is the framework's private state, whose own type is internal.
type privateState interface {
	GetKey(ctx context.Context, key string) ([]byte, diag.Diagnostics)
	SetKey(ctx context.Context, key string, value []byte) diag.Diagnostics
}

// load returns an object's state and record. It completes state that a hand-written
// release wrote, which may have a part of the identity only inside its id.
func (m *managed) load(ctx context.Context, state tfsdk.State, private privateState) record.Stored {
	data, _ := private.GetKey(ctx, record.Key) // only a reserved key fails
	root := m.compile().Shape
	// Terraform orders a set as it likes, and the record knows elements by their index in this order.
	sorted := block.Sorted(root, record.Prior{Value: m.valueOf(state.Raw)})
	return record.Stored{State: derive.FromID(root, sorted.Value), Record: record.Parse(data)}
}

// store hands Terraform an object's new state, with its derived attributes,
// and its identity and record. prior is the state that it had before.
func (m *managed) store(ctx context.Context, stored record.Stored, prior value.Value, state *tfsdk.State, identity *tfsdk.ResourceIdentity, private privateState) diag.Diagnostics {
	root := m.compile().Shape
	sorted := block.Sorted(root, stored.Prior())
	stored.State, stored.Record.Origins = derive.Outputs(root, sorted.Value, prior), sorted.Origins
	state.Raw = m.stateOf(stored.State)
	m.def.setIdentity(identity, stored.Address(m.compile().Resource))
	data, err := json.Marshal(stored.Record)
	if err != nil {
		return diag.Diagnostics{diag.NewErrorDiagnostic("Cannot store private state", err.Error())}
	}
	return private.SetKey(ctx, record.Key, data)
}
