package discover

import (
	"cmp"
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// evaluateAll returns the outcome for each candidate.
func (x *index) evaluateAll(candidates []*candidate) []trial {
	trials := make([]trial, len(candidates))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range candidates {
		group.Go(func() error {
			trials[i] = x.evaluateWithRepairs(c)
			return nil
		})
	}
	_ = group.Wait() // Each trial holds its error.
	return trials
}

// evaluate builds a candidate's entry one operation at a time, keeping what inference accepts.
func (x *index) evaluate(c *candidate) trial {
	if c.incomplete != nil {
		return trial{err: c.incomplete}
	}
	if c.draft != nil {
		return x.evaluateDraft(c)
	}
	t := x.withRead(c)
	if t.err == nil && c.deleteField != "" {
		t = x.withDeleteByBody(t, c)
	}
	if t.err != nil {
		return t
	}
	t = x.withBestUpdate(t, c)
	if err := x.checkUseful(t, c); err != nil {
		return trial{err: err}
	}
	if c.list != "" {
		listed := t.entry
		listed.List = operation(c.list)
		if with := x.try(listed); with.err == nil {
			t = with
		}
	}
	x.advise(&t, c)
	t.entry.Notes = append(t.entry.Notes, c.notes...)
	return t
}

var errNotReadBack = errors.New("it returns nothing of what is written to it")

// checkUseful says why a resource that inference accepts would still be of no use.
func (x *index) checkUseful(t trial, c *candidate) error {
	hasInputs, inPlace := t.count(isInput) > 0, c.isAt(t.entry.Create.Call)
	switch {
	case c.needsNoInputs:
	case !inPlace && !hasInputs && isUndescribed(requestOf(x.operation(t.entry.Create.Call))) && !makesSecret(t):
		return errors.New("the spec does not describe the body that creates it")
	case t.count(isReadBack) == 0 && (c.singleton || c.read == "" && !inPlace && hasInputs):
		return errNotReadBack
	}
	return nil
}

// makesSecret reports whether create returns something that no read does, as one that generates a key needs no inputs.
func makesSecret(t trial) bool {
	return t.count(func(a *model.Attribute) bool { return a.Traits.Returned == api.Once }) > 0
}

func isUndescribed(body *spec.Schema) bool { return body != nil && len(properties(body)) == 0 }

// firstThatWorks tries each way to create. When none works, the error is the preferred one's.
func (x *index) firstThatWorks(c *candidate, block config.Block, read *config.Operation) trial {
	var failed trial
	for _, create := range c.creates {
		entry := config.Resource{Block: block, Create: &config.Operation{Call: create, Unwrap: c.unwraps[create]}, Read: new(*read)}
		if c.deleteField == "" {
			entry.Delete = x.addressed(c, c.delete)
		}
		for _, adjust := range c.adjust {
			adjust(&entry)
		}
		t := x.try(entry)
		if t.err == nil {
			return t
		}
		failed.err = cmp.Or(failed.err, t.err)
	}
	return failed
}

// isInput reports whether users set an attribute that goes in a body.
func isInput(a *model.Attribute) bool { return a.Mode != model.Computed && !a.Traits.Local }

func isReadBack(a *model.Attribute) bool { return isInput(a) && a.Traits.Returned == api.Always }
