package infer_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// schemaMaker writes random schemas over few names, so that the bodies often
// meet, disagree and refer to each other.
type schemaMaker struct{ *rand.Rand }

var randomNames = []string{"id", "name", "type", "tags", "fooBar", "password", "created_at", "count"}

func (m schemaMaker) pick(choices ...string) string { return choices[m.IntN(len(choices))] }

func (m schemaMaker) object(depth int) string {
	var properties, required []string
	for _, name := range randomNames {
		if m.IntN(3) == 0 {
			properties = append(properties, name+": "+m.schema(depth-1))
		}
		if m.IntN(6) == 0 {
			required = append(required, name)
		}
	}
	return object(strings.Join(properties, ", "), required...)
}

func (m schemaMaker) schema(depth int) string {
	if depth <= 0 || m.IntN(3) == 0 {
		return m.pick("STR", "INT", "BOOL", "{}", "{const: a}", "{const: b}", "{type: [string, integer, array]}", "{$ref: '@A'}", "{$ref: '@B'}")
	}
	switch m.IntN(6) {
	case 0:
		return "{type: array, uniqueItems: " + m.pick("true", "false") + ", items: " + m.schema(depth-1) + "}"
	case 1:
		return "{additionalProperties: " + m.schema(depth-1) + "}"
	case 2:
		return "{allOf: [" + m.schema(depth-1) + "], " + m.pick("readOnly: true", "writeOnly: true", "default: a", "default: [1]", "default: {id: 1}") + "}"
	case 3:
		return "{" + m.pick("allOf", "oneOf", "anyOf") + ": [" + m.schema(depth-1) + ", " + m.pick(m.object(depth), m.schema(depth-1)) + "]}"
	}
	return m.object(depth)
}

func (m schemaMaker) body() string {
	return m.pick("{$ref: '@A'}", m.object(3), m.object(2), "{oneOf: ["+m.object(2)+", "+m.object(2)+"]}")
}

func (m schemaMaker) override() string {
	name := func() string { return naming.Snake(m.pick(randomNames...)) }
	return m.pick("", m.pick(name(), name(), name()+"."+name(), name()+".*."+name())+": {"+m.pick(
		"mode: required", "mode: optional", "mode: computed", "mode: ignore", "type: string", "type: map", "type: set", "type: json",
		"key: name", "match: name", "name: other", "const: 1", "default: a", "read: tags", "returned: once", "write_only: true", "send: latest",
	)+"}")
}

func TestRandomSchemasGiveAValidModelOrAnError(t *testing.T) {
	const runs = 200
	built := 0
	for seed := range uint64(runs) {
		m := schemaMaker{rand.New(rand.NewPCG(seed, 0))}
		specText, configText := thing{
			create: m.body(), update: m.body(), read: m.body(), schemas: "A: " + m.object(2) + ", B: " + m.schema(2), overrides: m.override(),
		}.texts()
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			partial, _ := infer.Partial(load(t, specText, configText))
			for _, resource := range partial.Resources {
				built++
				if problems := problemsOf(resource); problems != nil {
					t.Errorf("%s\n%s\n%s", strings.Join(problems, "\n"), specText, configText)
				}
			}
		})
	}
	if built < runs/3 {
		t.Errorf("only %d of %d resources were built", built, runs)
	}
}

// problemsOf lists how a model breaks Terraform's rules or the runtime's.
func problemsOf(resource *model.Resource) []string {
	var problems []string
	resource.Root.Walk(func(path string, a *model.Attribute) {
		for rule, holds := range rulesOf(path, a) {
			if !holds {
				problems = append(problems, fmt.Sprintf("%s (%s): %s", path, summary(a), rule))
			}
		}
	})
	for _, path := range resource.API.Identity {
		if a := resource.Root.Find(path); a == nil || a.Traits.JSON || a.Element != nil || a.Kind == model.Object {
			problems = append(problems, path+": the identity is made of scalars")
		}
	}
	return problems
}

func rulesOf(path string, a *model.Attribute) map[string]bool {
	holdsInput, holdsWriteOnly := false, false
	a.Walk(func(_ string, b *model.Attribute) {
		holdsInput = holdsInput || b.Mode != model.Computed
		holdsWriteOnly = holdsWriteOnly || b.WriteOnly
	})
	var listed []string
	for _, variant := range a.Traits.Variants {
		listed = slices.AppendSeq(slices.Concat(listed, variant.Required, variant.Optional, variant.Outputs), maps.Keys(variant.When))
	}
	isComputed := a.Mode == model.Computed || a.Mode == model.OptionalComputed
	return map[string]bool{
		"all below an output is an output":         a.Mode != model.Computed || !holdsInput,
		"nothing computed holds a write-only":      !isComputed || !holdsWriteOnly,
		"only optional and computed has a default": a.Traits.Default == "" || a.Mode == model.OptionalComputed && a.Kind != model.Object,
		"an object has attributes":                 a.Kind != model.Object || len(a.Attributes) > 0,
		"names are unique":                         len(slices.Compact(a.Names())) == len(a.Attributes),
		"a set holds scalars":                      a.Kind != model.Set || a.Element.Element == nil && a.Element.Kind != model.Object,
		"no object is under two collections":       a.Kind != model.Object || !strings.HasSuffix(path, "*.*"),
		"nothing in a collection replaces":         a.Traits.OnChange == api.Update || !strings.Contains(path, "*"),
		"variants list inputs": !slices.ContainsFunc(listed, func(name string) bool {
			return a.Child(name) == nil || a.Child(name).Mode == model.Computed
		}),
	}
}
