package fields

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Object is the fields of one object. Its exported methods leave it as it is.
type Object struct {
	Node
	// Fields each become an attribute. They are sorted by name.
	Fields []*Field
	// Hidden are table entries for properties that have no attribute, but that
	// requests must know of: constants and version tokens to send, and ignored outputs to leave out.
	Hidden []api.Attribute
	// Omissions are the fields that an override leaves out.
	Omissions []model.Omission
	// LeftOut are the properties that have no attribute, whether they are in Hidden or not.
	LeftOut []*Field
	// Consumed are the paths of overrides that took effect without leaving a
	// field, as mode: ignore does. They must not be reported as unmatched.
	Consumed []string
	model.Reasons
	// Err says why the properties cannot be paired, as when two have one name.
	Err error

	// hasAdditional means that a field holds all the keys that the table does not know.
	hasAdditional bool
	// moved holds the attribute's name for each property that relocate has made.
	moved map[string]string
}

// Of compares the bodies of a whole object. Each is an object or free-form.
func Of(bodies Bodies, options Options) *Object {
	options.isClosedPut = options.Style == api.Put && bodies[UpdateRequest] != nil && bodies[UpdateRequest].Closed
	root := &Node{Bodies: bodies, Overrides: newOverrides(options.Overrides), Options: &options, updated: options.Updated}
	if err := bodies.Err(); err != nil {
		return &Object{Node: *root, Err: err}
	}
	return root.Object()
}

// ListOf returns the object of a plural data source: one field, which is a list of item.
func ListOf(name string, item *normal.Schema, options Options) *Object {
	o := &Object{Node: Node{Bodies: Bodies{ReadResponse: item}, Overrides: newOverrides(options.Overrides), Options: &options}}
	list := o.newField(name, name)
	list.Bodies[ReadResponse] = normal.ArrayOf(item)
	o.add(list)
	return o
}

// Object returns the fields of the object at n.
func (n *Node) Object() *Object {
	if n.object != nil {
		return n.object
	}
	o := &Object{Node: *n, moved: map[string]string{}}
	n.object = o
	for _, body := range []Body{CreateRequest, UpdateRequest} {
		o.Bodies[body] = preferMaps(o.Bodies[body])
	}
	o.relocate()
	paired := o.pair()
	for _, f := range paired {
		f.findDigest(paired)
	}
	for _, f := range paired {
		switch {
		case n.Key != "" && f.Wire() == n.Key:
			o.Consumed = append(o.Consumed, f.Overrides.Paths()...)
		case f.isIgnored() || f.isMarkedIgnored() || f.constant() != "" || f.isReadByAnother(paired):
			o.Consumed, o.LeftOut = append(o.Consumed, f.Overrides.AllPaths()...), append(o.LeftOut, f)
		default:
			f.ResponseOnly = o.isResponseOnly(f)
			o.add(f)
		}
	}
	for _, f := range slices.Clone(o.Fields) {
		o.addWriteOnly(f)
		o.addFileSources(f)
		o.addDetails(f)
	}
	o.addTerraformOnly(paired)
	o.addAdditional()
	for _, f := range o.LeftOut {
		o.hide(f)
	}
	return o
}

// Field returns the field with a Terraform name, or nil.
func (o *Object) Field(name string) *Field {
	if i, found := o.search(name); found {
		return o.Fields[i]
	}
	return nil
}

// Find returns the field at a Terraform path that leads through objects only, or nil.
func (o *Object) Find(path string) *Field {
	name, rest, isNested := strings.Cut(path, ".")
	switch f := o.Field(name); {
	case !isNested:
		return f
	case f != nil && f.IsObject():
		return f.Object().Find(rest)
	}
	return nil
}

// Walk visits the fields in order, and those of each nested object for which visit returns true.
func (o *Object) Walk(visit func(*Field) (descend bool)) {
	for _, f := range o.Fields {
		if visit(f) && f.IsObject() {
			f.Object().Walk(visit)
		}
	}
}

func (o *Object) search(name string) (int, bool) {
	return slices.BinarySearchFunc(o.Fields, name, func(f *Field, name string) int { return strings.Compare(f.Name, name) })
}

func (o *Object) fail(err error) { o.Err = cmp.Or(o.Err, err) }

// add classifies a field, and inserts it if some body really has it.
func (o *Object) add(f *Field) {
	if f.classify() {
		o.insert(f)
	} else {
		o.Consumed = append(o.Consumed, f.Overrides.Paths()...)
	}
}

