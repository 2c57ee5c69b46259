package checks

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/registry"
	"github.com/providergen/providergen/generator/internal/verify/example"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// authored is the block of a hand-written example that a fixture's objects start from.
type authored struct {
	block *example.Block
	// set holds what the block has at each path that it sets. A value from another
	// block or from the environment is unknown.
	set map[string]value.Value
	// names, fixed and unset are those of a sample.Example.
	names, fixed, unset []string
}

// isAuthored reports whether the first value at a path is not made up, in whole or in part.
// It comes from the example, from verify.values, or from a parent.
func (r *Fixture) isAuthored(path string) bool {
	for given, v := range r.values {
		if !v.IsNull() && overlap(given, path) {
			return true
		}
	}
	return r.isInExample(path)
}

func (r *Fixture) isInExample(path string) bool {
	for at, v := range r.example.set {
		if at == path || v.IsUnknown() && isWithin(path, at) {
			return true
		}
	}
	return false
}

// loadExample gives a fixture its resource's example, if the author wrote one.
func (s *Suite) loadExample(r *Fixture, all []*Fixture) error {
	block, err := example.Load(registry.ResourceExample(s.Dir, s.typeName(r.Name)), s.typeName(r.Name))
	if block == nil || err != nil {
		return err
	}
	return exampleLoader{s, all, map[*example.Block]*Fixture{}}.adopt(r, block)
}

// exampleLoader makes a fixture of each block that one example needs.
type exampleLoader struct {
	*Suite
	all      []*Fixture
	fixtures map[*example.Block]*Fixture
}

func (l exampleLoader) adopt(r *Fixture, block *example.Block) error {
	for _, needed := range block.Needs() {
		parent, err := l.fixtureOf(needed)
		if err != nil {
			return err
		}
		// The mock has no objects for a data source to find, so a made-up value will do.
		if l.Real || !needed.IsData {
			r.Parents[needed.Address] = parent
		}
	}
	inputs, _, err := block.Inputs(r.Root, example.Sources{
		State:    func(b *example.Block) value.Value { return unknownState(l.fixtures[b].Root) },
		Variable: func(name string) value.Value { return unknownIfSet(l.variable(name)) },
	})
	if err != nil {
		return err
	}
	r.example = authored{block: block, set: map[string]value.Value{}}
	if err := r.takeInputs(r.Root, "", inputs); err != nil {
		return err
	}
	r.findNames(l.all)
	return nil
}

func (l exampleLoader) fixtureOf(block *example.Block) (*Fixture, error) {
	if known := l.fixtures[block]; known != nil {
		return known, nil
	}
	var fixture *Fixture
	for _, r := range l.Provider.Resources {
		if !block.IsData && l.typeName(r.Name) == block.Type {
			fixture = newFixture(r, l.Config.Resources[r.Name].Verify.Skip)
		}
	}
	for _, d := range l.Provider.DataSources {
		if block.IsData && l.typeName(d.Name) == block.Type {
			fixture = newFixture(&model.Resource{Block: d.Block}, "")
		}
	}
	if fixture == nil {
		return nil, fault.At(block.Position(""), "verify cannot use %s, whose type is none of those generated for %s", block.Address, l.Provider.Name).
			WithFix("correct its type, or use a variable in its place")
	}
	l.fixtures[block] = fixture
	return fixture, l.adopt(fixture, block)
}

// isData reports whether the fixture is a data block of an example.
func (r *Fixture) isData() bool { return r.example.block != nil && r.example.block.IsData }

func unknownState(root *model.Attribute) value.Value {
	fields := map[string]value.Value{}
	for _, a := range root.Attributes {
		fields[a.Name] = value.Unknown
	}
	return value.Map(fields)
}

func unknownIfSet(v value.Value) value.Value {
	if v.IsNull() {
		return v
	}
	return value.Unknown
}

// variable returns TF_VAR_name. The mock gets nothing from the environment, which may hold secrets.
func (s *Suite) variable(name string) value.Value {
	if text, ok := os.LookupEnv("TF_VAR_" + name); ok && s.Real {
		return value.String(text)
	}
	return value.Null
}

