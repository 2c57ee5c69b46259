package mock

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// collection holds the objects of one resource.
type collection struct {
	*model.Resource
	conventions *api.Conventions
	// inputs are the schemas of the bodies of its creates and updates.
	inputs flat.View
	// parameters are the schemas of its path parameters, by attribute path.
	parameters map[string]flat.View
	// readSchemas describe the object in the response to its read.
	readSchemas []*spec.Schema
	objects     []*object
	// files holds the bytes of each upload, by its hash.
	files map[string][]byte
	// lastWritten is what a job names as its result.
	lastWritten *object
}

// jsonAPIFields is where a JSON:API object keeps most of its fields.
const jsonAPIFields = "attributes"

type object struct {
	serial, revision int
	// stored is what requests have set, under the requests' names.
	stored value.Value
	// local holds the attributes that are in no body, such as a parent's id in the
	// URL.
	local map[string]value.Value
	// lastWait is the wait of the last write, if it polls the object itself.
	lastWait *api.Wait
	// shown holds this revision as each route has rendered it. Making up outputs is most of the mock's work.
	shown map[*route]value.Value
}

func newObject(serial int, stored value.Value) *object {
	return &object{serial: serial, stored: stored, local: map[string]value.Value{}, shown: map[*route]value.Value{}}
}

// revise begins a change.
func (o *object) revise() {
	o.revision++
	clear(o.shown)
}

// attribute returns the attribute at a Terraform path, and its wire path in requests.
func (c *collection) attribute(path string) (a *model.Attribute, wire []string) {
	a = c.Root
	for _, step := range value.SplitPath(path) {
		if a = sample.Child(a, step); a == nil {
			return &model.Attribute{Traits: api.Attribute{Local: true}}, nil
		}
		if a.Traits.Group || a.Traits.Flattened {
			wire = append(wire, a.WirePath()...)
		} else {
			wire = append(wire, cmp.Or(a.Traits.Wire, step))
		}
	}
	if c.API.Read.JSONAPI && len(wire) > 0 && wire[0] != "id" && wire[0] != "relationships" {
		wire = append([]string{jsonAPIFields}, wire...)
	}
	return a, wire
}

func (c *collection) get(o *object, path string) value.Value {
	_, wire := c.attribute(path)
	return o.local[path].Or(o.stored.Get(wire...))
}

func (c *collection) set(o *object, path string, v value.Value) {
	a, wire := c.attribute(path)
	if v = typed(a, v); a.Traits.Local {
		o.local[path] = v
	} else {
		o.stored = put(o.stored, wire, v)
	}
}

// typed returns the number that a text from a URL spells, if the attribute is a number.
func typed(a *model.Attribute, v value.Value) value.Value {
	if n, isNumber := value.Number(v.Text()); isNumber && (a.Kind == model.Int64 || a.Kind == model.Number) {
		return n
	}
	return v
}

// segment returns what stands for an attribute in the object's URL.
func (c *collection) segment(o *object, path string) string {
	text, read := c.get(o, path).Text(), c.API.Read.Path()
	if a, _ := c.attribute(path); a.Traits.ResourceName && slices.Contains(read.Names, path) {
		return api.LastSegment(read.Literals[slices.Index(read.Names, path)], text)
	}
	return text
}

// fill returns the object's URL or name, given its template.
func (c *collection) fill(template api.Template, o *object) string {
	return template.Fill(func(i int, path string) string {
		if template.Forms[i] != "" {
			return (&url.URL{Path: c.segment(o, path)}).EscapedPath()
		}
		return url.PathEscape(c.segment(o, path))
	})
}

// find returns the objects whose identity agrees with a call.
func (c *collection) find(bound map[string]value.Value) []*object {
	return slices.DeleteFunc(slices.Clone(c.objects), func(o *object) bool {
		return slices.ContainsFunc(c.API.Identity, func(path string) bool {
			sent, ok := bound[path]
			return ok && sent.IsScalar() && sent.Text() != c.segment(o, path)
		})
	})
}

func (c *collection) remove(o *object) {
	c.objects = slices.DeleteFunc(c.objects, func(other *object) bool { return other == o })
}
