package driver

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/providergen/providergen/templates/runtime/value"
)

// command plans or applies a batch, and returns results by object name. An error
// in one object's plan stops the whole command. Then only the objects at fault get
// a result, and the caller runs the others again.
func (p *Pool) command(batch []*request) (map[string]Result, error) {
	// The command cannot be cancelled, because an interrupted create may leave an
	// object that is in no state and so is never cleaned up.
	ctx := context.Background()
	dir := p.terraform.WorkingDir()
	state := filepath.Join(dir, "terraform.tfstate")
	err := joinStates(state, batch)
	for _, r := range batch {
		file := filepath.Join(dir, r.object.name+".tf")
		defer os.Remove(file)
		err = errors.Join(err, os.WriteFile(file, r.hcl, 0o600))
	}
	if err != nil {
		return nil, err
	}

	const planFile = "saved.tfplan"
	var output bytes.Buffer
	if batch[0].apply {
		err = p.terraform.ApplyJSON(ctx, &output, p.reattach)
	} else {
		_, err = p.terraform.PlanJSON(ctx, &output, p.reattach, tfexec.Out(planFile))
	}
	p.terraform.SetStdout(nil)
	log := readLog(&output, batch)
	failed := log.failed()
	if len(failed) > 0 || len(log.general) > 0 {
		err = errors.Join(log.general...) // which says more than the exit code does
	}
	switch {
	case !log.applying && len(failed) > 0:
		return failed, nil
	case !log.applying && err != nil:
		return nil, err
	case batch[0].apply:
		return log.results, errors.Join(err, splitState(state, batch))
	default:
		return log.results, p.addValues(ctx, planFile, batch, log.results)
	}
}

// addValues fills in Before and After. The log of a plan has no values, so this
// runs terraform show.
func (p *Pool) addValues(ctx context.Context, planFile string, batch []*request, results map[string]Result) error {
	changes := func(r *request) bool {
		return slices.Contains([]Action{Update, Replace}, results[r.object.name].Action)
	}
	if !slices.ContainsFunc(batch, changes) {
		return nil
	}
	plan, err := p.terraform.ShowPlanFile(ctx, planFile, p.reattach, tfexec.JSONNumber(true))
	if err != nil {
		return err
	}
	for _, change := range plan.ResourceChanges {
		if result := results[change.Name]; change.Type != "terraform_data" {
			result.Before = toValue(change.Change.Before)
			result.After = value.MarkUnknown(toValue(change.Change.After), toValue(change.Change.AfterUnknown))
			results[change.Name] = result
		}
	}
	return nil
}
