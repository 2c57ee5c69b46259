package fields

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

func (f *Field) setMode(mode model.Mode, because, override string) {
	f.Mode = mode
	f.ExplainMode(mode, because, override)
}

// decideDirection keeps only the bodies in which the value really travels. Specs
// often use one schema for requests and responses, so being listed proves little.
func (f *Field) decideDirection() {
	for body, schema := range f.Declared {
		if schema != nil && (Body(body).isRequest() && schema.ReadOnly || !Body(body).isRequest() && schema.IsInputOnly()) {
			f.Bodies[body] = nil
		}
	}
	if input := f.Bodies.Input(); input != nil && input.IsInputOnly() && f.readPath == "" {
		f.Bodies[ReadResponse], f.Bodies[CreateResponse] = nil, nil
	}
	if f.Declared.Marked(convention.UpdateOnly) != "" && f.Bodies[UpdateRequest] != nil && !f.inCollection {
		f.Bodies[CreateRequest] = nil
	}
	if update := f.Override.OwnWrite(); update != nil && f.Options.UpdateInput != nil {
		if f.Parent.Bodies.Input() == nil {
			f.fail(f.Override.At("update").Errorf("%s cannot be updated, since %s is an output", f.Path, f.Parent.Path).
				WithFix("move `update` to %s", f.Parent.Path))
		}
		read := f.Bodies[ReadResponse]
		f.Bodies[UpdateRequest] = cmp.Or(f.Bodies[CreateRequest], f.Options.UpdateInput(f.Override, f.Wire(), read), read)
		return
	}
	because := f.whyServerSetsIt()
	switch mode := f.Override.Mode; {
	case f.Override.Value != nil:
	case mode == config.ModeComputed || mode == "" && because != "":
		f.makeOutput()
		f.setMode(model.Computed, cmp.Or(because, model.Configured), f.OverrideWith("mode: optional_computed"))
	case mode != "" && f.Bodies.Input() == nil:
		f.makeInput()
	case f.Bodies.Input() == nil && f.Parent.Bodies.Input() != nil:
		because = "it is only in responses"
		if f.Declared.Input() != nil {
			because = cmp.Or(f.Declared.Marked(convention.OutputOnly), "it is readOnly")
		}
		f.setMode(model.Computed, because, f.OverrideWith("mode: ignore"))
	}
}

// makeOutput takes the field out of requests. Their schema gives the output its
// type, if responses do not.
func (f *Field) makeOutput() {
	if f.Bodies.Output() == nil || f.Bodies.Output().IsFreeForm() {
		f.Bodies[ReadResponse], f.trails[ReadResponse] = f.Declared.Main(), f.trails[f.Declared.main()]
	}
	f.Bodies[CreateRequest], f.Bodies[UpdateRequest] = nil, nil
}

// makeInput puts an output into requests, because its override gives it an input's mode.
func (f *Field) makeInput() {
	if f.Parent.Bodies.Input() == nil {
		if f.Options.Managed {
			f.fail(f.Override.At("mode").Errorf("%s cannot be an input, since %s is an output", f.Path, f.Parent.Path).
				WithFix("give %s a mode too", f.Parent.Path))
		}
		return
	}
	for _, request := range []Body{CreateRequest, UpdateRequest} {
		f.Bodies[request] = f.Declared[request]
		if f.Declared.Input() == nil && f.Parent.Bodies[request] != nil {
			f.Bodies[request], f.trails[request] = f.Declared.Main(), f.trails[f.Declared.main()]
		}
	}
}

