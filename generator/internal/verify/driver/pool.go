package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/hashicorp/terraform-exec/tfexec"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Pool is one Terraform working folder, shared by scripts.
type Pool struct {
	terraform *tfexec.Terraform
	reattach  *tfexec.ReattachOption
	plugin    *plugin
	objects   atomic.Int64
	// requests takes what a script asks for, and nil when the script ends.
	requests chan *request
}

type request struct {
	object *Object
	apply  bool
	hcl    []byte
	answer chan Result
	// forks, if it is not 0, only says that this many more scripts are running.
	forks int
}

// Options say how to run a provider.
type Options struct {
	// Terraform is the program's path.
	Terraform string
	// Provider is the provider's name, and Env its environment.
	Provider string
	Env      []string
	// Settings go in its provider block, and name the API that it calls.
	Settings map[string]string
	// Scratch is a folder for the program, its socket and Terraform's files.
	Scratch string
}

// Launch builds and starts a provider, and returns an error if Terraform cannot use
// it at all. The caller must close the Pool.
func Launch(ctx context.Context, code Code, opts Options) (*Pool, error) {
	binary, err := build(ctx, opts.Provider, code, opts.Scratch)
	if err != nil {
		return nil, err
	}
	plugin, err := start(ctx, binary, opts.Env, opts.Scratch)
	if err != nil {
		return nil, err
	}
	pool, err := newPool(opts.Terraform, filepath.Join(opts.Scratch, "work"), opts.Provider, opts.Settings, plugin)
	if err == nil {
		err = pool.ready()
	}
	if err != nil {
		plugin.stop()
		return nil, err
	}
	return pool, nil
}

// Close stops the provider.
func (p *Pool) Close() { p.plugin.stop() }

// newPool prepares the folder dir for a provider with some settings.
func newPool(program, dir, provider string, settings map[string]string, plugin *plugin) (*Pool, error) {
	source := "providergen.invalid/verify/provider"
	file := hclwrite.NewEmptyFile()
	required := file.Body().AppendNewBlock("terraform", nil).Body().AppendNewBlock("required_providers", nil)
	required.Body().SetAttributeValue(provider, cty.ObjectVal(map[string]cty.Value{"source": cty.StringVal(source)}))
	block := file.Body().AppendNewBlock("provider", []string{provider}).Body()
	for name, text := range settings {
		block.SetAttributeValue(name, cty.StringVal(text))
	}
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "provider.tf"), file.Bytes(), 0o600)); err != nil {
		return nil, err
	}
	terraform, err := tfexec.NewTerraform(dir, program)
	if err != nil {
		return nil, err
	}
	// Only these are passed on, since a user's TF_WORKSPACE or TF_CLI_ARGS would break the run.
	env := map[string]string{"CHECKPOINT_DISABLE": "1", "GOGC": "400"}
	for _, name := range []string{"PATH", "HOME", "TMPDIR", "TEMP", "USERPROFILE", "APPDATA", "SYSTEMROOT"} {
		env[name] = os.Getenv(name)
	}
	return &Pool{
		terraform: terraform,
		reattach:  tfexec.Reattach(tfexec.ReattachInfo{source: plugin.reattach}),
		plugin:    plugin,
		requests:  make(chan *request),
	}, terraform.SetEnv(env)
}

// ready plans an empty configuration, and returns an error if Terraform cannot use
// the provider at all.
func (p *Pool) ready() error {
	nothing := &request{object: p.NewObject("", func(v value.Value) value.Value { return v })}
	if _, err := p.command([]*request{nothing}); err != nil {
		return fmt.Errorf("%s cannot use the provider: %w%s", filepath.Base(p.terraform.ExecPath()), err, p.plugin.crashReport())
	}
	return nil
}

// Run runs the scripts, at most limit at a time, until all have returned. Once every script is
// waiting, it answers all the plans with one command, or all the applies. The two take turns.
func (p *Pool) Run(scripts []func(), limit int) {
	var started atomic.Int64
	workers := min(len(scripts), limit)
	for range workers {
		go func() {
			for i := started.Add(1); i <= int64(len(scripts)); i = started.Add(1) {
				scripts[i-1]()
			}
			p.requests <- nil
		}()
	}
	waiting := map[bool][]*request{} // by whether they apply
	for running, apply := workers, true; running > 0; {
		if len(waiting[true])+len(waiting[false]) == running {
			p.answer(waiting[apply])
			waiting[apply], apply = nil, !apply
		} else if r := <-p.requests; r == nil {
			running--
		} else if r.forks > 0 {
			running += r.forks
		} else {
			waiting[r.apply] = append(waiting[r.apply], r)
		}
	}
}

// Fork lets a script run n steps side by side, so that they share commands. It returns when all have.
func (p *Pool) Fork(n int, step func(i int)) {
	if n > 1 {
		p.requests <- &request{forks: n - 1}
	}
	var ended atomic.Int64
	var steps sync.WaitGroup
	for i := range n {
		steps.Go(func() {
			// The last one to end hands its place back to the script.
			if step(i); ended.Add(1) < int64(n) {
				p.requests <- nil
			}
		})
	}
	steps.Wait()
}

// answer runs commands until every request of a batch has its result.
func (p *Pool) answer(batch []*request) {
	for len(batch) > 0 {
		results, err := p.command(batch)
		if err != nil && len(batch) > 1 && len(results) == 0 {
			// The error names no object and nothing was applied, so halve the batch
			// until the object at fault is alone.
			p.answer(batch[:len(batch)/2])
			p.answer(batch[len(batch)/2:])
			return
		}
		batch = slices.DeleteFunc(batch, func(r *request) bool {
			result, answered := results[r.object.name]
			if err != nil {
				result.Errors = append(result.Errors, Diagnostic{Summary: "Terraform failed", Detail: err.Error() + p.plugin.crashReport()})
				result.Incomplete = answered && r.apply
			}
			if answered || err != nil {
				r.answer <- result
			}
			return answered || err != nil
		})
	}
}
