package provider

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime"
)

// New returns the generated provider or, if BENCH_IDLE is set, one with the same
// resource schemas that does nothing.
func New(version string) provider.Provider {
	generated := Generated.New(version, runtime.Extensions{})
	if os.Getenv("BENCH_IDLE") != "" {
		return idleProvider{generated}
	}
	return generated
}

type idleProvider struct{ provider.Provider }

func (p idleProvider) Resources(ctx context.Context) (all []func() resource.Resource) {
	for _, generated := range p.Provider.Resources(ctx) {
		all = append(all, func() resource.Resource { return idleResource{generated()} })
	}
	return all
}

// idleResource has only resource.Resource's methods, so no validation, plan or identity of its own.
type idleResource struct{ resource.Resource }

func (idleResource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

// Create fills unknown strings, so that the state is as large as a real one.
func (idleResource) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw, _ = tftypes.Transform(req.Plan.Raw, func(_ *tftypes.AttributePath, v tftypes.Value) (tftypes.Value, error) {
		switch {
		case v.IsKnown():
			return v, nil
		case v.Type().Is(tftypes.String):
			return tftypes.NewValue(v.Type(), "active"), nil
		}
		return tftypes.NewValue(v.Type(), nil), nil
	})
}
