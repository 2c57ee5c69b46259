package runtime

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Released builds of Terraform never allow deferral, so this test asks for it itself.
func TestUnknownSettingDefersWhereAllowed(t *testing.T) {
	p := (&Provider{Name: "acme"}).New("test", Extensions{})
	var described provider.SchemaResponse
	p.Schema(t.Context(), provider.SchemaRequest{}, &described)
	block := value.Null.With("headers.x-team", value.Unknown)
	req := provider.ConfigureRequest{Config: tfsdk.Config{
		Schema: described.Schema, Raw: tfvalue.To(described.Schema.Type().TerraformType(t.Context()), block),
	}}
	for _, allowed := range []bool{true, false} {
		req.ClientCapabilities.DeferralAllowed = allowed
		var resp provider.ConfigureResponse
		p.Configure(t.Context(), req, &resp)
		if deferred := resp.Deferred != nil; deferred != allowed || resp.Diagnostics.HasError() {
			t.Errorf("allowed: %t, deferred: %t, diagnostics: %v", allowed, deferred, resp.Diagnostics)
		}
	}
}

func TestAHandWrittenBlockReachesConfigureAndKeepsItsSecret(t *testing.T) {
	login := schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{Attributes: map[string]schema.Attribute{"key": schema.StringAttribute{Optional: true, Sensitive: true}}}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, "no such login: "+r.Header.Get("X-Login"), http.StatusBadRequest)
	}))
	t.Cleanup(server.Close)
	p := (&Provider{Name: "acme", TableVersion: api.TableVersion}).New("test", Extensions{
		SettingBlocks: map[string]schema.Block{"login": login},
		Configure: func(ctx context.Context, _ tfsdk.Config, connection *Connection) diag.Diagnostics {
			var key string
			problems := Settings(ctx).GetAttribute(ctx, path.Root("login").AtListIndex(0).AtName("key"), &key)
			connection.Header.Set("X-Login", key)
			return problems
		},
	})
	var described provider.SchemaResponse
	p.Schema(t.Context(), provider.SchemaRequest{}, &described)
	block := value.MustParse(`{"login": [{"key": "open-sesame"}]}`).With("endpoint", value.String(server.URL))
	var resp provider.ConfigureResponse
	p.Configure(t.Context(), provider.ConfigureRequest{Config: tfsdk.Config{
		Schema: described.Schema, Raw: tfvalue.To(described.Schema.Type().TerraformType(t.Context()), block),
	}}, &resp)
	if described.Diagnostics.HasError() || resp.Diagnostics.HasError() {
		t.Fatal(described.Diagnostics, resp.Diagnostics)
	}
	_, err := resp.ResourceData.(*Client).api.Do(t.Context(), client.Call{Op: api.Operation{Call: "GET /things"}})
	if err == nil || !strings.Contains(err.Error(), "no such login: (sensitive)") {
		t.Errorf("got %v", err)
	}

	clashing := (&Provider{Name: "acme", TableVersion: api.TableVersion}).New("test", Extensions{SettingBlocks: map[string]schema.Block{"headers": login}})
	if clashing.Schema(t.Context(), provider.SchemaRequest{}, &described); !described.Diagnostics.HasError() {
		t.Error("a block may have the name of a built-in setting")
	}
}
