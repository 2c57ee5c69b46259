package runtime

import (
	"context"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

var withDeclared = &Provider{TableVersion: api.TableVersion, Name: "acme", API: api.Provider{
	Parameters: []string{"account_id"},
	Declared: []api.Declaration{
		{Key: "account_id", Name: "account"},
		{Key: "endpoint", Value: "https://{account}.test"},
		{Key: "page_size", Type: api.NumberSetting, Default: "50"},
		{Key: "tenant"},
	},
}}

func configureWith(t *testing.T, extensions Extensions, block value.Value) *Client {
	t.Helper()
	p := withDeclared.New("test", extensions)
	var described provider.SchemaResponse
	p.Schema(t.Context(), provider.SchemaRequest{}, &described)
	config := tfsdk.Config{Schema: described.Schema, Raw: tfvalue.To(described.Schema.Type().TerraformType(t.Context()), block)}
	var resp provider.ConfigureResponse
	if p.Configure(t.Context(), provider.ConfigureRequest{Config: config}, &resp); described.Diagnostics.HasError() || resp.Diagnostics.HasError() {
		t.Fatal(described.Diagnostics, resp.Diagnostics)
	}
	return resp.ResourceData.(*Client)
}

func expectSettings(t *testing.T, config tfsdk.Config, want string) {
	t.Helper()
	for name, expected := range value.MustParse(want).Fields() {
		if got := tfvalue.From(config.Raw).Field(name); !got.Equal(expected) {
			t.Errorf("%s is %s, want %s", name, got, expected)
		}
	}
}

func TestHandWrittenCodeGetsResolvedSettings(t *testing.T) {
	t.Setenv("ACME_TENANT", "blue")
	const want = `{"tenant": "blue", "page_size": 50, "endpoint": "https://a.test", "undeclared": "x", "max_retries": 6}`
	var inConfigure tfsdk.Config
	configured := configureWith(t, Extensions{
		Settings: map[string]schema.Attribute{"tenant": schema.StringAttribute{Optional: true}, "undeclared": schema.StringAttribute{Optional: true}},
		Configure: func(ctx context.Context, written tfsdk.Config, _ *Connection) diag.Diagnostics {
			expectSettings(t, written, `{"tenant": null}`)
			inConfigure = Settings(ctx)
			return nil
		},
	}, value.MustParse(`{"account": "a", "undeclared": "x"}`))
	expectSettings(t, inConfigure, want)
	expectSettings(t, configured.Settings(), want)

	var tenant types.String
	if !Settings(t.Context()).GetAttribute(t.Context(), path.Root("tenant"), &tenant).HasError() {
		t.Error("outside Configure, a setting is found")
	}

	embedded, err := withDeclared.Connect(Connection{Endpoint: "https://own.test"})
	if err != nil {
		t.Fatal(err)
	}
	expectSettings(t, embedded.WithParameters(map[string]string{"account_id": "b"}).Settings(), `{"tenant": "blue", "account": "b"}`)
}

func TestAnUnknownParameterInTheEndpointStopsCalls(t *testing.T) {
	t.Setenv("ACME_ACCOUNT", "wrong")
	err := configureWith(t, Extensions{}, value.Null.With("account", value.Unknown)).api.CheckUsable()
	if err == nil || !strings.Contains(err.Error(), "not known until apply (account)") {
		t.Errorf("got %v", err)
	}
}

func TestWhichSettingsMayBeHandWritten(t *testing.T) {
	for _, tc := range []struct {
		name      string
		attribute schema.Attribute
		isRefused bool
	}{
		{"tenant", schema.SetAttribute{Optional: true, ElementType: types.StringType}, false},
		{"endpoint", schema.StringAttribute{Optional: true}, false},
		{"account_id", schema.BoolAttribute{Optional: true}, false},
		{"endpoint", schema.BoolAttribute{Optional: true}, true},
		{"insecure", schema.BoolAttribute{Optional: true}, true},
	} {
		var described provider.SchemaResponse
		withDeclared.New("test", Extensions{Settings: map[string]schema.Attribute{tc.name: tc.attribute}}).Schema(t.Context(), provider.SchemaRequest{}, &described)
		if described.Diagnostics.HasError() != tc.isRefused {
			t.Errorf("%s as %T: %v", tc.name, tc.attribute, described.Diagnostics)
		}
	}
}
