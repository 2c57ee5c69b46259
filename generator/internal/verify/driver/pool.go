package driver

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/hashicorp/terraform-exec/tfexec"
	"github.com/zclconf/go-cty/cty"
)

// Pool is one Terraform working folder, shared by scripts.
type Pool struct {
	terraform *tfexec.Terraform
	reattach  *tfexec.ReattachOption
	objects   atomic.Int64
	// requests takes what a script asks for, and nil when the script ends.
	requests chan *request
}

// Crashed is the summary of an error that came from no resource, so that what
// became of the object is not known.
const Crashed = "Terraform failed"

type request struct {
	object *Object
	apply  bool
	hcl    []byte
	answer chan Result
}

// NewPool prepares the folder dir for a provider that calls endpoint.
func NewPool(program, dir, provider, endpoint string, plugin *Plugin) (*Pool, error) {
	source := "providergen.invalid/verify/provider"
	file := hclwrite.NewEmptyFile()
	required := file.Body().AppendNewBlock("terraform", nil).Body().AppendNewBlock("required_providers", nil)
	required.Body().SetAttributeValue(provider, cty.ObjectVal(map[string]cty.Value{"source": cty.StringVal(source)}))
	file.Body().AppendNewBlock("provider", []string{provider}).Body().SetAttributeValue("endpoint", cty.StringVal(endpoint))
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "provider.tf"), file.Bytes(), 0o600)); err != nil {
		return nil, err
	}
	terraform, err := tfexec.NewTerraform(dir, program)
	if err != nil {
		return nil, err
	}
	// The user's own TF_ settings are for their own configurations.
	env := map[string]string{"CHECKPOINT_DISABLE": "1", "GOGC": "400"}
	for _, name := range []string{"PATH", "HOME", "TMPDIR", "TEMP", "USERPROFILE", "APPDATA", "SYSTEMROOT"} {
		env[name] = os.Getenv(name)
	}
	return &Pool{
		terraform: terraform,
		reattach:  tfexec.Reattach(tfexec.ReattachInfo{source: plugin.reattach}),
		requests:  make(chan *request),
	}, terraform.SetEnv(env)
}

// Run runs the scripts until all have returned. Terraform is never interrupted:
// a create that is cut short may leave an object that no state knows of.
func (p *Pool) Run(scripts []func()) {
	for _, script := range scripts {
		go func() {
			script()
			p.requests <- nil
		}()
	}
	var waiting []*request
	for running := len(scripts); running > 0; {
		if len(waiting) == running {
			waiting = p.answerMost(waiting)
		} else if r := <-p.requests; r != nil {
			waiting = append(waiting, r)
		} else {
			running--
		}
	}
}

// answerMost runs the command that most scripts wait for, which also brings
// them into step, and returns the requests that are left.
func (p *Pool) answerMost(waiting []*request) []*request {
	batch := slices.DeleteFunc(slices.Clone(waiting), func(r *request) bool { return !r.apply })
	rest := slices.DeleteFunc(waiting, func(r *request) bool { return r.apply })
	if len(batch) < len(rest) {
		batch, rest = rest, batch
	}
	results, err := p.command(context.Background(), batch)
	if err != nil && len(batch) > 1 && len(results) == 0 {
		// Nothing says whose fault it is, and nothing was changed.
		return append(rest, p.answerHalves(batch)...)
	}
	for _, r := range batch {
		result, answered := results[r.object.name]
		if err != nil {
			result.Errors = append(result.Errors, Diagnostic{Summary: Crashed, Detail: fmt.Sprint(err)})
		}
		if answered || err != nil {
			r.answer <- result
		} else {
			rest = append(rest, r)
		}
	}
	return rest
}

func (p *Pool) answerHalves(batch []*request) []*request {
	half := len(batch) / 2
	return slices.Concat(p.answerMost(slices.Clone(batch[:half])), p.answerMost(slices.Clone(batch[half:])))
}
