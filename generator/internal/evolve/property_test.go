package evolve

import (
	"flag"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Between any two schemas, the steps either give state of the new type or say that
// they cannot. They fail only where the report warned, and an unchanged schema has none.
func TestAnyChangeUpgradesOrSaysSo(t *testing.T) {
	for name, setting := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, setting); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		before, after := randomLock(t), randomLock(t)
		old, next := before.Resources["thing"], after.Resources["thing"]
		same := &Lock{Resources: map[string]*Block{"thing": {Attributes: old.Attributes}}}
		if changes := same.CompareAndInherit(before); len(changes) > 0 || same.Resources["thing"].Version > 0 {
			t.Fatalf("a schema differs from itself: %s", brief(changes))
		}
		warned := false
		for _, c := range after.CompareAndInherit(before) {
			warned = warned || c.NeedsHook || c.State == fitText[checked]
		}
		result, err := upgrade.Run(next.history(), 0, stateOf(old.tree()), nil)
		if err == nil {
			err = result.Fit(terraformType(next.tree()))
		}
		if err != nil && !warned {
			t.Fatalf("%v\nsteps: %+v", err, next.Upgrades)
		}
	})
}

func randomLock(t *rapid.T) *Lock {
	b := &Block{Attributes: map[string]*Attribute{}}
	b.addRandom(t, "a", 3)
	return &Lock{Resources: map[string]*Block{"thing": b}}
}

func (b *Block) addRandom(t *rapid.T, path string, depth int) {
	choices := []Type{typeObject, typeList, typeMap, typeSet, typeString, typeJSON, typeInt64, typeBool}
	if depth == 0 {
		choices = choices[4:]
	}
	a := &Attribute{Type: rapid.SampledFrom(choices).Draw(t, path)}
	b.Attributes[path] = a
	if _, name := splitLast(path); name != element {
		a.Mode = rapid.SampledFrom([]Mode{required, optional}).Draw(t, "mode")
		a.Wire = rapid.SampledFrom([]string{"", name + "Wire"}).Draw(t, "wire")
	}
	switch {
	case a.Type.isCollection():
		b.addRandom(t, join(path, element), depth-1)
		if key := rapid.SampledFrom([]string{"", "x", "y"}).Draw(t, "key"); a.Type == typeMap &&
			b.Attributes[join(path, element)].Type == typeObject && b.Attributes[join(path, "*."+key)] == nil {
			a.Key = key
		}
	case a.Type == typeObject:
		for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom([]string{"x", "y", "z"}), rapid.ID).Draw(t, "names") {
			b.addRandom(t, join(path, name), depth-1)
		}
	}
}

func stateOf(n *node) value.Value {
	switch n.Type {
	case typeString, typeJSON:
		return value.String("1")
	case typeInt64:
		return value.Int(1)
	case typeBool:
		return value.Bool(true)
	case typeList, typeSet:
		return value.List(stateOf(n.element()))
	case typeMap:
		return value.Null.With("key", stateOf(n.element()))
	}
	fields := map[string]value.Value{}
	for _, child := range n.children {
		fields[child.name] = stateOf(child)
	}
	return value.Map(fields)
}

func terraformType(n *node) tftypes.Type {
	switch n.Type {
	case typeString, typeJSON:
		return tftypes.String
	case typeInt64:
		return tftypes.Number
	case typeBool:
		return tftypes.Bool
	case typeList, typeSet:
		return tftypes.List{ElementType: terraformType(n.element())}
	case typeMap:
		return tftypes.Map{ElementType: terraformType(n.element())}
	}
	object := tftypes.Object{AttributeTypes: map[string]tftypes.Type{}}
	for _, child := range n.children {
		object.AttributeTypes[child.name] = terraformType(child)
	}
	return object
}
