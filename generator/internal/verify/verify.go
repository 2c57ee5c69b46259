package verify

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/mock"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Job is what to verify.
type Job struct {
	Provider *model.Provider
	Config   *config.Config
	Doc      *spec.Document
	Code     Code
	Draft    Draft

	// Resources names the resources to check. Empty means all.
	Resources []string
	// Endpoint is a real API's base URL. Empty means the mock.
	Endpoint string
	// Timeout bounds each operation. Zero means the default.
	Timeout time.Duration
	// Parallel bounds how many resources are checked at once. Zero means the default.
	Parallel int
	// Confirm is shown what will be done to a real API, and may refuse with an error.
	Confirm  func(intent string) error
	Progress io.Writer
	// Learn tries the overrides that a real API seems to need.
	Learn bool
}

// Draft models the provider as it would be after some edits of its configuration.
type Draft interface {
	Provider([]config.Edit) (*model.Provider, *config.Config, error)
	Resource(name string, edits []config.Edit) (*model.Resource, error)
}

// session is a Job under way.
type session struct {
	Job
	suite    *checks.Suite
	options  driver.Options
	progress *progress
}

// Run runs the checks, and returns the edits that it has learned. When ctx ends, it cleans up and reports the results so far.
func (j Job) Run(ctx context.Context) (*report.Report, []config.Edit, error) {
	suite := &checks.Suite{Provider: j.Provider, Config: j.Config, Doc: j.Doc, Dir: filepath.Dir(j.Config.File), Real: j.Endpoint != "", Prefix: checks.NewPrefix()}
	if suite.Timeout = cmp.Or(j.Timeout, checks.MockTimeout); suite.Real {
		suite.Timeout = cmp.Or(j.Timeout, checks.RealTimeout)
	}
	fixtures, err := suite.Fixtures(j.Resources)
	if err != nil {
		return nil, nil, err
	}
	endpoint, env, connection := j.Endpoint, os.Environ(), j.Provider.API
	if !suite.Real {
		handler, err := j.mock(fixtures)
		if err != nil {
			return nil, nil, err
		}
		suite.Assume = handler.Assume
		server := httptest.NewServer(handler)
		defer server.Close()
		endpoint, env, connection.Credentials = server.URL, withoutSettings(env, j.Provider), nil
	}
	block := providerBlock(connection, endpoint, suite.Real)
	plain, err := connect(j.Provider.Name, connection, block)
	if err != nil {
		return nil, nil, err
	}
	suite.Scrub = plain.Scrub
	suite.API = &witness.API{HTTP: plain.HTTPVia, Doc: j.Doc, Conventions: j.Provider.API.Conventions, Timeout: suite.Timeout}
	suite.Explores, suite.Infer = j.Learn, func(resource string, overrides []report.Override) (*model.Resource, error) {
		return j.Draft.Resource(resource, learn.Edits(map[string][]report.Override{resource: overrides}, nil))
	}
	if suite.Real {
		if err := j.Confirm(describeRun(addresses(j.Provider, endpoint), suite.Prefix, fixtures, j.Learn)); err != nil {
			return nil, nil, err
		}
	}

	s := &session{j, suite, driver.Options{Settings: block, Env: env}, newProgress(j.Progress)}
	suite.Progress = s.progress.starting
	s.progress.startRound("Building the provider", len(fixtures))
	results, err := s.check(ctx, fixtures)
	if err != nil {
		return nil, nil, err
	}
	var edits []config.Edit
	l := newLearning(s, fixtures, results)
	if j.Learn {
		edits, err = l.learn(ctx)
	}
	return &report.Report{Endpoint: redacted(j.Endpoint), Interrupted: ctx.Err() != nil, Resources: l.results()}, edits, err
}

