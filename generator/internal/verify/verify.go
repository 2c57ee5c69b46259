package verify

import (
	"context"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/mock"
	"github.com/providergen/providergen/generator/internal/verify/outside"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Job is what to verify.
type Job struct {
	Provider *model.Provider
	Config   *config.Config
	Doc      *spec.Document
	Code     Code

	// Resources names the resources to check. Empty means all.
	Resources []string
	// Endpoint is a real API's base URL. Empty means the mock.
	Endpoint string
	// Confirm is shown what will be done to a real API, and may refuse with an error.
	Confirm  func(intent string) error
	Progress io.Writer
}

// Run runs the checks. When ctx ends, it cleans up and reports the results so far.
func (j Job) Run(ctx context.Context) (*report.Report, error) {
	suite := &checks.Suite{Provider: j.Provider, Config: j.Config, Doc: j.Doc, Dir: filepath.Dir(j.Config.File), Real: j.Endpoint != "", Prefix: checks.NewPrefix()}
	fixtures, err := suite.Fixtures(j.Resources)
	if err != nil {
		return nil, err
	}
	endpoint, env, connection := j.Endpoint, os.Environ(), j.Provider.API
	servers := map[string]string{}
	if !suite.Real {
		handler, err := mock.New(j.Doc, j.Provider.Resources)
		if err != nil {
			return nil, err
		}
		server := httptest.NewServer(handler)
		defer server.Close()
		endpoint, env, connection.Credentials = server.URL, withoutSettings(env, j.Provider), nil
		for _, other := range connection.Servers { // The mock stands in for all of them.
			servers[other.Setting] = endpoint
			env = append(env, api.Setting{Name: other.Setting}.Env(j.Provider.Name)+"="+endpoint)
		}
	}
	if suite.Client, err = outside.Connect(j.Provider.Name, connection, endpoint, servers); err != nil {
		return nil, err
	}
	if suite.Real {
		if err := j.Confirm(describeRun(addresses(j.Provider, endpoint), suite.Prefix, fixtures)); err != nil {
			return nil, err
		}
	}

	scratch, err := os.MkdirTemp("", "pgverify")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	progress := newProgress(j.Progress, len(fixtures))
	suite.Progress = progress.starting
	progress.say("Building the provider")
	if suite.Pool, err = j.launch(ctx, fixtures, driver.Options{Endpoint: endpoint, Env: env, Scratch: scratch}); err != nil {
		return nil, err
	}
	defer suite.Pool.Close()
	results := checkAll(ctx, suite, fixtures, progress)
	return &report.Report{Endpoint: redacted(j.Endpoint), Interrupted: ctx.Err() != nil, Resources: results}, nil
}

func checkAll(ctx context.Context, suite *checks.Suite, fixtures []*checks.Fixture, progress *progress) []*report.Resource {
	defer context.AfterFunc(ctx, func() { progress.say("Interrupted: finishing this step, then cleaning up") })()
	results := make([]*report.Resource, len(fixtures))
	scripts := make([]func(), len(fixtures))
	for i, fixture := range fixtures {
		scripts[i] = func() {
			results[i] = suite.Check(ctx, fixture)
			progress.finished(results[i])
		}
	}
	suite.Pool.Run(scripts)
	return results
}

// withoutSettings removes the provider's own variables from env. Otherwise a run
// against the mock would send it real credentials, or call a real token service.
func withoutSettings(env []string, provider *model.Provider) []string {
	return slices.DeleteFunc(env, func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.ContainsFunc(provider.API.Settings(), func(s api.Setting) bool { return s.Env(provider.Name) == name })
	})
}
