package identity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// inCreateResponse returns the wire path and the schema of a scalar that the
// response to create holds by one of names, in the object or beside it.
func (b *binder) inCreateResponse(names ...string) (string, *normal.Schema) {
	if protocol.IsOperation(b.create.Response) && b.create.Object == nil {
		return "", nil // Its name is the operation's own.
	}
	for _, at := range []string{b.create.API.Unwrap, ""} {
		holder := protocol.Objects(b.create.Response.At(at))
		for _, wire := range holder.Names() {
			if holder.Property(wire).IsScalar() && slices.Contains(names, naming.Snake(wire)) {
				return value.JoinPath(append(value.SplitPath(at), wire)...), holder.Property(wire)
			}
		}
	}
	return "", nil
}

// bareID returns the wire path of the response to create, if that is nothing
// but a string or a number, and else "".
func (b *binder) bareID() string {
	if response := b.create.Object; !response.IsScalar() || response.Is(normal.Boolean) {
		return ""
	}
	return cmp.Or(b.create.API.Unwrap, ".")
}

// createdIDName returns the name of the property by which the response to create
// points to the new object, such as server_id or resource_id, or "". One that
// reads return too is about something else, and of several none can be trusted.
func (b *binder) createdIDName(p parameter) string {
	var byNoun, neutral []string
	for _, wire := range b.create.Object.Names() {
		name := naming.Snake(wire)
		if joined(name) != joined(p.noun+"id") && !convention.CreatedIDs.Has(name) {
			continue
		}
		switch a := b.byWire(wire); {
		case !b.create.Object.Property(wire).IsScalar() || a != nil && (a.mode() != model.Computed || a.traits().Returned != api.Once):
		case joined(name) == joined(p.noun+"id"):
			byNoun = append(byNoun, name)
		case b.bound[wire] == "" && b.find(name) == a:
			neutral = append(neutral, name)
		}
	}
	if byNoun == nil {
		byNoun = neutral
	}
	if len(byNoun) != 1 {
		return ""
	}
	return byNoun[0]
}

// byWire returns the top-level candidate that bodies hold under a name, or nil.
func (b *binder) byWire(wire string) *Binding {
	for _, f := range b.Object.Fields {
		if a := b.candidate(f); a.wire() == wire && a.Source != User {
			return a
		}
	}
	return nil
}

// fromCreateResponse adds an output for a parameter that only the response to
// create holds, and returns its name, or "".
func (b *binder) fromCreateResponse(p parameter, name string) string {
	at, schema := b.inCreateResponse(name)
	if schema == nil && (name == "id" || b.configured(p) != "") {
		at, schema = b.bareID(), b.create.Object
	}
	if at == "" {
		return ""
	}
	object, f := b.Object.WithCreated(name, at, schema)
	if b.Object = object; f == nil {
		return ""
	}
	return f.Name
}

// createMayTellMore reports whether create may name the new object in a way
// that the spec does not describe.
func (b *binder) createMayTellMore() bool {
	return b.create.Object == nil || b.create.Object.IsFreeForm() || protocol.SendsLocation(b.create.Spec, "") || b.jobMayTellMore()
}

// jobMayTellMore reports whether create's job may say what it has made.
func (b *binder) jobMayTellMore() bool {
	if poll := b.create.Poll; poll != nil {
		return protocol.MayNameResult(b.ops.Reducer.Reduce(poll.Spec.Result()), b.ops.Config.Name)
	}
	return b.create.API.Wait != nil && b.create.API.Wait.Call == api.FollowLink
}

// fromLocation adds an output for an id that no body is known to hold.
func (b *binder) fromLocation(p parameter) string {
	name := cmp.Or(b.configured(p), "id")
	if !b.createMayTellMore() || b.find(name) != nil || !p.takesID() && !b.create.API.AnswersInText() && !protocol.SendsLocation(b.create.Spec, "") {
		b.failToIdentify(p)
		return name
	}
	a := b.addField(name, p.Parameter, model.Computed, "the server makes it, and no body in the spec holds it")
	a.Source = Location
	b.identify(a, p)
	return a.Field.Name
}

// findInCreateResponse makes sure that create returns an output by which the
// object is read. Otherwise a new object could never be found again.
func (b *binder) findInCreateResponse(a *Binding, p parameter) {
	topName, _, _ := strings.Cut(a.Field.Path, ".")
	top := b.find(topName)
	isWhereReadHasIt := b.create.Object.HasProperties() && b.create.Object.At(cmp.Or(top.traits().Read, value.JoinPath(top.wire()))) != nil
	byName, _ := b.inCreateResponse(a.Field.Name, p.snake(), p.noun+"_"+a.Field.Name)
	createdID := ""
	if name := b.createdIDName(p); name != "" && convention.IDs.Has(a.Field.Path) {
		createdID, _ = b.inCreateResponse(name)
	}
	switch {
	case a.traits().FromCreate != "":
	case createdID != "" && protocol.IsAsynchronous(b.create.Spec):
		a.FromCreate = createdID // In a 202, an id beside it is the job's.
	case !isWhereReadHasIt:
		if a.FromCreate = cmp.Or(byName, createdID, b.bareID()); a.FromCreate == "" && !b.createMayTellMore() {
			b.failToIdentify(p)
		}
	}
}

func (b *binder) failToIdentify(p parameter) {
	if path := b.configured(p); path != "" {
		b.named(path, b.configuredAt(p))
	}
	b.fail(b.create.Config.Errorf("neither the request nor the response of %s holds the parameter %s", b.create.Spec, placeholder(p.Name)).
		WithFix("name the attribute that does, with `identity: {%s: ATTRIBUTE}`, or find the object with `unwrap`", p.Name))
}
