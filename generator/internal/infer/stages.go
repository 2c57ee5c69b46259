package infer

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/attributes"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// inference is what all of a provider's resources and data sources are inferred from.
// Its methods each return the model, the overrides that match nothing, and the
// error that makes the model useless.
type inference struct {
	doc        *spec.Document
	connection *connection
	// shared maps the name of each parameter that the provider block can give to that of its setting.
	shared map[string]string
}

func (in inference) dataSource(cfg *config.DataSource) (*model.DataSource, []error, error) {
	ops, err := operations.DataSource(in.doc, cfg)
	if err != nil {
		return nil, nil, err
	}
	object, err := fieldsOf(ops, fields.Options{}, cfg.Items)
	if err != nil {
		return nil, nil, err
	}
	id, idErr := identity.DataSource(ops, object, in.connection.usual, cfg.Items != "")
	requests, needs, reasons := in.connection.routed(ops, id)
	whole := describe(ops)
	whole.TakesBlocks = true
	whole.Items, whole.Reasons, whole.ID, whole.IDAt = cfg.Items, reasons, cfg.ID, cfg.At("id")
	whole.SettingFor = in.settingFor(func(a *model.Attribute) bool { return isRequiredArgument(a, requests[ops.Read], requests[ops.List]) })
	block, unmatched, err := blockOf(ops, id, idErr, whole)
	block.Needs = needs
	return &model.DataSource{Block: block, API: api.DataSource{Read: requests[ops.Read], List: requests[ops.List], Items: cfg.Items}}, unmatched, err
}

func (in inference) ephemeral(cfg *config.Ephemeral) (*model.Ephemeral, []error, error) {
	ops, err := operations.Ephemeral(in.doc, cfg)
	if err != nil {
		return nil, nil, err
	}
	block, requests, unmatched, err := in.unmanaged(ops)
	return &model.Ephemeral{Block: block, API: api.Ephemeral{Open: requests[ops.Create], Close: requests[ops.Delete]}}, unmatched, err
}

// unmanaged builds a block that makes a call and keeps no state: an ephemeral resource or an action.
func (in inference) unmanaged(ops *operations.Set) (model.Block, map[*operations.Operation]api.Operation, []error, error) {
	object, err := fieldsOf(ops, fields.Options{}, "")
	if err != nil {
		return model.Block{}, nil, nil, err
	}
	if call := ops.Create; call.Role == operations.RoleInvoke && call.IsUndescribed() && call.Config.Body == nil && !call.Input.Is(normal.Object) {
		object = object.WithWholeBody()
	}
	id, idErr := identity.Ephemeral(ops, object, in.connection.usual)
	requests, needs, reasons := in.connection.routed(ops, id)
	whole := describe(ops)
	whole.Reasons, whole.IsAction = reasons, ops.Create.Role == operations.RoleInvoke
	whole.SettingFor = in.settingFor(func(a *model.Attribute) bool { return isRequiredArgument(a, requests[ops.Create]) })
	block, unmatched, err := blockOf(ops, id, idErr, whole)
	block.Needs = needs
	return block, requests, unmatched, err
}

// fieldsOf compares the bodies of the operations. items names the list of a plural data source.
func fieldsOf(ops *operations.Set, options fields.Options, items string) (*fields.Object, error) {
	bodies, err := ops.Bodies.Pin(ops.Config.Variant, ops.Config.At("variant"))
	if err != nil {
		return nil, err
	}
	options.Overrides, options.OptIns, options.Locate = ops.Config.Attributes, ops.Config.OptIns(), ops.Doc.Locate
	options.Reserved = ops.NamesOutsideObject()
	if ops.Read != nil {
		options.Unwrap = ops.Read.API.Unwrap
	}
	if items != "" {
		return fields.ListOf(items, bodies[fields.ReadResponse], options), nil
	}
	object := fields.Of(bodies, options)
	return object, object.Err
}

// describe takes the description from the configuration, or else from the
// object's named schema, or else from the first operation.
func describe(ops *operations.Set) attributes.Options {
	cfg, first := ops.Config, ops.All()[0]
	description := cmp.Or(first.Spec.Description, first.Spec.Summary)
	manual := model.Manual{IsFromSpec: cfg.Description == "", Example: exampleOf(first)}
	if object := first.Object; object != nil && object.Name != "" && object.Description != "" && !first.IsList {
		description, manual.TypeName = object.Description, object.Name
	}
	whole := attributes.Options{Name: cfg.Name, Manual: manual, Description: cmp.Or(cfg.Description, description), Deprecated: cfg.Deprecated}
	if whole.Deprecated == "" && first.Spec.Deprecated {
		whole.Deprecated = "The API has deprecated " + first.Spec.String() + "."
	}
	return whole
}

// exampleOf returns the spec's example of the object that an operation takes, or else of the one that it returns.
func exampleOf(op *operations.Operation) value.Value {
	example := op.Spec.RequestExample
	if op.Request != nil {
		example = example.Or(op.Request.Example)
	}
	example = example.At(op.API.Wrap)
	for _, s := range []*normal.Schema{op.Input, op.Object} {
		if s != nil {
			example = example.Or(s.Example)
		}
	}
	return example
}

// blockOf builds the attributes. It does so even after an error in the identity,
// because a broken field is often the cause of that, and is the better error to report.
func blockOf(ops *operations.Set, id identity.Identity, idErr error, whole attributes.Options) (model.Block, []error, error) {
	tree, err := attributes.Build(id.Object, id.Bindings, whole)
	if err = cmp.Or(ops.Reducer.Err(), err, idErr); err == nil && len(tree.Root.Attributes) == 0 && ops.All()[0].Role != operations.RoleInvoke {
		first := ops.All()[0]
		err = first.Config.Errorf("the spec describes no fields for %s", first.Spec).WithFix("describe its body in an overlay")
	}
	problems := append(tree.Unmatched, id.Unmatched...)
	for _, op := range id.Operations(ops) {
		problems = append(problems, op.Ineffective(id.Requests[op])...)
	}
	return model.Block{Name: whole.Name, Root: tree.Root, SpecUnwraps: ops.SpecUnwraps, Defaults: ops.Defaults}, problems, err
}
