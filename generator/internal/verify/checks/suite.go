package checks

import (
	"github.com/providergen/providergen/generator/internal/verify/witness"

	"context"
	"crypto/rand"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// mockTimeout ends a wait that the mock will never satisfy. Resources share
// Terraform commands, so one long wait would hold up all of them.
const mockTimeout = "1m"

// Suite is what the checks of one run share.
type Suite struct {
	Provider *model.Provider
	Config   *config.Config
	Doc      *spec.Document
	// Dir holds the configuration, and the examples below it.
	Dir string
	// Real is false for the mock. A real API may hold other people's objects.
	Real bool
	// Prefix begins the name of every object that the run makes.
	Prefix string

	Pool *driver.Pool
	API  *witness.API

	// Overrides are those that Provider has and providergen.yaml lacks, by resource.
	Overrides map[string][]report.Override
	// Infer returns a resource as providergen.yaml has it, with some overrides.
	Infer func(resource string, overrides []report.Override) (*model.Resource, error)
	// Explores lets a rehearsal try operations that a resource does not use.
	Explores   bool
	Rehearsals Rehearsals

	// Progress is told of each check as it starts.
	Progress func(check report.Name)

	names atomic.Int64
}

// NewPrefix returns a prefix that no other run has. It has only lower-case letters
// and digits, which nearly every API accepts in a name.
func NewPrefix() string { return "pgverify" + strings.ToLower(rand.Text()[:4]) }

func (s *Suite) typeName(name string) string { return s.Provider.Name + "_" + name }

func (s *Suite) newName() string { return s.Prefix + strconv.FormatInt(s.names.Add(1), 10) }

// Check runs every check on a resource, as a script of the Pool. When ctx ends
// it stops after the current step, and still cleans up.
func (s *Suite) Check(ctx context.Context, fixture *Fixture) *report.Resource {
	sc := &script{Suite: s, ctx: ctx, fixture: fixture, current: report.Required, result: report.NewResource(fixture.Name), parents: map[*Fixture]*instance{}}
	sc.examples = map[*Fixture]exampleInputs{}
	sc.run()
	return sc.result
}

func (s *Suite) newInstance(fixture *Fixture) *instance {
	in := &instance{
		Object:     s.Pool.NewObject(s.typeName(fixture.Name)),
		fixture:    fixture,
		name:       s.newName(),
		api:        s.API.Of(fixture.Resource),
		falseDiffs: map[string]bool{},
	}
	if !s.Real {
		in.timeout = mockTimeout
	}
	return in
}
