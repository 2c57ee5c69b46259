package witness

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Derived returns the value that its templates give the attribute at a path, from an object's other values and their defaults.
func Derived(root *model.Attribute, path string, object value.Value) value.Value {
	a := root.Find(path)
	source := func(path string) value.Value { return withDefault(root, path, object) }
	if path == "id" {
		return value.String(a.Traits.From[0].Fill(func(path string) string { return object.At(path).Text() }))
	}
	isFlag := a.Kind == model.Bool
	for _, template := range a.Traits.From {
		isUnset := func(path string) bool {
			return source(path).IsNull() || source(path).IsEmpty() && (isFlag || len(a.Traits.From) > 1)
		}
		if slices.ContainsFunc(template.Paths(), isUnset) {
			continue
		}
		if isFlag {
			return value.Bool(template != "false")
		}
		text := value.String(template.Fill(func(path string) string { return source(path).Text() }))
		if a.Kind == model.String {
			return text
		}
		number, _ := value.Number(text.Text()) // It is null if the text spells none.
		return number
	}
	if isFlag {
		return value.Bool(false)
	}
	return value.Null
}

// withDefault returns the value at a path, or else its default or its part of the default of an object around it.
func withDefault(a *model.Attribute, path string, v value.Value) value.Value {
	for _, step := range value.SplitPath(path) {
		if a = a.Child(step); !v.IsNull() {
			v = v.Field(step).Or(Default(a))
		}
	}
	return v
}

// DerivedPaths returns the paths of the derived attributes whose object is there.
func DerivedPaths(root *model.Attribute, object value.Value) (paths []string) {
	root.Walk(func(path string, a *model.Attribute) {
		if steps := value.SplitPath(path); a.IsDerived() && !object.Get(steps[:len(steps)-1]...).IsNull() {
			paths = append(paths, path)
		}
	})
	return paths
}

// Completed returns inputs with what the provider adds before it sends them: the derived
// values, and the defaults of the attributes that only Terraform has. A value that is there stays.
func (r *Resource) Completed(inputs value.Value) value.Value {
	for _, a := range r.Root.Attributes {
		if a.Traits.Local && a.Traits.SendDefault && inputs.Field(a.Name).IsNull() {
			inputs = inputs.Set([]string{a.Name}, Default(a))
		}
	}
	for _, path := range DerivedPaths(r.Root, inputs) {
		if v := Derived(r.Root, path, inputs); inputs.At(path).IsNull() && !v.IsNull() && path != "id" {
			inputs = inputs.With(path, v)
		}
	}
	return inputs
}

// withDependents returns some top-level names, and those that hold a derived value which comes from them and which an update takes.
func (r *Resource) withDependents(names []string, at value.Value) []string {
	top := func(path string) string { return strings.Split(path, ".")[0] }
	all := slices.Clone(names)
	for _, path := range DerivedPaths(r.Root, at) {
		a := r.Root.Find(path)
		isAffected := slices.ContainsFunc(a.Sources(), func(source string) bool { return slices.Contains(names, top(source)) })
		if isAffected && a.IsSent() && a.Traits.OnChange == api.Update && !slices.Contains(all, top(path)) {
			all = append(all, top(path))
		}
	}
	return all
}
