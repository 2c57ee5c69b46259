package runtime

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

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
