package checks

import (
	"context"
	"crypto/rand"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Suite is what the checks of one run share.
type Suite struct {
	Provider *model.Provider
	Config   *config.Config
	Doc      *spec.Document
	// Dir holds the configuration, and the examples below it.
	Dir string
	// Real is false for the mock. A real API may hold other people's objects.
	Real bool
	// Timeout bounds each operation.
	Timeout time.Duration
	// Prefix begins the name of every object that the run makes.
	Prefix string

	Pool *driver.Pool
	API  *witness.API
	// Assume tells the mock of the inputs that an object of a resource is about to get. It is nil for a real API.
	Assume func(resource string, inputs value.Value)
	// Scrub hides the provider's credentials in a text, and some other secrets.
	Scrub func(text string, secrets []string) string

	// Overrides are those that Provider has and providergen.yaml lacks, by resource.
	Overrides map[string][]report.Override
	// Infer returns a resource as providergen.yaml has it, with some overrides.
	Infer func(resource string, overrides []report.Override) (*model.Resource, error)
	// Explores lets a rehearsal try operations that a resource does not use.
	Explores   bool
	Rehearsals Rehearsals

	// Progress is told of each check as it starts.
	Progress func(check report.Name)

	names   atomic.Int64
	secrets secrets
	// timeouts holds the first *timeoutError of each *model.Resource.
	timeouts sync.Map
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
	sc.examples = map[*Fixture]value.Value{}
	sc.ctx, sc.stop = context.WithCancelCause(ctx)
	defer sc.stop(nil)
	sc.run()
	return sc.result
}

func (s *Suite) newInstance(fixture *Fixture) *instance {
	in := &instance{
		Object:        s.Pool.NewObject(s.typeName(fixture.Name), fixture.toModelShape),
		fixture:       fixture,
		name:          s.newName(),
		api:           s.API.Of(fixture.Resource),
		falseDiffs:    map[string]bool{},
		formerDerived: map[string][]value.Value{},
	}
	in.suite, in.timeout = s, s.Timeout.String()
	return in
}
