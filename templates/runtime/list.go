package runtime

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/list/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/unmanaged"
	"github.com/providergen/providergen/templates/runtime/value"
)

// listResource finds a resource's existing objects for terraform query.
type listResource struct{ managed *managed }

var _ list.ListResourceWithConfigure = listResource{}

func (l listResource) Metadata(ctx context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	l.managed.Metadata(ctx, req, resp)
}

func (l listResource) Configure(ctx context.Context, req resource.ConfigureRequest, resp *resource.ConfigureResponse) {
	l.managed.Configure(ctx, req, resp)
}

// ListResourceConfigSchema declares an argument for each parameter of the list's call. All are
// strings, as an identity's parts are. A shared parameter is optional, since the provider may give it.
func (l listResource) ListResourceConfigSchema(_ context.Context, _ list.ListResourceSchemaRequest, resp *list.ListResourceSchemaResponse) {
	required, optional := l.managed.def.API.List.Arguments()
	resp.Schema.Attributes = map[string]schema.Attribute{}
	for _, path := range required {
		fromProvider := slices.ContainsFunc(l.managed.def.Attributes, func(a api.Attribute) bool { return a.Path == path && a.FromProvider })
		resp.Schema.Attributes[api.FlatName(path)] = schema.StringAttribute{Required: !fromProvider, Optional: fromProvider}
	}
	for _, path := range optional {
		resp.Schema.Attributes[api.FlatName(path)] = schema.StringAttribute{Optional: true}
	}
}

// List streams the objects to Terraform. An error is sent as a last result.
func (l listResource) List(ctx context.Context, req list.ListRequest, stream *list.ListResultsStream) {
	stream.Results = func(push func(list.ListResult) bool) {
		ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
		defer cancel()
		ctx = l.managed.newOperation(record.Stored{}).addTo(ctx) // Request and Response hooks are promised an Operation.
		if err := l.list(ctx, req, push); err != nil {
			var failure list.ListResult
			failure.Diagnostics.AddError("Cannot list "+l.managed.typeName, err.Error())
			push(failure)
		}
	}
}

// list pushes a result for each object, until Terraform has enough. It
// skips one that has gone since it was listed.
func (l listResource) list(ctx context.Context, req list.ListRequest, push func(list.ListResult) bool) error {
	objects := l.managed.lifecycle()
	arguments, err := l.arguments(tfvalue.From(req.Config.Raw))
	if err != nil {
		return err
	}
	source := unmanaged.Request{Client: objects.Client, Root: objects.Shape, Config: arguments}
	found, err := source.Search(ctx, objects.API)
	if err != nil {
		return err
	}
	if req.Limit > 0 && int64(len(found)) > req.Limit {
		found = found[:req.Limit]
	}
	for _, object := range found {
		result, err := l.result(ctx, req, object)
		if errors.Is(err, lifecycle.ErrGone) {
			continue
		}
		if err != nil || !push(result) {
			return err
		}
	}
	return nil
}

// arguments puts each of a list block's arguments at its attribute's path, where the call's
// templates look for it. A shared parameter that the block does not set comes from the provider.
func (l listResource) arguments(config value.Value) (value.Value, error) {
	required, optional := l.managed.def.API.List.Arguments()
	nested := value.Map(nil)
	for _, path := range slices.Concat(required, optional) {
		argument := config.Field(api.FlatName(path))
		if node := l.managed.compile().Shape.Find(path); argument.IsNull() && node != nil && node.FromProvider {
			shared, err := l.managed.parameters.Known(node)
			if err != nil && slices.Contains(required, path) { // The list can do without an optional one.
				return value.Null, err
			}
			argument = shared
		}
		nested = nested.With(path, argument)
	}
	return nested, nil
}

// result describes one listed object. If Terraform wants more than its identity,
// it reads the object as an import would, since a list often holds only summaries.
func (l listResource) result(ctx context.Context, req list.ListRequest, object unmanaged.Found) (list.ListResult, error) {
	result, objects := req.NewListResult(ctx), l.managed.lifecycle()
	state, err := objects.StateFromIdentity(object.Identity)
	if err != nil {
		return result, fmt.Errorf("%s lists an object that cannot be addressed: %w", objects.API.List.Call, err)
	}
	result.DisplayName = object.Name
	l.managed.def.setIdentity(result.Identity, state)
	if req.IncludeResource {
		var read lifecycle.Result
		read, err = objects.Read(ctx, record.Stored{State: state})
		result.Resource.Raw = l.managed.stateOf(derive.Outputs(objects.Shape, read.State, value.Null))
	}
	return result, err
}