// whyServerSetsIt returns the evidence that a field which requests list is an output, or "".
func (f *Field) whyServerSetsIt() string {
	if f.Bodies.Input() == nil || f.Bodies[ReadResponse] == nil {
		return ""
	}
	name, create, read := naming.Snake(f.Wire()), f.Parent.Bodies[CreateRequest], f.Parent.Bodies[ReadResponse]
	isUpdateOnly := f.Bodies[CreateRequest] == nil && create != nil
	isShared := f.children[CreateRequest].SharedWith(f.children[ReadResponse])
	// A request with fewer fields than the response was written by itself, so
	// when it requires an id, users really choose the id.
	isAskedFor := create.Requires(f.Wire()) && len(create.Properties) < len(read.Properties)
	switch {
	case f.Override.Send == config.SendLatest, isUpdateOnly && f.Parent.IsRoot() && convention.VersionTokens.Has(name):
		return "it is a version token"
	case f.Parent.IsRoot() && f.Wire() == f.Options.ServerNamed:
		return "it is the object's whole path, which the server puts together"
	case name == "id" && f.Parent.IsRoot() && (isShared && !isAskedFor || isUpdateOnly):
		return "the server makes the id, though one schema serves both directions"
	case convention.IsTimestamp(name) && !f.Bodies.Input().Is(normal.Boolean) && (isShared || !create.Requires(f.Wire())):
		return "it is the server's timestamp"
	}
	return ""
}

func (f *Field) decideMode() {
	managed, toOptional := f.Options.Managed, f.OverrideWith("mode: optional")
	markedOptional, markedFilled := f.Declared.Marked(convention.Optional), f.Declared.Marked(convention.ServerFilled)
	switch chosen := f.Override.Mode; {
	case f.Bodies.Input() == nil:
		f.Mode = model.Computed // decideDirection gave the reason, unless the parent is an output too.
	case f.Override.Value != nil:
		f.Mode = model.OptionalComputed // It is planned as an input. Package attributes then makes it read-only.
	case chosen != "" && chosen != config.ModeComputed:
		f.setMode(model.Mode(chosen), model.Configured, f.OverrideWith("mode: MODE"))
	case f.MayBeNull() && markedOptional == "" && markedFilled == "":
		f.setMode(model.Optional, "the request requires it, but takes null, which is sent while it is not set", f.OverrideWith("mode: required"))
	case f.isRequired() && !f.MayBeNull() && !f.HasConfiguredDefault() && markedOptional == "":
		f.setMode(model.Required, cmp.Or(f.Declared.Marked(convention.Required), "the request requires it"), toOptional)
	case managed && (!f.Default().IsNull() || f.hasDefaultInSomeVariant()):
		f.setMode(model.OptionalComputed, "it has a default", f.OverrideWith("default: null"))
	case f.Bodies.Output() == nil:
		f.setMode(model.Optional, cmp.Or(markedOptional, "it is optional and never returned"), f.OverrideWith("mode: required"))
	case markedFilled != "":
		f.setMode(model.OptionalComputed, markedFilled, toOptional)
	case managed && !f.Options.IgnoreUnset && f.Override.Unset != config.UnsetAttributeKeep && convention.UserText.Has(f.Name) && !f.isOutputInSomeVariant():
		f.setMode(model.Optional, "it is the user's own text", f.OverrideWith("mode: optional_computed"))
	default:
		f.setMode(model.OptionalComputed, cmp.Or(markedOptional, "it is optional, and the server may fill it"), toOptional)
	}
}

func (f *Field) isRequired() bool {
	body := f.Parent.Bodies.main()
	return f.Bodies[body] != nil && f.Parent.Bodies[body].Requires(f.wires[body]) && !f.isOutputInSomeVariant()
}

func (f *Field) isOutputInSomeVariant() bool {
	return f.inSomeVariant(f.Parent.Bodies.Input(), func(s *normal.Schema) bool { return s.ReadOnly })
}

func (f *Field) hasDefaultInSomeVariant() bool {
	return f.Override.Default == nil && f.inSomeVariant(f.Parent.Bodies.Input(), func(s *normal.Schema) bool { return !DefaultOf(s).IsNull() })
}

// inSomeVariant reports whether a member of the union has the field with a schema that passes test.
func (f *Field) inSomeVariant(union *normal.Schema, test func(*normal.Schema) bool) bool {
	return slices.ContainsFunc(union.MembersWith(f.Wire()), func(member *normal.Schema) bool {
		return test(member.Property(f.Wire()))
	})
}
