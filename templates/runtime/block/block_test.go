package block

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// TestMain fixes rapid's seed. The flags -rapid.seed and -rapid.checks still win.
func TestMain(m *testing.M) {
	for name, setting := range map[string]string{"rapid.seed": "1", "rapid.checks": "500", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, setting); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

var kinds = []api.Attribute{
	{Block: api.SingleBlock}, {Block: api.ListBlock}, {Block: api.SetBlock}, {Block: api.ListBlock, OneElement: true}, {Block: api.SetBlock, OneElement: true},
}

// randomShape has blocks of every kind inside each other. Each of its objects has the attribute name.
func randomShape(t *rapid.T) *shape.Node {
	var table []api.Attribute
	var object func(prefix string, depth int) *shape.Node
	object = func(prefix string, depth int) *shape.Node {
		node := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "name", Kind: shape.String, Optional: true}}}
		for i := range rapid.IntRange(0, depth).Draw(t, "blocks") {
			name, traits := "b"+strconv.Itoa(i), rapid.SampledFrom(kinds).Draw(t, "kind")
			traits.Path = prefix + name
			table = append(table, traits)
			inner := traits.Path + "."
			if traits.Block != api.SingleBlock && !traits.OneElement {
				inner += "*."
			}
			child := object(inner, depth-1)
			if kind, isCollection := map[api.Block]shape.Kind{api.ListBlock: shape.List, api.SetBlock: shape.Set}[traits.Block]; isCollection {
				child = &shape.Node{Kind: kind, Element: child}
			}
			child.Name, node.Children = name, append(node.Children, child)
		}
		return node
	}
	root := object("", 3)
	return shape.Build(root, table, api.Conventions{})
}

// randomObject returns a value as Terraform has it. No two of its names are the same.
func randomObject(t *rapid.T, node *shape.Node, names *int, mayBeUnknown bool) value.Value {
	*names++
	fields := map[string]value.Value{"name": value.String(fmt.Sprintf("%d-%d", rapid.IntRange(0, 9).Draw(t, "name"), *names))}
	for _, child := range node.Children[:len(node.Children)-1] {
		element, most := child.Element, 3
		if child.Kind == shape.Object {
			element, most = child, 1
		}
		var items []value.Value
		for range rapid.IntRange(0, most).Draw(t, "elements") {
			items = append(items, randomObject(t, element, names, mayBeUnknown))
		}
		switch fields[child.Name] = value.List(items...); {
		case mayBeUnknown && rapid.IntRange(0, 5).Draw(t, "unknown") == 5:
			fields[child.Name] = value.Unknown
		case child.Block == api.SingleBlock:
			fields[child.Name] = fields[child.Name].Item(0)
		}
	}
	return value.Map(fields)
}

// shuffled gives each set in a planning value another order, as Terraform may.
func shuffled(t *rapid.T, node *shape.Node, v value.Value) value.Value {
	v = eachPart(node, v, func(part *shape.Node, v value.Value) value.Value { return shuffled(t, part, v) })
	if isSet(node) && v.Len() > 0 {
		return value.List(rapid.Permutation(v.Items()).Draw(t, "order")...)
	}
	return v
}

func TestWrapUndoesUnwrapAndPathsFollow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		root := randomShape(t)
		stored := randomObject(t, root, new(0), true)
		planning := Unwrap(root, stored)
		if again := Wrap(root, planning); !again.Equal(stored) {
			t.Fatalf("%s came back as %s", stored, again)
		}
		if errors := Errors(root, stored); len(errors) > 0 {
			t.Fatalf("%s is refused: %v", stored, errors)
		}
		root.Visit(planning, nil, func(node *shape.Node, v value.Value, at shape.Path) {
			if v.Kind() == value.KindList && (node.Kind == shape.Object || v.Len() == 0) {
				t.Fatalf("planning sees a block at %s: %s", at, v)
			}
			found := stored
			for _, step := range Path(root, at) {
				found = found.Field(step.Name).Or(found.Item(step.Index))
			}
			// A path that ends at a set leads to a list here.
			if v.IsScalar() && found.Kind() != value.KindList && !found.Equal(v) {
				t.Fatalf("%s holds %s, and Terraform's %s holds %s", at, v, Path(root, at), found)
			}
		})
	})
}

// originsOf gives each name an origin that is told by the name itself, and each object that of its name.
func originsOf(node *shape.Node, v value.Value) *record.Origins {
	parts := map[string]*record.Origins{}
	for i, item := range v.Items() {
		parts[strconv.Itoa(i)] = originsOf(node.Element, item)
	}
	for name, field := range v.Fields() {
		parts[name] = originsOf(node.Child(name), field)
	}
	return record.NewOrigins(node, originOf(v), parts)
}

func originOf(v value.Value) record.Origin {
	name := v.Field("name").Or(v).Text()
	if name == "" {
		return record.NoOrigin
	}
	return []record.Origin{record.NoOrigin, record.Written, record.Unsent}[name[len(name)-1]%3]
}

func checkOrigins(t *rapid.T, node *shape.Node, stored record.Prior) {
	if got, want := stored.Origin(), originOf(stored.Value); got != want {
		t.Fatalf("%s has the origin %q, want %q", stored.Value, got, want)
	}
	for i := range stored.Value.Items() {
		checkOrigins(t, node.Element, stored.Item(node, i))
	}
	for _, name := range stored.Value.Keys() {
		checkOrigins(t, node.Child(name), stored.Attribute(node.Child(name)))
	}
}

func TestSortedKeepsOriginsWithTheirElements(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		root := randomShape(t)
		state := Unwrap(root, randomObject(t, root, new(0), false))
		sorted := Sorted(root, record.Prior{Value: state, Origins: originsOf(root, state)})
		checkOrigins(t, root, sorted)
		if before, after := slices.Sorted(slices.Values(namesIn(root, state))), slices.Sorted(slices.Values(namesIn(root, sorted.Value))); !slices.Equal(before, after) {
			t.Fatalf("%s became %s", state, sorted.Value)
		}
		// Terraform hands the state back in its own order, with the origins as they were stored.
		loaded := Sorted(root, record.Prior{Value: shuffled(t, root, sorted.Value)})
		checkOrigins(t, root, record.Prior{Value: loaded.Value, Origins: sorted.Origins})
		if !loaded.Value.Equal(sorted.Value) {
			t.Fatalf("%s was loaded as %s", sorted.Value, loaded.Value)
		}
	})
}

func namesIn(root *shape.Node, v value.Value) (names []string) {
	root.Visit(v, nil, func(_ *shape.Node, v value.Value, _ shape.Path) { names = append(names, v.Text()) })
	return names
}

func TestAlignedRestoresThePlannedOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		root := randomShape(t)
		planned := Unwrap(root, randomObject(t, root, new(0), true))
		if aligned := Aligned(root, shuffled(t, root, planned), planned); !aligned.Equal(planned) {
			t.Fatalf("%s was aligned as %s", planned, aligned)
		}
	})
}
