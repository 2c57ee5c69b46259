package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime"
)

// New returns the generated provider, with a refresh that keeps the old state.
func New(version string) provider.Provider {
	return forgetful{Generated.New(version, runtime.Extensions{})}
}

type forgetful struct{ provider.Provider }

func (p forgetful) Resources(ctx context.Context) (wrapped []func() resource.Resource) {
	for _, newResource := range p.Provider.Resources(ctx) {
		wrapped = append(wrapped, func() resource.Resource { return stale{newResource().(generated)} })
	}
	return wrapped
}

type generated interface {
	resource.ResourceWithConfigure
	resource.ResourceWithModifyPlan
	resource.ResourceWithImportState
}

type stale struct{ generated }

func (stale) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}
