package reconcile

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// schemaMaker draws a schema and its table.
type schemaMaker struct {
	t     *rapid.T
	table []api.Attribute
	// variants holds the variants of objects, by path.
	variants map[string][]api.Variant
}

func drawResource(t *rapid.T) shape.Resource {
	maker := &schemaMaker{t: t, variants: map[string][]api.Variant{}}
	root := maker.object(nil, 2)
	maker.tabulateVariants()
	style := rapid.SampledFrom([]api.Style{api.Patch, api.Put, api.MergePatch}).Draw(t, "style")
	return shape.Resource{
		Shape: shape.Build(root, maker.table, conventions),
		API:   api.Resource{Update: api.Operation{Call: "update", Style: style}, IgnoreUnset: oneIn(t, 4)},
	}
}

func oneIn(t *rapid.T, n int) bool { return rapid.IntRange(1, n).Draw(t, "chance") == n }

func (m *schemaMaker) object(path []string, depth int) *shape.Node {
	object := &shape.Node{Kind: shape.Object}
	add := func(name string, node *shape.Node, traits api.Attribute) {
		node.Name, traits.Path, traits.Wire = name, value.JoinPath(append(slices.Clip(path), name)...), strings.ToUpper(name)
		object.Children, m.table = append(object.Children, node), append(m.table, traits)
	}
	for i := range rapid.IntRange(1, 4).Draw(m.t, "attributes") {
		name := fmt.Sprintf("a%d", i)
		node, traits := m.input(append(slices.Clip(path), name), depth)
		add(name, node, traits)
	}
	if oneIn(m.t, 2) {
		add("id", &shape.Node{Computed: true}, api.Attribute{Stable: true, Resend: true})
		add("revision", &shape.Node{Computed: true}, api.Attribute{})
	}
	if oneIn(m.t, 4) {
		add("password", &shape.Node{Optional: true, Sensitive: true}, api.Attribute{Returned: api.Never})
	}
	if oneIn(m.t, 6) {
		add("zone", &shape.Node{}, api.Attribute{OnChange: api.Replace, Resend: true})
	}
	if len(path) > 0 && oneIn(m.t, 4) {
		m.variants[value.JoinPath(path...)] = m.union(add)
	}
	return object
}

// union adds the attributes of two variants, which may have a discriminator.
func (m *schemaMaker) union(add func(string, *shape.Node, api.Attribute)) []api.Variant {
	discriminated := oneIn(m.t, 2)
	if discriminated {
		add("type", &shape.Node{}, api.Attribute{Enum: true})
	}
	var variants []api.Variant
	for _, name := range []string{"x", "y"} {
		variant := api.Variant{Name: name, Required: []string{name}, Optional: []string{name + "_more"}}
		if discriminated {
			variant.When = map[string][]string{"type": {name}}
		}
		add(name, &shape.Node{Optional: true, Computed: true}, api.Attribute{})
		add(name+"_more", &shape.Node{Optional: true, Computed: true}, api.Attribute{})
		variants = append(variants, variant)
	}
	return variants
}

func (m *schemaMaker) isJSON(path []string) bool {
	return slices.ContainsFunc(m.table, func(a api.Attribute) bool { return a.JSON && a.Path == value.JoinPath(path...) })
}

func (m *schemaMaker) tabulateVariants() {
	for path, variants := range m.variants {
		if i := slices.IndexFunc(m.table, func(a api.Attribute) bool { return a.Path == path }); i >= 0 {
			m.table[i].Variants = variants
		} else {
			m.table = append(m.table, api.Attribute{Path: path, Variants: variants})
		}
	}
}

func (m *schemaMaker) input(path []string, depth int) (node *shape.Node, traits api.Attribute) {
	kinds := []shape.Kind{shape.String, shape.Int64, shape.Bool, shape.Any, shape.List, shape.Map, shape.Set, shape.Object}
	if depth == 0 {
		kinds = kinds[:len(kinds)-1]
	}
	switch node = (&shape.Node{Kind: rapid.SampledFrom(kinds).Draw(m.t, "kind")}); {
	case node.Kind == shape.Any:
		node.Kind, traits.JSON = shape.String, true
	case node.Kind == shape.Object:
		node = m.object(path, depth-1)
	case node.IsCollection() && node.Kind != shape.Set && depth > 0 && oneIn(m.t, 2):
		node.Element = m.object(append(slices.Clip(path), value.Any), depth-1)
		if node.Kind == shape.Map && oneIn(m.t, 2) {
			traits.Key = "KEY"
		}
		if first := node.Element.Children[0]; node.Kind == shape.List && first.Kind == shape.String && !m.isJSON(append(slices.Clip(path), value.Any, first.Name)) && oneIn(m.t, 2) {
			if traits.NaturalKey = first.Name; oneIn(m.t, 2) {
				traits.Match, traits.NaturalKey = []string{first.Name}, ""
			}
		}
	case node.IsCollection():
		node.Element = &shape.Node{}
	}
	mode := rapid.IntRange(0, 3).Draw(m.t, "mode")
	node.Optional, node.Computed = mode > 0, mode > 1
	// Inference makes only text and collections plain optional, which can always be cleared.
	node.Computed = node.Computed || node.Optional && (node.Kind == shape.Int64 || node.Kind == shape.Bool || node.Kind == shape.Object)
	traits.Nullable = oneIn(m.t, 4)
	if node.Computed && node.Kind == shape.Int64 && oneIn(m.t, 2) {
		traits.Default, traits.SendDefault = "7", oneIn(m.t, 2)
	}
	return node, traits
}
