package generator

import (
	"cmp"
	"context"
	"errors"
	"go/build"
	"io"
	"path/filepath"
	"time"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/generator/internal/verify"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// VerifyOptions are the flags and arguments of the verify command.
type VerifyOptions struct {
	// Config is the configuration's path. Empty means ConfigFile.
	Config string
	// Resources names the resources to verify. Empty means all.
	Resources []string
	// Endpoint is the base URL of a real API. Empty means a mock built from the spec.
	Endpoint string
	// Confirm is required with Endpoint. It is shown what will be done there, and
	// returns an error to stop before anything is.
	Confirm func(intent string) error
	// Learn writes what the real API was seen to do into the configuration.
	Learn bool
	// Strict makes a resource that is unproven count as failed, and one that is skipped without verify.skip.
	Strict bool
	// Timeout bounds each create, read, update and delete. Zero means 3 minutes, or 1 against the mock.
	Timeout time.Duration
	// Parallel bounds how many resources are checked at once. Zero means 10, or all against the mock.
	Parallel int
	// Progress, if set, takes a line for each step.
	Progress io.Writer
}

// Verification is what Verify found.
type Verification struct{ report *report.Report }

// Failed reports whether a check failed, or an object could not be removed. Strict adds to that.
func (v *Verification) Failed() bool { return v.report.Failed() }

// Text returns a table of resources by checks, and the cause of each failure.
func (v *Verification) Text() string { return v.report.Text() }

// JSON returns the same for programs.
func (v *Verification) JSON() ([]byte, error) { return v.report.JSON() }

// JUnit returns the same as JUnit XML.
func (v *Verification) JUnit() ([]byte, error) { return v.report.JUnit() }

// Verify builds the provider as Generate would leave it, and takes each resource
// through its life with real Terraform. When ctx ends it cleans up. An error that
// comes after the checks have begun comes with what they found.
func Verify(ctx context.Context, opts VerifyOptions) (*Verification, error) {
	switch {
	case opts.Endpoint == "" && opts.Learn:
		return nil, fault.New("there is nothing to learn from the mock, which knows only the spec").WithFix("add --endpoint URL")
	case opts.Timeout < 0:
		return nil, fault.New("the timeout is negative").WithFix("give one such as 90s or 10m")
	case opts.Parallel < 0:
		return nil, fault.New("the number of resources to check at once is negative").WithFix("give 1 or more")
	case opts.Endpoint != "" && opts.Confirm == nil:
		return nil, errors.New("verifying against an endpoint needs Confirm")
	}
	p, err := load(opts.Config)
	if err != nil {
		return nil, err
	}
	next, err := p.nextRelease()
	if err != nil {
		return nil, err
	}
	d, err := p.draft()
	if err != nil {
		return nil, err
	}
	found, edits, err := verify.Job{
		Provider: next.provider, Config: p.config, Doc: p.doc, Draft: d, Learn: opts.Learn,
		Code:      verify.Code{Main: p.mainDir(), Generated: p.path(p.config.Output), Sources: p.staleSources},
		Resources: opts.Resources, Endpoint: opts.Endpoint, Timeout: opts.Timeout, Parallel: opts.Parallel,
		Confirm: opts.Confirm, Progress: cmp.Or(opts.Progress, io.Discard),
	}.Run(ctx)
	if found == nil {
		return nil, err
	}
	if found.Interrupted {
		err = errors.New("interrupted")
	}
	if len(edits) > 0 {
		saveErr := d.save(edits)
		found.Learned, err = saveErr == nil, errors.Join(err, saveErr)
	}
	found.Strict = opts.Strict
	return &Verification{found}, err
}

// mainDir returns the nearest main package at or above the generated one.
func (p *project) mainDir() string {
	for dir := p.path(p.config.Output); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if pkg, err := build.ImportDir(dir, 0); err == nil && pkg.IsCommand() {
			return dir
		}
		if exists(filepath.Join(dir, "go.mod")) {
			break
		}
	}
	return p.dir
}

// staleSources returns the Go files that Generate would change, by absolute path.
// Verify builds with these, so it tests the present configuration and writes nothing.
func (p *project) staleSources(provider *model.Provider) (map[string][]byte, error) {
	importPath, pathErr := p.importPath()
	dir, dirErr := filepath.Abs(p.dir)
	if err := errors.Join(pathErr, dirErr); err != nil {
		return nil, err
	}
	out := &Output{Dir: dir, Files: output.Files{}}
	if err := p.addCode(out, provider, importPath); err != nil {
		return nil, err
	}
	plan, err := output.Compare(out.Dir, out.Files, out.rules)
	if err != nil {
		return nil, err
	}
	sources := map[string][]byte{}
	for _, change := range plan.Changes {
		sources[filepath.Join(dir, filepath.FromSlash(change.Path))] = change.New
	}
	return sources, nil
}