func (o *Object) insert(f *Field) {
	i, _ := o.search(f.Name)
	o.Fields = slices.Insert(o.Fields, i, f)
}

const detailsSuffix = "_details"

// addDetails adds the output NAME_details for an input that comes back in another
// shape, as when a request takes an image's name and responses hold the image.
func (o *Object) addDetails(input *Field) {
	if input.details == nil {
		return
	}
	f := o.newField(input.Name+detailsSuffix, input.Name+detailsSuffix)
	if f.isIgnored() {
		o.Omissions = append(o.Omissions, ignored(f.Name, f.Name))
	}
	if f.isIgnored() || o.Field(f.Name) != nil {
		o.Consumed = append(o.Consumed, f.Overrides.AllPaths()...)
		return
	}
	f.Bodies[ReadResponse], f.trails[ReadResponse] = input.details, input.trails[ReadResponse]
	f.readPath = cmp.Or(input.readPath, value.JoinPath(input.wires[ReadResponse]))
	o.add(f)
}

// constant returns the JSON that is always sent for the field, or "". Without an
// override, only a Kubernetes object's kind and apiVersion have one.
func (f *Field) constant() string {
	if f.Override.Const != nil {
		return f.Override.Const.String()
	}
	object, input := f.Parent.Bodies[CreateRequest], f.Bodies[CreateRequest]
	if f.Parent.IsRoot() && input != nil && object.Kubernetes.Kind != "" && len(input.Enum) == 1 && object.Requires(f.Wire()) && f.Override.Mode == "" {
		return input.Enum[0].String()
	}
	return ""
}

// isReadByAnother reports whether the field is only the place where responses
// hold an input of another name. As an output it would repeat that input.
func (f *Field) isReadByAnother(siblings []*Field) bool {
	return f.Bodies.Input() == nil && len(f.Overrides) == 0 && slices.ContainsFunc(siblings, func(other *Field) bool {
		return other.Bodies.Input() != nil && !other.isFileHash() && other.readPath != "" && other.readPath == value.JoinPath(f.Wire())
	})
}

// isResponseOnly reports whether requests contain the object, but not its field f.
func (o *Object) isResponseOnly(f *Field) bool {
	return o.Bodies.Input() != nil && (f.Bodies.Input() == nil || f.Bodies.Input().ReadOnly)
}

func ignored(name, wire string) model.Omission {
	return model.Omission{Name: name, Wire: wire, Setting: "mode: ignore"}
}

// hide records a field that has no attribute, and adds its table entry if it needs one.
func (o *Object) hide(f *Field) {
	if f.Override.Const != nil {
		o.Omissions = append(o.Omissions, model.Omission{Name: f.Name, Wire: f.Wire(), Setting: "const"})
	} else if f.isIgnored() {
		o.Omissions = append(o.Omissions, ignored(f.Name, f.Wire()))
	} else if f.isMarkedIgnored() {
		o.Omissions = append(o.Omissions, model.Omission{Name: f.Name, Wire: f.Wire(), Mark: f.Bodies.Main().Mark(convention.Ignored)})
	}
	entry := api.Attribute{Path: f.Name, Const: f.constant()}
	if entry.Const == "" && f.Override.Send == config.SendLatest && o.Options.Managed {
		entry.Resend, entry.Read = true, f.readPath
		o.Explain(f.Wire()+" is sent with every update", model.Configured, "")
	} else if entry.Const == "" && !o.isResponseOnly(f) {
		if !o.hasAdditional {
			return
		}
		// Without an entry it would show among the other keys. With one, a PUT would leave it out.
		entry.Resend = f.Bodies[UpdateRequest] != nil && (o.Options.Style == api.Put || !o.IsRoot())
	}
	for o.Field(entry.Path) != nil || slices.ContainsFunc(o.Hidden, func(e api.Attribute) bool { return e.Path == entry.Path }) {
		entry.Path += "_"
	}
	if entry.Path != f.Wire() {
		entry.Wire = f.Wire()
	}
	if f.Override.Const != nil {
		o.Explain(f.Wire()+" is always "+entry.Const, model.Configured, "")
	} else if entry.Const != "" {
		o.Explain(f.Wire()+" is always "+entry.Const, "it can have no other value", "")
	}
	o.Hidden = append(o.Hidden, entry)
}
