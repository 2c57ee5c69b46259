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

// Fixture says how to make test objects of a resource.
type Fixture struct {
	*model.Resource
	// Skip is the reason why none can be made, if there is one.
	Skip string
	// Parents are what it refers to: resources by name, and its example's blocks by address.
	Parents map[string]*Fixture

	// Readers are the data sources that are checked with its objects.
	Readers []Reader

	// values and updates win over the example.
	values, updates map[string]value.Value
	example         authored
	// mistake is what is wrong with the example.
	mistake error
	// omitted lists the optional inputs that are left out because a made-up value
	// might be the id of someone else's object.
	omitted []string
}

// reference matches {unique}, {env.NAME} and {resource.attribute}.
var reference = regexp.MustCompile(`\{(?:unique|([a-z_][a-z0-9_]*)\.([\w.]+))\}`)

const envSource = "env"

func newFixture(r *model.Resource, skip string) *Fixture {
	return &Fixture{Resource: r, Skip: skip, Parents: map[string]*Fixture{}, values: map[string]value.Value{}, updates: map[string]value.Value{}}
}

// Fixtures returns the fixtures of the named resources, or of all of them.
func (s *Suite) Fixtures(names []string) ([]*Fixture, error) {
	var all, chosen []*Fixture
	byName := map[string]*Fixture{}
	for _, r := range s.Provider.Resources {
		settings := s.Config.Resources[r.Name].Verify
		fixture := newFixture(r, settings.Skip)
		maps.Copy(fixture.values, settings.Values)
		maps.Copy(fixture.updates, settings.Updates)
		all, byName[r.Name] = append(all, fixture), fixture
	}
	for _, name := range names {
		fixture := byName[name]
		if fixture == nil {
			fixture = byName[strings.TrimPrefix(name, s.Provider.Name+"_")]
		}
		if fixture == nil {
			return nil, fault.New("there is no resource %q", name).WithFix("use a name under resources in %s", s.Config.File).
				Suggest(name, slices.Sorted(maps.Keys(byName)))
		}
		if !slices.Contains(chosen, fixture) {
			chosen = append(chosen, fixture)
		}
	}
	for _, fixture := range all {
		if fixture.mistake = s.loadExample(fixture, all); fixture.mistake != nil {
			fixture.example, fixture.Parents = authored{}, map[string]*Fixture{}
		} else if s.Real {
			fixture.avoidOtherObjects(s.Provider, all, chosen)
		}
		if err := fixture.checkReferences(s.Config.Resources[fixture.Name].Verify, byName, s.Real); err != nil {
			return nil, err
		}
	}
	for _, fixture := range all {
		fixture.Skip = fixture.skipReason(nil)
	}
	if len(names) == 0 {
		chosen = all
	}
	assignReaders(s.Provider.DataSources, all, chosen)
	return chosen, nil
}

// checkReferences checks the paths and references in a resource's verify settings,
// and records the resources that they refer to as its parents.
func (r *Fixture) checkReferences(settings config.Verify, fixtures map[string]*Fixture, real bool) error {
	for i, given := range []map[string]value.Value{r.values, r.updates} {
		for _, path := range slices.Sorted(maps.Keys(given)) {
			at := settings.At([]string{"values", "updates"}[i], path).Position
			if inputs := paths(r.Root, true); !slices.Contains(inputs, path) {
				return fault.At(at, "%s has no input %q", r.Name, path).WithFix("see its inputs with: providergen explain %s", r.Name).Suggest(path, inputs)
			}
			for _, match := range reference.FindAllStringSubmatch(given[path].String(), -1) {
				if err := r.addReference(match[1], match[2], fixtures, real); err != nil {
					return fault.Place(err, at)
				}
			}
		}
	}
	return nil
}

func (r *Fixture) addReference(source, path string, fixtures map[string]*Fixture, real bool) error {
	parent := fixtures[source]
	switch {
	case source == "":
	case source == envSource:
		if real && r.Skip == "" && os.Getenv(path) == "" {
			r.Skip = "the environment variable " + path + " is not set"
		}
	case parent == nil:
		return fault.New("there is no resource %q to refer to", source).WithFix("write {resource.attribute}, {unique} or {env.NAME}").
			Suggest(source, slices.Sorted(maps.Keys(fixtures)))
	case !slices.Contains(paths(parent.Root, false), path):
		return fault.New("%s has no attribute %q", source, path).Suggest(path, paths(parent.Root, false))
	default:
		r.Parents[source] = parent
	}
	return nil
}

// skipReason returns why r cannot be made, which may be that a parent cannot. The
// fixtures in waiting need r, so finding r among them is a cycle.
func (r *Fixture) skipReason(waiting []*Fixture) string {
	if r.Skip != "" {
		return r.Skip
	}
	if slices.Contains(waiting, r) {
		return "its verify values refer back to itself"
	}
	for _, name := range slices.Sorted(maps.Keys(r.Parents)) {
		if reason := r.Parents[name].skipReason(append(waiting, r)); reason != "" {
			return fmt.Sprintf("it needs %s, and there %s", name, reason)
		}
	}
	return ""
}

// fill replaces the references in v's strings. A string that is a single reference
// takes the type of its value, so "{network.id}" may become a number.
func fill(v value.Value, resolve func(source, path string) value.Value) value.Value {
	lookUp := func(text string) value.Value {
		match := reference.FindStringSubmatch(text)
		return resolve(match[1], match[2])
	}
	switch text := v.Text(); {
	case v.Kind() == value.KindString && text != "" && reference.FindString(text) == text:
		return lookUp(text)
	case v.Kind() == value.KindString:
		return value.String(reference.ReplaceAllStringFunc(text, func(found string) string { return lookUp(found).Text() }))
	}
	return v.Each(func(inner value.Value) value.Value { return fill(inner, resolve) })
}

// Ancestors returns the fixtures of the objects that are made for r, the first one first.
func (r *Fixture) Ancestors() (all []*Fixture) {
	if r.Skip != "" { // Its parents may form a cycle.
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(r.Parents)) {
		for _, ancestor := range append(r.Parents[name].Ancestors(), r.Parents[name]) {
			if !ancestor.isData() && !slices.Contains(all, ancestor) {
				all = append(all, ancestor)
			}
		}
	}
	return all
}

func (r *Fixture) isGiven(path string) bool {
	_, given := r.values[path]
	return given
}

// isSet reports whether verify need not make up a value for a path.
func (r *Fixture) isSet(path string) bool { return r.isGiven(path) || r.isInExample(path) }
