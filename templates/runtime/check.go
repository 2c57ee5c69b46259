package runtime

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
)

// Check is a validator for generated schemas. Unlike the framework's, it keeps
// every digit of a bound and never prints the value, which may be a secret.
type Check api.Rule

// Description implements validator.Describer.
func (Check) Description(context.Context) string { return "value must be one that the API allows" }

// MarkdownDescription implements validator.Describer.
func (c Check) MarkdownDescription(ctx context.Context) string { return c.Description(ctx) }

// ValidateString implements validator.String.
func (c Check) ValidateString(ctx context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// ValidateInt64 implements validator.Int64.
func (c Check) ValidateInt64(ctx context.Context, req validator.Int64Request, resp *validator.Int64Response) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// ValidateNumber implements validator.Number.
func (c Check) ValidateNumber(ctx context.Context, req validator.NumberRequest, resp *validator.NumberResponse) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// ValidateBool implements validator.Bool.
func (c Check) ValidateBool(ctx context.Context, req validator.BoolRequest, resp *validator.BoolResponse) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// ValidateList implements validator.List.
func (c Check) ValidateList(ctx context.Context, req validator.ListRequest, resp *validator.ListResponse) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// ValidateSet implements validator.Set.
func (c Check) ValidateSet(ctx context.Context, req validator.SetRequest, resp *validator.SetResponse) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// ValidateMap implements validator.Map.
func (c Check) ValidateMap(ctx context.Context, req validator.MapRequest, resp *validator.MapResponse) {
	c.validate(ctx, req.Path, req.ConfigValue, &resp.Diagnostics)
}

// validate adds an error if a configured value breaks the rule. A null or an unknown passes.
func (c Check) validate(ctx context.Context, at path.Path, configured attr.Value, diagnostics *diag.Diagnostics) {
	raw, err := configured.ToTerraformValue(ctx)
	if err != nil {
		diagnostics.AddAttributeError(at, "Cannot read the value", err.Error())
		return
	}
	if broken := api.Rule(c).Violation(tfvalue.From(raw)); broken != "" {
		diagnostics.AddAttributeError(at, "Invalid attribute value", fmt.Sprintf("The value %s.", broken))
	}
}
