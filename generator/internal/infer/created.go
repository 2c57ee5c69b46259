package infer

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

// createdSide returns the response to create as a side of the object, or nil
// when it is about something else.
func createdSide(create *call, object *normal.Schema) *normal.Schema {
	created := create.object
	if !created.HasProperties() || object.HasProperties() && 2*protocol.Likeness(created, object) < min(len(created.Properties), 2*len(object.Properties)) {
		return nil
	}
	return created
}

// addShownOnce adds the secrets that the response to create holds outside the object.
func (b *block) addShownOnce() {
	for _, at := range slices.Compact([]string{"", b.create.out.Unwrap}) {
		holder := protocol.Objects(b.create.response.At(at))
		for _, name := range holder.Names() {
			if holder.Property(name).Is(normal.String) && convention.IsSecret(name) && b.root().Field(name) == nil {
				b.tree.AddCreated(naming.TopLevel(name), below(at, name), holder.Property(name))
			}
		}
	}
}

func below(path, name string) string { return value.JoinPath(append(value.SplitPath(path), name)...) }

// inCreated returns the wire path at which the response to create holds a scalar by one of names.
func (b *block) inCreated(names ...string) (string, *normal.Schema) {
	for _, at := range []string{b.create.out.Unwrap, ""} {
		holder := protocol.Objects(b.create.response.At(at))
		for _, wire := range holder.Names() {
			if holder.Property(wire).IsScalar() && slices.Contains(names, naming.Snake(wire)) {
				return below(at, wire), holder.Property(wire)
			}
		}
	}
	return "", nil
}

// announcedID returns the name of the field by which the response to create
// points to the new object, or "". A field that the object has too is about
// something else, and of several none can be trusted.
func (b *block) announcedID(s slot) string {
	var own, neutral []string
	for _, wire := range b.create.object.Names() {
		name := naming.Snake(wire)
		switch a := b.root().Field(wire); {
		case !b.create.object.Property(wire).IsScalar() || a != nil && (a.Mode != model.Computed || a.Traits.Returned != api.Once):
		case glued(name) == glued(s.owner+"id"):
			own = append(own, name)
		case convention.CreatedIDs.Has(name) && b.bound[wire] == "" && b.root().Child(name) == a:
			neutral = append(neutral, name)
		}
	}
	if own == nil {
		own = neutral
	}
	if len(own) != 1 {
		return ""
	}
	return own[0]
}

// fromCreate adds an output for a parameter that only the response to create
// holds, and returns its name, or "".
func (b *block) fromCreate(s slot, name string) string {
	at, schema := b.inCreated(name)
	if bare := b.create.object; schema == nil && bare.IsScalar() && !bare.Is(normal.Boolean) && (name == "id" || b.cfg.Identity[s.Name] != "") {
		at, schema = cmp.Or(b.create.out.Unwrap, "."), bare
	}
	if schema == nil {
		return ""
	}
	if a := b.tree.AddCreated(name, at, schema); a != nil {
		return a.Name
	}
	return ""
}

// mayTellMore reports whether create may name the new object in a way that the
// spec does not describe.
func (b *block) mayTellMore() bool {
	return b.create.object == nil || b.create.object.IsFreeForm() || protocol.SendsLocation(b.create.spec, "")
}

// fromLocation adds an output for an id that no body is known to hold.
func (b *block) fromLocation(s slot) string {
	name := cmp.Or(b.cfg.Identity[s.Name], "id")
	if !b.mayTellMore() || b.root().Child(name) != nil || !s.isID() && !protocol.SendsLocation(b.create.spec, "") {
		b.failToIdentify(s)
		return name
	}
	a := b.tree.Parameter(name, b.parameterSchema(s.Parameter), model.Computed, "the server makes it, and no body in the spec holds it")
	a.Traits.Local, a.Traits.Returned = false, api.Once
	b.identify(a.Name, s)
	return a.Name
}

// checkCreateReturns makes sure that a new object can be found again by an output.
func (b *block) checkCreateReturns(a *model.Attribute, path string, s slot) {
	top := b.root().Child(strings.Split(path, ".")[0])
	wire := cmp.Or(top.Traits.Read, value.JoinPath(top.WireName()))
	holdsIt := b.create.object.HasProperties() && b.create.object.At(wire) != nil
	at, _ := b.inCreated(a.Name, s.word(), s.owner+"_"+a.Name)
	announced := ""
	if name := b.announcedID(s); name != "" && convention.IDs.Has(path) {
		announced, _ = b.inCreated(name)
	}
	switch bare := b.create.object; {
	case a.Traits.FromCreate != "":
	case announced != "" && protocol.IsAsynchronous(b.create.spec):
		a.Traits.FromCreate = announced // an id beside it is the job's
	case holdsIt:
	case at != "" || announced != "":
		a.Traits.FromCreate = cmp.Or(at, announced)
	case bare.IsScalar() && !bare.Is(normal.Boolean):
		a.Traits.FromCreate = cmp.Or(b.create.out.Unwrap, ".")
	case !b.mayTellMore():
		b.failToIdentify(s)
	}
}

func (b *block) failToIdentify(s slot) {
	if target := b.cfg.Identity[s.Name]; target != "" {
		b.attribute(target, b.cfg.At("identity", s.Name))
	}
	b.fail(b.create.cfg.Errorf("neither the request nor the response of %s holds the parameter %s", b.create.spec, placeholder(s.Name)).
		WithFix("name the attribute that does, with `identity: {%s: ATTRIBUTE}`, or find the object with `unwrap`", s.Name))
}
