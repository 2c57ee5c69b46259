package checks

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// script is the run of all checks on one resource.
type script struct {
	*Suite
	ctx    context.Context
	recipe *Recipe
	result *report.Resource
	notes  *learn.Notes
	// current is the check that was last started.
	current report.Name

	// parents holds the script's own object of each resource that it refers to.
	parents map[*Recipe]*instance
	// made lists the objects, oldest first.
	made []*instance
	// bare is what the API filled in when it got only the required inputs.
	bare value.Value
}

func (s *script) run() {
	if s.recipe.Skip != "" {
		s.result.SkipRest(s.recipe.Skip)
		return
	}
	defer s.cleanUp()
	if s.start(report.Required) && s.makeParents(s.recipe) {
		s.checkObjects()
		s.conclude()
	}
	if s.ctx.Err() != nil {
		s.result.Interrupt(s.current)
	}
	s.result.SkipRest("no object could be created")
}

func (s *script) checkObjects() {
	inputs, least := sample.Maker.All, s.instance(s.recipe)
	s.notes = learn.New(least.api.Root, s.recipe.API.Identity)
	if s.create(report.Required, least, sample.Maker.Required) {
		s.bare = least.remote
	}
	s.checkDestroy(least)

	full := s.instance(s.recipe)
	if s.start(report.All) && len(s.recipe.withheld) > 0 {
		s.result.Check(report.All).Reason = strings.Join(s.recipe.withheld, ", ") + " would name other objects; give them under verify.values"
	}
	if !s.create(report.All, full, inputs) {
		// The other checks can still say much about a smaller object.
		s.discard(full)
		if inputs, full = sample.Maker.Required, s.instance(s.recipe); s.bare.IsNull() || !s.create(report.Required, full, inputs) {
			return
		}
	}
	s.watchOrder(full)
	s.checkDrift(full, s.checkUpdates(full))
	s.checkImport(full)
	s.checkRemovals(full)
	s.checkDestroy(full)
	s.checkUnknown(inputs)
}

// start announces a check, and reports whether the run goes on.
func (s *script) start(check report.Name) bool {
	if s.ctx.Err() == nil {
		s.current = check
		s.Progress(check)
	}
	return s.ctx.Err() == nil
}

func (s *script) record(check report.Name, findings []report.Finding) (passed bool) {
	return s.result.Check(check).Record(findings...)
}

func (s *script) instance(recipe *Recipe) *instance {
	in := s.newInstance(recipe)
	s.made = append(s.made, in)
	return in
}

// maker returns a maker of samples for an object, with a verify block's references filled in.
func (s *script) maker(in *instance, given map[string]value.Value, unique string) sample.Maker {
	resolve := func(source, path string) value.Value {
		switch {
		case source == "":
			return value.String(unique)
		case source != envSource:
			return s.parents[in.recipe.Parents[source]].State().At(path)
		case s.Real:
			in.private = append(in.private, os.Getenv(path))
			return value.String(os.Getenv(path))
		}
		return value.Unknown
	}
	maker := sample.Maker{Unique: unique, Identity: in.recipe.API.Identity, Doc: s.Doc, Given: map[string]value.Value{}}
	for path, v := range given {
		// The mock needs nothing from the environment: a made-up value will do.
		filled := fill(v, resolve)
		if !filled.HasUnknown() {
			maker.Given[path] = filled
		}
	}
	return maker
}

// makeParents creates what a recipe refers to, and reports whether it could.
func (s *script) makeParents(recipe *Recipe) bool {
	for _, name := range slices.Sorted(maps.Keys(recipe.Parents)) {
		parent := recipe.Parents[name]
		if s.parents[parent] != nil {
			continue
		}
		if !s.makeParents(parent) || s.ctx.Err() != nil {
			return false
		}
		in := s.instance(parent)
		if _, findings := in.apply(s.maker(in, parent.values, in.name).Required(parent.Root)); len(findings) > 0 {
			return s.record(report.Required, []report.Finding{{
				Problem: fmt.Sprintf("the %s that it needs could not be created: %s", name, findings[0].Problem),
				Fix:     "start with: providergen verify " + name,
			}})
		}
		s.parents[parent] = in
	}
	return true
}

// conclude adds what was learned, also as the fix of the findings that it explains.
func (s *script) conclude() {
	if !s.Real {
		return
	}
	s.result.Overrides = s.notes.Overrides()
	for _, check := range s.result.Checks {
		for i, finding := range check.Findings {
			for _, override := range s.result.Overrides {
				if strings.HasPrefix(override.Attribute+".", finding.Attribute+".") && override.Key != "stable" {
					check.Findings[i].Fix = fmt.Sprintf("%s, since %s", override, override.Reason)
				}
			}
		}
	}
}
