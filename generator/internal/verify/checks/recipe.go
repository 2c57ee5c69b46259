package checks

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Recipe says how to make objects of a resource.
type Recipe struct {
	*model.Resource
	// Skip is the reason why none can be made, if there is one.
	Skip string
	// Parents are the resources that its values refer to, by name.
	Parents map[string]*Recipe

	values, updates map[string]value.Value
	// withheld lists the optional inputs that no value can safely be made up for.
	withheld []string
}

// reference matches {unique}, {env.NAME} and {resource.attribute}.
var reference = regexp.MustCompile(`\{(?:unique|([a-z_][a-z0-9_]*)\.([\w.]+))\}`)

const envSource = "env"

// Recipes returns the recipes of the named resources, or of all of them.
func (s *Suite) Recipes(names []string) ([]*Recipe, error) {
	var all, chosen []*Recipe
	byName := map[string]*Recipe{}
	for _, r := range s.Provider.Resources {
		block := s.Config.Resources[r.Name].Verify
		recipe := &Recipe{Resource: r, Skip: block.Skip, Parents: map[string]*Recipe{}, values: map[string]value.Value{}, updates: block.Updates}
		maps.Copy(recipe.values, block.Values)
		all, byName[r.Name] = append(all, recipe), recipe
	}
	for _, name := range names {
		recipe := byName[name]
		if recipe == nil {
			recipe = byName[strings.TrimPrefix(name, s.Provider.Name+"_")]
		}
		if recipe == nil {
			return nil, fault.New("there is no resource %q", name).WithFix("use a name under resources in %s", s.Config.File).
				Suggest(name, slices.Sorted(maps.Keys(byName)))
		}
		if !slices.Contains(chosen, recipe) {
			chosen = append(chosen, recipe)
		}
	}
	for _, recipe := range all {
		if s.Real {
			recipe.protect(all, slices.Contains(chosen, recipe))
		}
		if err := recipe.link(s.Config.Resources[recipe.Name].Verify, byName, s.Real); err != nil {
			return nil, err
		}
	}
	for _, recipe := range all {
		recipe.Skip = recipe.blocked(nil)
	}
	if len(names) == 0 {
		return all, nil
	}
	return chosen, nil
}

// link checks the paths and references of a verify block, and finds the parents.
func (r *Recipe) link(block config.Verify, recipes map[string]*Recipe, real bool) error {
	for i, given := range []map[string]value.Value{r.values, r.updates} {
		for _, path := range slices.Sorted(maps.Keys(given)) {
			at := block.At([]string{"values", "updates"}[i], path).Position
			if inputs := paths(r.Root, true); !slices.Contains(inputs, path) {
				return fault.At(at, "%s has no input %q", r.Name, path).WithFix("see its inputs with: providergen explain %s", r.Name).Suggest(path, inputs)
			}
			for _, match := range reference.FindAllStringSubmatch(given[path].String(), -1) {
				if err := r.follow(match[1], match[2], recipes, real); err != nil {
					return fault.Place(err, at)
				}
			}
		}
	}
	return nil
}

func (r *Recipe) follow(source, path string, recipes map[string]*Recipe, real bool) error {
	parent := recipes[source]
	switch {
	case source == "":
	case source == envSource:
		if real && r.Skip == "" && os.Getenv(path) == "" {
			r.Skip = "the environment variable " + path + " is not set"
		}
	case parent == nil:
		return fault.New("there is no resource %q to refer to", source).WithFix("write {resource.attribute}, {unique} or {env.NAME}").
			Suggest(source, slices.Sorted(maps.Keys(recipes)))
	case !slices.Contains(paths(parent.Root, false), path):
		return fault.New("%s has no attribute %q", source, path).Suggest(path, paths(parent.Root, false))
	default:
		r.Parents[source] = parent
	}
	return nil
}

func paths(root *model.Attribute, onlyInputs bool) (all []string) {
	root.Walk(func(path string, a *model.Attribute) {
		if path != "" && (!onlyInputs || a.Mode != model.Computed) {
			all = append(all, path)
		}
	})
	return all
}

// blocked returns why r cannot be made for the resources that wait for it.
func (r *Recipe) blocked(waiting []*Recipe) string {
	if r.Skip != "" {
		return r.Skip
	}
	if slices.Contains(waiting, r) {
		return "its verify values refer back to itself"
	}
	for _, name := range slices.Sorted(maps.Keys(r.Parents)) {
		if reason := r.Parents[name].blocked(append(waiting, r)); reason != "" {
			return fmt.Sprintf("it needs %s, and there %s", name, reason)
		}
	}
	return ""
}

// fill replaces the references in v's strings. One that is a whole string keeps its type.
func fill(v value.Value, resolve func(source, path string) value.Value) value.Value {
	lookUp := func(text string) value.Value {
		match := reference.FindStringSubmatch(text)
		return resolve(match[1], match[2])
	}
	switch text := v.Text(); {
	case v.Kind() == value.KindList:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = fill(item, resolve)
		}
		return value.List(items...)
	case v.Kind() == value.KindString && text != "" && reference.FindString(text) == text:
		return lookUp(text)
	case v.Kind() == value.KindString:
		return value.String(reference.ReplaceAllStringFunc(text, func(found string) string { return lookUp(found).Text() }))
	}
	for name, field := range v.Fields() {
		v = v.Set([]string{name}, fill(field, resolve))
	}
	return v
}
