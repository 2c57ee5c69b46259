package checks

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/learn"
	"github.com/providergen/providergen/generator/internal/verify/report"
)

const cannotBeDeleted = "the object cannot be deleted, so it keeps the values that verify gave it"

// checkDestroy destroys an object, and asks the API whether it is gone.
func (s *script) checkDestroy(in *instance) {
	if in.remote.IsNull() || !s.start(report.Destroy) {
		in.destroy()
		return
	}
	if findings := in.destroy(); s.fixture.SurvivesDestroy() && len(findings) == 0 {
		s.result.Check(report.Destroy).Reason = cannotBeDeleted
	} else {
		s.record(report.Destroy, findings)
	}
}

// destroy removes the object, if there is one. Its last state is kept until the
// API confirms that it is gone, so a caller may ignore the findings: cleanUp tries
// again, and reports what is left.
func (in *instance) destroy() []report.Finding {
	if in.State().IsNull() {
		return nil
	}
	in.leftover, in.leftoverID = in.State(), in.api.ImportID(in.State())
	result := in.Destroy()
	// An update may have turned on a protection, or turned off a flag such as deletion_allowed.
	if len(result.Errors) > 0 && !in.first.Equal(in.inputs) && !in.State().IsNull() {
		if _, findings := in.apply(in.first); len(findings) == 0 {
			in.leftover, result = in.State(), in.Destroy()
		}
	}
	if len(result.Errors) > 0 {
		return in.errors(result)
	}
	if in.fixture.IsSingleton {
		in.leftoverID = ""
	}
	if in.fixture.SurvivesDestroy() {
		return nil
	}
	return in.confirmGone()
}

// confirmGone reads an object whose delete the API has accepted. One that is known to
// stay readable is taken to be deleted, as the provider takes it.
func (in *instance) confirmGone() []report.Finding {
	switch deleted, err := in.api.IsDeleted(in.leftover); {
	case err != nil:
		return in.failure("reading the destroyed object", err)
	case !deleted && !in.fixture.API.StaysReadable:
		return []report.Finding{{Problem: "the API still has the object after destroy", Fix: "check the resource's delete"}}
	}
	in.leftoverID = ""
	return nil
}

// lookFor settles whether a create that got no clear answer has made its object, where the run's mark is in the address.
func (in *instance) lookFor() {
	if !in.mayExist || !in.fixture.API.Read.Exists() || !in.api.IsIdentified(in.attempted) || !in.api.IsMarked(in.attempted, in.name) {
		return
	}
	seen, err := in.api.Read(in.attempted)
	if in.mayExist = err != nil; seen.Exists() {
		in.leftover, in.leftoverID = in.attempted, in.api.ImportID(in.attempted)
	}
}

// cleanUp removes every object, the newest first, and lists those that are left.
func (s *script) cleanUp() {
	for _, in := range slices.Backward(s.made) {
		in.destroy()
		in.lookFor()
		if in.leftoverID != "" && in.fixture.API.Delete.Exists() {
			if _, err := in.api.Discard(in.leftover, s.accepted(learn.Outcome{}, in, sample.Maker.Required)); err == nil {
				in.confirmGone()
			}
		}
		switch {
		case !s.Real:
		case in.leftoverID != "":
			s.result.Leftovers = append(s.result.Leftovers, s.redact(in.api.Describe(in.leftover)))
		case in.mayExist:
			s.result.Leftovers = append(s.result.Leftovers, report.Perhaps(in.fixture.Name, in.name, "its create got no clear answer"))
		}
	}
}

// checkGone deletes the object through the API, without Terraform. The plan must
// create it again.
func (s *script) checkGone(in *instance) {
	if !s.start(report.Gone) {
		return
	}
	if s.fixture.SurvivesDestroy() {
		s.result.Check(report.Gone).Reason = cannotBeDeleted
		return
	}
	if !s.fixture.API.Read.Exists() {
		s.result.Check(report.Gone).Reason = "the resource has no read"
		return
	}
	if err := in.api.Remove(in.State()); err != nil {
		s.record(report.Gone, in.failure("deleting the object through the API", err))
		return
	}
	plan := in.Plan(in.arguments(in.inputs))
	findings := in.errors(plan)
	if len(findings) == 0 && plan.Action != driver.Create {
		if s.fixture.API.StaysReadable && len(s.fixture.API.Read.GoneIf) == 0 {
			s.result.Check(report.Gone).Reason = "a deleted object stays readable, so a refresh cannot tell that it is gone"
			return
		}
		findings = append(findings, report.Finding{Problem: fmt.Sprintf("%s was deleted outside Terraform, and the plan does not create it", s.redact(in.api.ImportID(in.State())))})
	}
	for i := range findings {
		findings[i].Fix = "list the status that means gone: read: {gone: [STATUS]}"
	}
	s.record(report.Gone, findings)
}
