package runtime

import (
	"context"
	"fmt"
	"maps"
	"slices"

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

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Provider is all that was generated from a spec.
type Provider struct {
	// TableVersion is the api.TableVersion that the code was generated for.
	TableVersion int

	Name        string
	Description string
	API         api.Provider
	// Settings returns further settings, which only hand-written code reads. It may be nil.
	Settings    func() map[string]schema.Attribute
	Resources   []*Resource
	DataSources []*DataSource
	Ephemerals  []*Ephemeral
	Actions     []*Action
}

// New returns a whole provider: the generated part and the hand-written one.
func (p *Provider) New(version string, extensions Extensions) provider.Provider {
	// Before the provider is configured there is no data, and so no client.
	clientOf := func(providerData any) *Client {
		configured, _ := providerData.(*Client)
		return configured
	}
	generated := &Embedded{provider: p, clientOf: clientOf, hooks: extensions.Hooks}
	return &wholeProvider{Provider: p, version: version, extensions: extensions, generated: generated}
}

// wholeProvider is the provider as the framework sees it: the generated part and the hand-written one.
type wholeProvider struct {
	*Provider
	version    string
	extensions Extensions
	generated  *Embedded
}

var (
	_ provider.ProviderWithEphemeralResources = (*wholeProvider)(nil)
	_ provider.ProviderWithListResources      = (*wholeProvider)(nil)
	_ provider.ProviderWithActions            = (*wholeProvider)(nil)
	_ provider.ProviderWithFunctions          = (*wholeProvider)(nil)
)

func (p *wholeProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName, resp.Version = p.Name, p.version
}

// Schema joins the generated settings and the hand-written ones. It also reports mistakes in
// how the provider was put together, since Terraform asks for the schema before anything else.
func (p *wholeProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	const summary = "Invalid provider extension"
	if err := p.checkTableVersion(); err != nil {
		resp.Diagnostics.AddError("The generated code does not fit the runtime", "The provider was built wrongly: "+err.Error()+".")
	}
	attributes := map[string]schema.Attribute{}
	if p.Settings != nil {
		maps.Copy(attributes, p.Settings())
	}
	for _, setting := range p.API.Settings() {
		attributes[setting.Name] = settingAttribute(p.Name, setting)
	}
	for _, name := range slices.Sorted(maps.Keys(p.extensions.Settings)) {
		isClash := attributes[name] != nil && !p.isNamedBySpec(name) && !p.mayReplaceSetting(name, p.extensions.Settings[name])
		if isClash {
			resp.Diagnostics.AddError(summary, fmt.Sprintf("The provider already has a setting %q. Rename the one in Extensions.Settings.", name))
		}
		attributes[name] = p.extensions.Settings[name]
	}
	for _, name := range slices.Sorted(maps.Keys(p.extensions.SettingBlocks)) {
		if attributes[name] != nil {
			resp.Diagnostics.AddError(summary, fmt.Sprintf("The provider already has a setting %q. Give it another `name` under provider.settings, or rename the block in Extensions.SettingBlocks.", name))
		}
	}
	if err := p.checkHooks(p.extensions.Hooks); err != nil {
		resp.Diagnostics.AddError(summary, err.Error()+".")
	}
	resp.Schema = schema.Schema{MarkdownDescription: p.Description, Attributes: attributes, Blocks: p.extensions.SettingBlocks}
}

// isNamedBySpec reports whether a setting is that of a further server or key, besides
// the endpoint and the usual token and api_key. Any new spec can bring one, so a
// hand-written setting of the same name stands in for it and is no error.
func (p *Provider) isNamedBySpec(name string) bool {
	key := p.API.Settings().ByName(name).Key
	isServer := slices.ContainsFunc(p.API.Servers, func(s api.Server) bool { return s.Setting == key })
	isCredential := key != "" && slices.ContainsFunc(p.API.Credentials, func(c api.Credential) bool { return c.Setting == key })
	return isServer || isCredential && key != "token" && key != "api_key"
}

// Configure makes the client, and hands it to every kind of resource.
//
// A setting may be unknown until apply, as an endpoint that another resource creates
// is. If Terraform can defer, it is asked to leave this provider's resources to a
// later run. If it cannot, planning goes on, and only a call that needs the API fails.
func (p *wholeProvider) Configure(ctx context.Context, req provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	if !req.Config.Raw.IsFullyKnown() && req.ClientCapabilities.DeferralAllowed {
		resp.Deferred = &provider.Deferred{Reason: provider.DeferredReasonProviderConfigUnknown}
	}
	resolved := settings.Resolve(p.Name, p.API, tfvalue.From(req.Config.Raw))
	configured, problems := p.connect(ctx, req.Config, resolved)
	resp.Diagnostics.Append(problems...)
	if problems.HasError() {
		return
	}
	data := newClient(configured, resolved)
	data.block = req.Config
	resp.ResourceData, resp.DataSourceData, resp.EphemeralResourceData, resp.ListResourceData, resp.ActionData = data, data, data, data, data
}

// connect makes the client from the settings, and lets Extensions.Configure change
// its connection first. If the settings are only incomplete, it returns no error
// but a client whose every call fails: a plan that makes no call must still work.
func (p *wholeProvider) connect(ctx context.Context, block tfsdk.Config, resolved settings.Values) (*client.Client, diag.Diagnostics) {
	values := tfvalue.From(block.Raw)
	if err := settings.UnknownError(p.withoutParameters(values)); err != nil {
		return client.Unusable(err), nil
	}
	checked := resolved.Read()
	// Errors must hide every sensitive setting, hand-written ones too. The headers are
	// left out here: only some of them are secrets, and the client picks those out.
	withoutHeaders := values.With(p.API.SettingName("headers"), value.Null)
	checked.Secrets = append(checked.Secrets, tfvalue.Shape(block.Schema, nil, p.API.Conventions).Secrets(withoutHeaders)...)
	var problems diag.Diagnostics
	if p.extensions.Configure != nil {
		ctx = context.WithValue(ctx, settingsKey{}, withResolvedSettings(block, resolved))
		problems = p.extensions.Configure(ctx, block, (*Connection)(&checked.Connection))
	}
	connected := checked.Client(p.userAgent() + "/" + p.version) // This may add to Problems.
	return connected, append(problems, settingDiagnostics(checked.Problems)...)
}

func (p *Provider) userAgent() string { return "terraform-provider-" + p.Name }

func (p *wholeProvider) Resources(context.Context) []func() resource.Resource {
	return append(p.generated.Resources(), p.extensions.Resources...)
}

func (p *wholeProvider) DataSources(context.Context) []func() datasource.DataSource {
	return append(p.generated.DataSources(), p.extensions.DataSources...)
}

func (p *wholeProvider) EphemeralResources(context.Context) []func() ephemeral.EphemeralResource {
	return append(p.generated.EphemeralResources(), p.extensions.EphemeralResources...)
}

func (p *wholeProvider) ListResources(context.Context) []func() list.ListResource {
	return append(p.generated.ListResources(), p.extensions.ListResources...)
}

func (p *wholeProvider) Actions(context.Context) []func() action.Action {
	return append(p.generated.Actions(), p.extensions.Actions...)
}

func (p *wholeProvider) Functions(context.Context) []func() function.Function {
	return p.extensions.Functions
}
