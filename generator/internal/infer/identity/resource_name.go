package identity

import (
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindResourceName binds the last parameter of an object whose name is its whole path. In
// GET /shelves/{shelf}/books/{book}, {book} is the id that users give create, or else the end of the name.
func (b *binder) bindResourceName(read *request) {
	style := b.ops.Name
	if style == nil || b.byWire(style.Wire) == nil {
		return
	}
	name, parameters := b.markResourceName(read), pathParameters(read.Operation)
	own := parameters[len(parameters)-1]
	if !style.IsFollowed {
		return
	}
	name.Stable = name.mode() == model.Computed
	if !own.isTrailing || b.recall(read, own) != "" || b.configured(own) != "" {
		return
	}
	if id := style.ID; id != nil && b.create.Config.Query[id.Name] == "" && b.ops.Config.Query[id.Name] == "" && !b.create.body.Has(id.Name) {
		if a := b.addID(id); a.mode() == model.Required {
			b.identify(a, own)
			b.remember(own, a.Field.Path)
			return
		}
	}
	if name.mode() != model.Computed {
		name.forceReplacement(becauseAddress)
	}
	b.identify(name, own)
	b.remember(own, name.Field.Path)
}

// markResourceName lets the name, and each parent, hold a whole path. It returns the name.
func (b *binder) markResourceName(read *request) *Binding {
	name, parameters := b.use(b.byWire(b.ops.Name.Wire)), pathParameters(read.Operation)
	name.ResourceName = true
	name.Explain("a resource name", "it is the object's whole path", "")
	for _, p := range parameters[:len(parameters)-1] {
		// A parent may be given as the name that its own resource has.
		if a := b.find(b.bound[p.position]); a != nil && p.Form == "" {
			a.ResourceName = true
		}
	}
	return name
}

// addID adds the input for the id that create takes, and has create send it.
func (b *binder) addID(id *spec.Parameter) *Binding {
	mode := model.Required
	if !id.Required && convention.SaysIDIsOptional(id.Description) {
		mode = model.Optional
	}
	name := naming.TopLevel(id.Name)
	if name == "id" {
		name = nounOf(b.create.Spec.Path, b.ops.Config.Name) + "_id"
	}
	a := b.addField(name, id, mode, "it is the last segment of the object's name")
	a.forceReplacement(becauseAddress)
	if template := placeholder(a.Field.Path); id.In == spec.InQuery {
		b.create.send(id, template)
	} else {
		b.create.body = value.Null.Set([]string{id.Name}, value.String(template)).Merge(b.create.body.Or(value.Map(nil)))
	}
	return a
}

// isServersName reports whether a field holds the whole path that the server puts together, which users cannot give.
func (b *binder) isServersName(a *Binding) bool {
	return a.Field.Parent.IsRoot() && a.wire() == b.Object.Options.ServerNamed && a.mode() == model.Computed
}
