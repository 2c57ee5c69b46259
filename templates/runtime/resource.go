package runtime

import (
	"context"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework-timeouts/resource/timeouts"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/validate"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource is a generated resource.
type Resource struct {
	// Name lacks the provider's prefix.
	Name string
	API  api.Resource
	// Schema is a function, so that a run builds only the schemas that it uses.
	Schema     func() schema.Schema
	Attributes []api.Attribute
	History    api.History

	once     sync.Once
	compiled compiledResource
}

type compiledResource struct {
	shape.Resource
	stateType tftypes.Type
}

func (d *Resource) schema() schema.Schema {
	whole := d.Schema()
	whole.Version = d.History.Version
	if whole.Attributes == nil {
		whole.Attributes = map[string]schema.Attribute{}
	}
	whole.Attributes[timeoutsName] = timeouts.AttributesAll(context.Background())
	return whole
}

// managed is a Resource as the framework sees it.
type managed struct {
	caller
	def   *Resource
	hooks Hooks
}

// compile joins the schema and the table. The framework makes a managed for each
// request, so the result is kept in the Resource.
func (m *managed) compile() compiledResource {
	d := m.def
	d.once.Do(func() {
		whole := d.schema()
		table := append([]api.Attribute{{Path: timeoutsName, Local: true}}, d.Attributes...)
		d.compiled.Resource = shape.Resource{Shape: tfvalue.Shape(whole, table, m.conventions), API: d.API}
		d.compiled.stateType = whole.Type().TerraformType(context.Background())
	})
	return d.compiled
}

func (m *managed) stateOf(v value.Value) tftypes.Value { return tfvalue.To(m.compile().stateType, v) }

var (
	_ resource.ResourceWithConfigure      = (*managed)(nil)
	_ resource.ResourceWithValidateConfig = (*managed)(nil)
	_ resource.ResourceWithModifyPlan     = (*managed)(nil)
	_ resource.ResourceWithImportState    = (*managed)(nil)
)

func (m *managed) lifecycle() lifecycle.Resource {
	return lifecycle.Resource{Resource: m.compile().Resource, Type: m.typeName, Client: m.client}
}

func (m *managed) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = m.typeName
	// An update can rename an object, and a refresh can find its name respelled.
	resp.ResourceBehavior.MutableIdentity = true
}

func (m *managed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = m.def.schema()
	storeTypes(resp.Schema.Attributes)
}

func (m *managed) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	m.configure(req.ProviderData)
}

func (m *managed) ValidateConfig(_ context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	addErrors(&resp.Diagnostics, validate.Config(m.compile().Shape, m.configured(tfvalue.From(req.Config.Raw), value.Unknown)))
}

// ModifyPlan replaces the framework's plan, which marks every output unknown.
func (m *managed) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if !req.Plan.Raw.IsNull() {
		planned := m.plan(ctx, req)
		resp.Plan.Raw = m.stateOf(planned.Value)
		req.Plan = resp.Plan
		for _, at := range planned.Replace {
			resp.RequiresReplace.Append(tfvalue.Path(at))
		}
		addWarnings(&resp.Diagnostics, planned.Warnings)
		addErrors(&resp.Diagnostics, planned.Errors)
	}
	if m.hooks.Plan != nil && !resp.Diagnostics.HasError() {
		m.hooks.Plan(ctx, req, resp)
	}
}
