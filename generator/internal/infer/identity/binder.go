package identity

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/operations"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// binder is the work on one Identity.
type binder struct {
	Identity
	ops      *operations.Set
	provider api.Provider
	// requests are the operations that are being bound. create is one of them, or nil.
	requests []*request
	create   *request
	// candidates holds a Binding for each field that has been looked at. Only
	// those that a request comes to name go into Bindings.
	candidates Bindings
	// bound holds the attribute of each path parameter that has one, under both the
	// parameter's position and its name.
	bound map[string]string
	// inCreate holds the attributes of create's path by position, and obeyed those
	// that identity has given, by the parameter's name.
	inCreate, obeyed map[string]string
	err              error
}

// request is an operation with the templates that have been made for it so far.
type request struct {
	*operations.Operation
	// Reasons start as the operation's, which stay as they are.
	model.Reasons
	out  api.Operation
	body value.Value
	// element is the path of the placeholder for the element that it adds or removes, or "".
	element string
}

func newBinder(ops *operations.Set, object *fields.Object, provider api.Provider) *binder {
	b := &binder{ops: ops, provider: provider, candidates: Bindings{}, bound: map[string]string{}, inCreate: map[string]string{}, obeyed: map[string]string{}}
	b.Object, b.Bindings = object, Bindings{}
	return b
}

// fail keeps the first error.
func (b *binder) fail(err error) { b.err = cmp.Or(b.err, err) }

// report adds a problem that leaves the result usable.
func (b *binder) report(err error) { b.Unmatched = append(b.Unmatched, err) }

// start adds the request for an operation. A nil operation gives nil.
func (b *binder) start(op *operations.Operation) *request {
	if op == nil {
		return nil
	}
	r := &request{Operation: op, Reasons: op.Reasons, out: op.API, body: op.Body}
	b.requests = append(b.requests, r)
	return r
}

// finish returns the result. After an error it holds what was bound until then.
func (b *binder) finish() (Identity, error) {
	b.Requests, b.Reasons = map[*operations.Operation]api.Operation{}, map[*operations.Operation]model.Reasons{}
	var names []string
	for _, r := range b.requests {
		if !r.body.IsNull() {
			r.out.Body = r.body.String()
		}
		b.findEncodings(r)
		b.Requests[r.Operation], b.Reasons[r.Operation] = r.out, r.Reasons
		for _, p := range pathParameters(r.Operation) {
			names = append(names, p.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.ops.Config.Identity)) {
		switch at := b.ops.Config.At("identity", name); {
		case b.isScopeParameter(name):
		case !slices.Contains(names, name):
			b.report(at.Errorf("no operation has the path parameter %q", name).
				WithFix("remove it; identity maps a path parameter to an attribute").Suggest(name, names))
		case b.ops.Config.Identity[name] == "":
			b.report(at.NoEffect("identity gives %s no attribute", placeholder(name)).WithFix("name one, or remove the entry"))
		}
	}
	return b.Identity, b.err
}

// find returns the candidate at a Terraform path, or nil.
func (b *binder) find(path string) *Binding { return b.candidate(b.Object.Find(path)) }

func (b *binder) candidate(f *fields.Field) *Binding {
	if f != nil && b.candidates[f] == nil {
		b.candidates[f] = &Binding{Field: f, Resend: f.Traits.Resend}
		if f.Traits.Local {
			b.candidates[f].Source = User
		}
	}
	return b.candidates[f]
}

// use puts a candidate into the result.
func (b *binder) use(a *Binding) *Binding {
	b.Bindings[a.Field] = a
	return a
}

// named returns the field that the configuration names at pos, or fails and returns nil.
func (b *binder) named(path string, pos config.Pos) *Binding {
	if a := b.find(path); a != nil {
		return b.use(a)
	}
	var known []string
	b.Object.Walk(func(f *fields.Field) bool {
		known = append(known, f.Path)
		return strings.Count(f.Path, ".") <= strings.Count(path, ".")
	})
	b.fail(pos.Errorf("there is no attribute %q", path).WithFix("name one by its Terraform path, outside collections").Suggest(path, known))
	return nil
}

// pathOf returns the path of the string or number that a parameter of this name
// would mean, or "". A field that an override has renamed is found by its inferred name too.
func (b *binder) pathOf(name string) string {
	paths := []string{name, "_" + name, convention.Kubernetes.Metadata + "." + name}
	for _, f := range b.Object.Fields {
		if f.Traits.Wire != "" && naming.TopLevel(b.candidate(f).wire()) == name || f.Override.Read != "" && b.Object.NameFor(name) == f.Name {
			paths = append(paths, f.Name)
		}
	}
	return b.firstThatCanFill(paths...)
}

func (b *binder) firstThatCanFill(paths ...string) string {
	for _, path := range paths {
		if b.find(path).canFill() {
			return path
		}
	}
	return ""
}

// setMode makes the field at path an input, and the objects above it too. What is required stays so.
func (b *binder) setMode(path string, mode model.Mode, because string) {
	if a := b.use(b.find(path)); a.mode() != mode && a.mode() != model.Required {
		a.Mode = mode
		a.ExplainMode(mode, because, "")
	}
	if parent, name, isNested := cutLast(path, '.'); isNested {
		b.setMode(parent, mode, "it holds "+name)
	}
}

// addField returns the top-level field for a parameter that no body holds, and
// adds it unless an earlier parameter has.
func (b *binder) addField(name string, p *spec.Parameter, mode model.Mode, because string) *Binding {
	if a := b.find(b.Object.NameFor(name)); a != nil && a.Source == User {
		return b.use(a)
	}
	var f *fields.Field
	b.Object, f = b.Object.WithParameter(name, b.inputSchema(p), mode, because)
	return b.use(b.candidate(f))
}

func (b *binder) schemaOf(p *spec.Parameter) *normal.Schema {
	schema := *b.ops.Reducer.Reduce(p.Schema)
	if schema.Kind == normal.Array && !p.Explode {
		schema = normal.Schema{Kind: normal.String, Marks: schema.Marks} // Users join the values themselves.
	}
	schema.Description, schema.Deprecated = cmp.Or(p.Description, schema.Description), p.Deprecated
	schema.Pointer = cmp.Or(p.Pointer, schema.Pointer)
	return &schema
}

func becauseParameter(p *spec.Parameter) string {
	return fmt.Sprintf("it is the %s parameter %s", p.In, p.Name)
}

func cutLast(text string, separator byte) (before, after string, found bool) {
	i := strings.LastIndexByte(text, separator)
	return text[:max(i, 0)], text[i+1:], i > 0
}

func placeholder(path string) string { return "{" + path + "}" }