// takeInputs compares what the example sets at a path with the schema, and records it.
func (r *Fixture) takeInputs(a *model.Attribute, path string, v value.Value) error {
	if path != "" && !r.example.set[path].IsUnknown() {
		r.example.set[path] = v.Or(r.example.set[path])
	}
	kind := map[model.Kind]value.Kind{model.Object: value.KindMap, model.Map: value.KindMap, model.List: value.KindList, model.Set: value.KindList}
	switch wanted, isNested := kind[a.Kind]; {
	case v.IsUnknown():
	case v.IsNull():
		if strings.Contains(path, model.ElementName) { // Another element may set it.
			r.example.unset = append(r.example.unset, path)
		} else if !r.isGiven(path) {
			r.values[path] = value.Null
		}
	case isNested && v.Kind() != wanted || !isNested && !v.IsScalar():
		if a.Traits.JSON {
			return r.exampleFault(path, "%s takes JSON as a string", path).WithFix("put the value in jsonencode()")
		}
		return r.exampleFault(path, "%s must have the type %s", path, a.Kind).WithFix("see its inputs with: providergen explain %s", r.Name)
	case a.Kind == model.Object:
		return r.takeFields(a, path, v)
	default:
		for _, element := range slices.AppendSeq(slices.Clone(v.Items()), maps.Values(v.Fields())) {
			if err := r.takeInputs(a.Element, path+"."+model.ElementName, element); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Fixture) takeFields(object *model.Attribute, path string, v value.Value) error {
	at := func(name string) string { return childPath(path, name) }
	for _, name := range v.Keys() {
		a := object.Child(name)
		if a == nil || a.Mode == model.Computed {
			return r.exampleFault(at(name), "%s has no input %q", r.Name, at(name)).
				WithFix("see its inputs with: providergen explain %s", r.Name).Suggest(at(name), paths(r.Root, true))
		}
		if err := r.takeInputs(a, at(name), v.Field(name)); err != nil {
			return err
		}
	}
	for _, a := range object.Attributes {
		if a.SchemaMode() == model.Required && v.Field(a.Name).IsNull() && r.values[at(a.Name)].IsNull() {
			return r.exampleFault(at(a.Name), "%s is required, and the example does not set it", at(a.Name)).WithFix("set it")
		}
	}
	return nil
}

func (r *Fixture) exampleFault(path, format string, args ...any) *fault.Error {
	argument, _, _ := strings.Cut(path, ".")
	return fault.At(r.example.block.Position(argument), format, args...)
}

// evaluate works out the inputs of a fixture's example, after its parents are made.
func (s *script) evaluate(r *Fixture) error {
	block := r.example.block
	if block == nil {
		return nil
	}
	inputs, secrets, err := block.Inputs(r.Root, example.Sources{
		State: func(b *example.Block) value.Value {
			if parent := s.parents[r.Parents[b.Address]]; parent != nil {
				return parent.Stored()
			}
			return value.Unknown
		},
		Variable: s.variable, NeedsVariables: s.Real,
	})
	// Terraform runs in another folder than the example's.
	r.Root.Walk(func(path string, a *model.Attribute) {
		if a.Traits.File != nil && !strings.Contains(path, model.ElementName) {
			at := strings.TrimSuffix(path, a.Name) + a.Traits.File.Path
			if file := inputs.At(at).Text(); file != "" && !filepath.IsAbs(file) {
				absolute, _ := filepath.Abs(filepath.Join(block.Dir(), file))
				inputs = inputs.With(at, value.String(cmp.Or(absolute, file)))
			}
		}
	})
	s.examples[r] = inputs
	s.secrets.add(secrets...)
	s.noteSecrets(r.Root, inputs)
	return err
}

// exampleFinding reports a mistake in an example.
func (s *Suite) exampleFinding(err error) []report.Finding {
	finding := report.Finding{Problem: err.Error()}
	if mistake, ok := errors.AsType[*fault.Error](err); ok {
		finding = report.Finding{Problem: fmt.Sprintf("%s: %s", mistake.Position, mistake.Message), Fix: mistake.Fix}
	}
	finding.Problem = s.redact(finding.Problem)
	return []report.Finding{finding}
}