// check builds the suite's provider, and runs the fixtures' checks with it.
func (s *session) check(ctx context.Context, fixtures []*checks.Fixture) (_ []*report.Resource, err error) {
	if s.options.Scratch, err = os.MkdirTemp("", "pgverify"); err != nil {
		return nil, err
	}
	defer os.RemoveAll(s.options.Scratch)
	round := s.Job
	round.Provider = s.suite.Provider
	if s.suite.Pool, err = round.launch(ctx, fixtures, s.options); err != nil {
		return nil, err
	}
	defer s.suite.Pool.Close()
	return s.checkAll(ctx, fixtures), nil
}

// checkWith is check for some resources of a provider with more overrides, of which some may be shared as its defaults.
func (s *session) checkWith(ctx context.Context, overrides map[string][]report.Override, shared []report.Override, names []string) (_ []*report.Resource, err error) {
	s.suite.Overrides = overrides
	if s.suite.Provider, s.suite.Config, err = s.Draft.Provider(s.edits(overrides, shared)); err != nil {
		return nil, err
	}
	fixtures, err := s.suite.Fixtures(s.Resources)
	if err != nil {
		return nil, err
	}
	return s.check(ctx, slices.DeleteFunc(fixtures, func(r *checks.Fixture) bool { return !slices.Contains(names, r.Name) }))
}

func (s *session) edits(overrides map[string][]report.Override, shared []report.Override) []config.Edit {
	return append(learn.Edits(overrides, shared), learn.DataSourceEdits(s.Config, overrides)...)
}

// providerBlock returns the settings that a run gives itself, by the names that users write. The mock stands in for all servers.
func providerBlock(spec api.Provider, endpoint string, isReal bool) map[string]string {
	block := map[string]string{spec.SettingName("endpoint"): endpoint}
	for _, other := range spec.Servers {
		if !isReal {
			block[spec.SettingName(other.Setting)] = endpoint
		}
	}
	return block
}

// connect returns a client with some settings. The others come from the named provider's environment variables.
func connect(provider string, spec api.Provider, given map[string]string) (_ *client.Client, err error) {
	block := value.Null
	for setting, text := range given {
		block = block.With(setting, value.String(text))
	}
	read := settings.Read(provider, spec, block)
	for _, problem := range read.Problems {
		err = errors.Join(err, problem)
	}
	return read.Client("providergen-verify"), err
}

// mock returns an API with the provider's resources, and the lists that the fixtures' data sources read.
func (j Job) mock(fixtures []*checks.Fixture) (*mock.Server, error) {
	server, err := mock.New(j.Doc, j.Provider.Resources, &j.Provider.API.Conventions)
	for _, r := range fixtures {
		for _, reader := range r.Readers {
			if err == nil && reader.IsList {
				err = server.AddList(j.Doc, r.Name, reader.Operation, reader.Parameters)
			}
		}
	}
	return server, err
}

// realParallel is how many resources are checked at once on a real API. It is what Terraform asks of one by default.
const realParallel = 10

func (s *session) checkAll(ctx context.Context, fixtures []*checks.Fixture) []*report.Resource {
	suite, progress, limit := s.suite, s.progress, len(fixtures)
	if suite.Real {
		limit = realParallel
	}
	defer context.AfterFunc(ctx, func() { progress.say("Interrupted: finishing this step, then cleaning up") })()
	results := make([]*report.Resource, len(fixtures))
	scripts := make([]func(), len(fixtures))
	for i, fixture := range fixtures {
		scripts[i] = func() {
			results[i] = suite.Check(ctx, fixture)
			progress.finished(results[i])
		}
	}
	suite.Pool.Run(scripts, cmp.Or(s.Parallel, limit))
	return results
}

// withoutSettings removes the provider's own variables from env. Otherwise a run
// against the mock would send it real credentials, or call a real token service.
func withoutSettings(env []string, provider *model.Provider) []string {
	return slices.DeleteFunc(env, func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.ContainsFunc(provider.API.Settings(), func(s api.Setting) bool { return slices.Contains(s.Variables(provider.Name), name) })
	})
}
