package provider

import (
	"context"
	"net/http"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/providergen/providergen/templates/runtime"
)

var hooks = runtime.Hooks{
	Request: func(operation string, request *http.Request) error {
		if operation == "delete" {
			request.URL.RawQuery = "force=true"
		}
		return nil
	},
	// The API answers 403 for an object that is in its bin.
	Response: func(operation string, response *http.Response) error {
		if operation == "read" && response.Header.Get("X-In-Bin") != "" {
			response.StatusCode = http.StatusNotFound
		}
		return nil
	},
	// A widget can grow in place, but not shrink.
	Plan: func(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
		if req.State.Raw.IsNull() || req.Plan.Raw.IsNull() {
			return
		}
		size := path.Root("max_size")
		var before, after types.Int64
		resp.Diagnostics.Append(req.State.GetAttribute(ctx, size, &before)...)
		resp.Diagnostics.Append(resp.Plan.GetAttribute(ctx, size, &after)...)
		if after.ValueInt64() < before.ValueInt64() {
			resp.RequiresReplace.Append(size)
		}
	},
}
