package runtime

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/block"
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
}

// compiledResource is a resource's shape and operations, with the Terraform type of its state.
type compiledResource struct {
	shape.Resource
	stateType tftypes.Type
}

// schema returns the generated schema with its version and timeouts added, and the table that goes with it.
func (d *Resource) schema() (schema.Schema, []api.Attribute) {
	whole := d.Schema()
	whole.Version = d.History.Version
	entry := addTimeouts(&whole, d.API.TimeoutsBlock)
	return whole, append([]api.Attribute{entry}, d.Attributes...)
}

// compile joins the schema and the table.
func (d *Resource) compile(conventions api.Conventions) compiledResource {
	whole, table := d.schema()
	return compiledResource{shape.Resource{Shape: tfvalue.Shape(whole, table, conventions), API: d.API}, whole.Type().TerraformType(context.Background())}
}

// managed is a Resource as the framework sees it.
type managed struct {
	caller
	def   *Resource
	hooks Hooks
	// compile does its work once, although the framework makes a managed for each request.
	compile func() *compiledResource
}

var (
	_ resource.ResourceWithConfigure      = (*managed)(nil)
	_ resource.ResourceWithValidateConfig = (*managed)(nil)
	_ resource.ResourceWithModifyPlan     = (*managed)(nil)
	_ resource.ResourceWithImportState    = (*managed)(nil)
)

// lifecycle returns what makes this resource's calls, with the current client.
func (m *managed) lifecycle() lifecycle.Resource {
	return lifecycle.Resource{Resource: m.compile().Resource, Type: m.typeName, Client: m.client}
}

func (m *managed) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = m.typeName
	// An update can rename an object, and a refresh can find its name respelled.
	resp.ResourceBehavior.MutableIdentity = true
}

func (m *managed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema, _ = m.def.schema()
	// Only for speed: the framework would otherwise build each nested type again for every value.
	cacheNestedTypes(resp.Schema.Attributes)
	cacheBlockTypes(resp.Schema.Blocks)
}

func (m *managed) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	m.configure(req.ProviderData)
}

// ValidateConfig reports what the schema cannot check, such as a missing block or two arguments that conflict.
func (m *managed) ValidateConfig(_ context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	root := m.compile().Shape
	addErrors(&resp.Diagnostics, root, block.Errors(root, tfvalue.From(req.Config.Raw)))
	addErrors(&resp.Diagnostics, root, validate.Config(root, m.withSharedParameters(m.valueOf(req.Config.Raw), value.Unknown)))
}
