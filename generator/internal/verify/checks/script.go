package checks

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// script is the run of all checks on one resource.
type script struct {
	*Suite
	// ctx ends with the run, or through stop.
	ctx     context.Context
	stop    context.CancelCauseFunc
	fixture *Fixture
	result  *report.Resource
	// rehearsed is what plain HTTP has shown of a real API.
	rehearsed learn.Outcome
	// current is the check that was last started.
	current report.Name

	// hasSentUpdate means that the update check has changed an input that the API gets.
	hasSentUpdate bool
	// spare are plain updates that the API has been seen to take.
	spare []change

	// parents holds the script's own object of each resource that it refers to.
	parents map[*Fixture]*instance
	// examples holds the inputs of its own example, and of its parents'.
	examples map[*Fixture]value.Value
	// made lists the objects, oldest first.
	made []*instance
	// minimalRemote is what the API returned for the object with only the required
	// inputs. It shows which values the API fills in by itself.
	minimalRemote value.Value
}

func (s *script) run() {
	if s.fixture.Skip != "" {
		s.result.IsExcused = s.Config.Resources[s.fixture.Name].Verify.Skip != ""
		s.result.SkipRest(s.fixture.Skip)
		return
	}
	defer s.removeAll()
	if s.start(report.Required) && s.prepare(s.fixture) && s.rehearse() {
		s.checkObjects()
	}
	s.reportTimeout()
	if _, isTimeout := errors.AsType[*timeoutError](context.Cause(s.ctx)); s.ctx.Err() != nil && !isTimeout {
		s.result.Interrupt(s.current)
	}
	s.markUnproven()
	s.result.SkipRest("no object could be created")
}

func (s *script) checkObjects() {
	inputs, minimal := sample.Maker.All, s.instance(s.fixture)
	if s.create(report.Required, minimal, sample.Maker.Required) {
		s.minimalRemote = minimal.remote
	}
	s.checkDestroy(minimal)

	full := s.instance(s.fixture)
	if s.start(report.All) && len(s.fixture.omitted) > 0 {
		s.result.Check(report.All).Reason = strings.Join(s.fixture.omitted, ", ") + " would name other objects; set them in the example, or under verify.values"
	}
	s.noteUntested(report.All)
	if !s.create(report.All, full, inputs) {
		// Go on with only the required inputs, so that the other checks still run.
		full.destroy()
		if inputs, full = sample.Maker.Required, s.instance(s.fixture); s.minimalRemote.IsNull() || !s.create(report.Required, full, inputs) {
			return
		}
	}
	s.checkData(full)
	created := full.inputs
	alternatives := s.checkUpdates(full)
	s.checkDrift(full, alternatives)
	s.checkImport(full)
	s.checkRemovals(full)
	s.checkKept(full, alternatives)
	s.checkDestroy(full)
	s.checkUnknown(inputs)
	s.checkVariants(created)
	s.checkRivals(created)
}

// start announces a check. It returns false once the run has been interrupted.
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

func (s *script) instance(fixture *Fixture) *instance {
	in := s.newInstance(fixture)
	in.stop, s.made = s.stop, append(s.made, in)
	return in
}

// maker returns a maker of samples for an object. The given values come from the
// resource's verify settings, and their references are filled in here.
func (s *script) maker(in *instance, given map[string]value.Value, unique string) sample.Maker {
	resolve := func(source, path string) value.Value {
		switch {
		case source == "":
			return value.String(unique)
		case source != envSource:
			return s.parents[in.fixture.Parents[source]].State().At(path)
		case s.Real:
			s.secrets.add(os.Getenv(path))
			return value.String(os.Getenv(path))
		}
		return value.Unknown
	}
	maker := sample.Maker{Unique: unique, Identity: in.fixture.API.Identity, Doc: s.Doc, Given: map[string]value.Value{}}
	maker.Example = sample.Example{Inputs: s.examples[in.fixture], Names: in.fixture.example.names, Fixed: in.fixture.example.fixed, Unset: in.fixture.example.unset}
	for path, v := range given {
		// The mock needs nothing from the environment: a made-up value will do.
		filled := fill(v, resolve)
		if !filled.HasUnknown() {
			maker.Given[path] = filled
		}
	}
	return maker
}
