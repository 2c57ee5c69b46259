package operations

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// standInForRead returns the read of a resource that has none, which is never called. It has
// the path of the delete, which is the only address that the object has.
func (l *loader) standInForRead(cfg *config.Operation) *Operation {
	write := cmp.Or(l.Delete, l.Create)
	inPath := slices.DeleteFunc(slices.Clone(write.Spec.Parameters), func(p *spec.Parameter) bool { return p.In != spec.InPath })
	declared := &spec.Operation{Call: write.Spec.Call, Parameters: inPath, Servers: write.Spec.Servers, Security: write.Spec.Security}
	return &Operation{Config: cfg, Spec: declared, Role: RoleRead, KeepsSpelling: write.KeepsSpelling}
}

// findPresence recognises a read that holds no object, and shows little more than that there
// is one: by its status, by an id in a list, or by one field of a parent. It reports whether it has.
func (l *loader) findPresence() bool {
	read := l.Read
	steps := value.SplitPath(read.unwrap)
	shown := read.Response
	for _, step := range steps {
		shown = protocol.Objects(shown).At(value.JoinPath(step))
	}
	switch match := read.Config.Match; {
	case len(match) == 1 && protocol.Array(shown).Items().IsScalar():
		read.API.ListsIDs, read.API.Unwrap, read.IsList = true, value.JoinPath(steps...), true
		read.Object, read.API.Paging = objectOf(l.inputWire(match[0]), protocol.Array(shown).Element), l.paging(read)
	case len(match) > 0:
		return false
	case shown.IsScalar() && len(steps) > 0:
		// Like a list, the response is about a parent, and so are the parameters of its path.
		read.API.OneField, read.API.Unwrap, read.IsList = true, value.JoinPath(steps...), true
		last := len(steps) - 1
		read.Object = objectOf(steps[last], protocol.Objects(read.Response.At(value.JoinPath(steps[:last]...))).Properties[steps[last]])
	case shown.Is(normal.Boolean):
		read.API.NoContent, read.Object = true, objectOf("", nil)
		if read.API.GoneIf == nil {
			read.API.GoneIf = api.Condition{".": {"false"}}
		}
	case l.HasNoRead, len(steps) == 0 && l.Config.OptIns().Has(config.Memberships) && l.answersByStatus():
		read.API.NoContent, read.Object = read.Response == nil, objectOf("", nil)
	default:
		if len(steps) == 0 && l.Create.Input.HasProperties() && l.answersByStatus() {
			read.Note("a read that answers 204", read.Spec.String()+" returns none of the inputs, so each read fails", "opt_in: ["+string(config.Memberships)+"]")
		}
		return false
	}
	l.ReadsNothing = !read.Object.HasProperties()
	return true
}

// answersByStatus reports whether a 204 is how the read says that the object exists. Beside a 200 that
// is so only for a PUT on the same path whose reply is empty, and none of whose inputs the 200 shows.
func (l *loader) answersByStatus() bool {
	read, create := l.Read, l.Create
	isNoContent := func(r *spec.Response) bool { return r.Status == "204" }
	successes := read.Spec.Successes()
	switch {
	case !slices.ContainsFunc(successes, isNoContent):
		return false
	case len(successes) == 1:
		return read.Response == nil
	}
	return create.Spec.Method == http.MethodPut && create.Path().Unnamed() == read.Path().Unnamed() && create.Response == nil &&
		read.Response.HasProperties() && !create.IsUndescribed() &&
		protocol.Likeness(create.Input, read.Response.At(protocol.Unwrap(read.Response, create.Input))) == 0
}

// inputWire returns the name under which create takes an attribute, or else the attribute's own.
func (l *loader) inputWire(name string) string {
	for _, wire := range l.Create.Input.Names() {
		if renamed := l.Config.Attributes[naming.TopLevel(wire)]; naming.TopLevel(wire) == name || renamed != nil && renamed.Name == name {
			return wire
		}
	}
	return name
}

// objectOf returns an object with one property, or with none if that is nil.
func objectOf(wire string, property *normal.Child) *normal.Schema {
	object := &normal.Schema{Kind: normal.Object, Closed: true}
	if property != nil {
		object.Properties = map[string]*normal.Child{wire: property}
	}
	return object
}
