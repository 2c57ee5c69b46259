package runtime_test

import (
	"context"
	"net/http"

	"github.com/hashicorp/terraform-plugin-framework/action"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime"
	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

// This file spells out the API that docs/compatibility.md promises to hand-written code.
// If a change stops it from compiling, it would stop authors' code too. Add to it, and change nothing.

var (
	_ interface {
		New(string, runtime.Extensions) provider.Provider
		Embed(func(any) *runtime.Client, map[string]runtime.Hooks) (*runtime.Embedded, error)
		Connect(runtime.Connection) (*runtime.Client, error)
	} = (*runtime.Provider)(nil)

	_ interface {
		Resources() []func() resource.Resource
		DataSources() []func() datasource.DataSource
		EphemeralResources() []func() ephemeral.EphemeralResource
		ListResources() []func() list.ListResource
		Actions() []func() action.Action
	} = (*runtime.Embedded)(nil)

	_ interface {
		Settings() tfsdk.Config
		WithParameters(map[string]string) *runtime.Client
	} = &runtime.Client{Client: http.DefaultClient}

	_ interface {
		Run(context.Context) error
		Call(context.Context, string, value.Value) (value.Value, error)
	} = &runtime.Operation{Client: &runtime.Client{}, Config: value.Null, Plan: value.Null, State: value.Null, ImportID: ""}

	_ func(context.Context) tfsdk.Config       = runtime.Settings
	_ func(context.Context) *runtime.Operation = runtime.OperationOf
	_ func(error) int                          = runtime.StatusOf

	_ = runtime.Connection{Endpoint: "", Header: http.Header{}, Transport: http.DefaultTransport}
	_ = runtime.UpgradeRequest{Version: int64(0), Path: "", Value: value.Null, State: value.Null}

	_ = runtime.Extensions{
		Resources: []func() resource.Resource{}, DataSources: []func() datasource.DataSource{},
		EphemeralResources: []func() ephemeral.EphemeralResource{}, ListResources: []func() list.ListResource{},
		Actions: []func() action.Action{}, Functions: []func() function.Function{}, Settings: map[string]schema.Attribute{},
		SettingBlocks: map[string]schema.Block{},
		Configure:     func(context.Context, tfsdk.Config, *runtime.Connection) diag.Diagnostics { return nil },
		Hooks: map[string]runtime.Hooks{"": {
			Create: around, Read: around, Update: around, Delete: around, Import: around,
			Request:  func(string, *http.Request) error { return nil },
			Response: func(string, *http.Response) error { return nil },
			Plan:     func(context.Context, resource.ModifyPlanRequest, *resource.ModifyPlanResponse) {},
			Upgrade:  upgrade.Hook(func(r upgrade.Request) (runtime.Value, error) { return r.Value, nil }),
			Attributes: map[string]runtime.AttributeHooks{"": {
				Same: value.Value.Equal, ToAPI: value.Value.Emptied, FromAPI: value.Value.Emptied,
			}},
		}},
	}
)

func around(ctx context.Context, o *runtime.Operation) error { return o.Run(ctx) }
