package checks

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

// The defaults for how long one operation may take. Resources share Terraform
// commands, so one long wait holds up all of them.
const (
	RealTimeout = 3 * time.Minute
	MockTimeout = time.Minute
)

// briefWait is how long a delete may take once another of its resource has timed out.
const briefWait = 5 * time.Second

// timeoutError ends a script. What has timed out once would most likely do so in every later step.
type timeoutError struct{ resource, problem string }

func (e *timeoutError) Error() string {
	return "an operation on " + e.resource + " timed out, so no more of its objects were made"
}

// Apply applies a configuration, and notes a timeout.
func (in *instance) Apply(arguments driver.Arguments) driver.Result {
	return in.stopOnTimeout(in.Object.Apply(arguments))
}

// Plan plans a configuration, and notes a timeout.
func (in *instance) Plan(arguments driver.Arguments) driver.Result {
	return in.stopOnTimeout(in.Object.Plan(arguments))
}

// Destroy destroys the object. After a timeout it does not wait a second time: on an API
// that keeps deleted objects readable, each delete would cost the whole of it.
func (in *instance) Destroy() driver.Result {
	if in.destroyed.TimedOut() {
		return in.destroyed
	}
	if in.suite.timeoutOf(in.fixture) != nil && in.suite.Timeout > briefWait {
		in.SetDeleteTimeout(briefWait)
	}
	in.destroyed = in.stopOnTimeout(in.Object.Destroy())
	return in.destroyed
}

// stopOnTimeout ends the object's script if a command has timed out, and returns the result as it is.
func (in *instance) stopOnTimeout(result driver.Result) driver.Result {
	if result.TimedOut() && in.stop != nil {
		err := &timeoutError{in.fixture.Name, in.suite.redact(result.Errors[0].String())}
		in.suite.timeouts.LoadOrStore(in.fixture.Resource, err)
		in.stop(err)
	}
	return result
}

// timeoutOf returns the first timeout of any of a resource's objects, or nil.
func (s *Suite) timeoutOf(r *Fixture) error {
	stored, _ := s.timeouts.Load(r.Resource)
	err, _ := stored.(error)
	return err
}

// reportTimeout gives the checks that a timeout has cut off their reason. It fails the
// one that was running, unless the timeout was a parent's or is reported already.
func (s *script) reportTimeout() {
	err, ok := errors.AsType[*timeoutError](context.Cause(s.ctx))
	if !ok {
		return
	}
	if err.resource == s.fixture.Name {
		fix := fmt.Sprintf("if it needs more than %s, raise --timeout; if deleted objects stay readable, say what gone looks like under read.gone, or set stays_readable", s.Timeout)
		isReported := false
		for _, check := range s.result.Checks {
			for i, finding := range check.Findings {
				if finding.IsTimeout {
					check.Findings[i].Fix, isReported = fix, true
				}
			}
		}
		if !isReported {
			s.record(s.current, []report.Finding{{Problem: err.problem, Fix: fix}})
		}
	}
	s.result.SkipRest(err.Error())
}
