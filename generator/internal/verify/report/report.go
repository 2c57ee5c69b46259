package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// formatVersion goes up when the JSON changes in a way that breaks its readers.
const formatVersion = 1

// Report is the outcome of one run.
type Report struct {
	// Endpoint is empty for the mock.
	Endpoint    string `json:"endpoint,omitempty"`
	Interrupted bool   `json:"interrupted,omitempty"`
	// Strict means that only a resource that passed, or is excused, is good enough.
	Strict bool `json:"strict,omitempty"`
	// Learned means that the overrides were written to the configuration.
	Learned   bool        `json:"learned,omitempty"`
	Resources []*Resource `json:"resources"`
}

// Resource is the outcome for one resource.
type Resource struct {
	Name   string   `json:"name"`
	Checks []*Check `json:"checks"`
	// Unfinished means that the run was interrupted before the last check ended.
	Unfinished bool `json:"unfinished,omitempty"`
	// IsBlocked means that Terraform was not run, because the provider would lose its objects or wait for them in vain.
	IsBlocked bool `json:"-"`
	// Overrides describe what the API was seen to do.
	Overrides []Override `json:"overrides,omitempty"`
	// Rejected are the overrides that were tried and not kept.
	Rejected []Override `json:"rejected,omitempty"`
	// Leftovers are objects that may still exist.
	Leftovers []string `json:"leftovers,omitempty"`
	// ParentLeftovers are those among them that belong to the resources which this one needs.
	ParentLeftovers []string `json:"-"`
	// IsExcused means that the author has asked to skip the resource.
	IsExcused bool `json:"excused,omitempty"`
}

// Name names a check.
type Name string

// The checks.
const (
	Required Name = "required"
	All      Name = "all"
	Plan     Name = "plan"
	Unknown  Name = "unknown"
	Update   Name = "update"
	Remove   Name = "remove"
	Drift    Name = "drift"
	Import   Name = "import"
	Gone     Name = "gone"
	Destroy  Name = "destroy"
	Data     Name = "data"
	Variants Name = "variants"
)

var names = []Name{Required, All, Plan, Unknown, Update, Remove, Drift, Import, Gone, Destroy, Data, Variants}

// Status is the outcome of a check, or of all of a resource's.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Skipped Status = "skipped"
	// Unproven is for a resource that failed no check, but needs one that could not run.
	Unproven Status = "unproven"
)

// Check is the outcome of one check on one resource.
type Check struct {
	Name   Name   `json:"name"`
	Status Status `json:"status"`
	// IsUnproven marks a skipped check without which the resource is not proven.
	IsUnproven bool `json:"unproven,omitempty"`
	// IsNotApplicable marks one that the resource has no use for, such as data without a data source.
	IsNotApplicable bool `json:"not_applicable,omitempty"`
	// Reason says why the check, or a part of it, was skipped.
	Reason   string    `json:"reason,omitempty"`
	Findings []Finding `json:"findings,omitempty"`
}

// Finding is one cause of a failure. It holds no secret.
type Finding struct {
	Attribute string `json:"attribute,omitempty"`
	Problem   string `json:"problem"`
	// Sent and Got are JSON, or a note that the value is hidden.
	Sent string `json:"sent,omitempty"`
	Got  string `json:"got,omitempty"`
	Fix  string `json:"fix,omitempty"`
	// IsTimeout means that the problem is an operation that timed out.
	IsTimeout bool `json:"-"`
}

// NewResource returns a resource whose checks have not run.
func NewResource(name string) *Resource {
	r := &Resource{Name: name}
	for _, name := range names {
		r.Checks = append(r.Checks, &Check{Name: name, Status: Skipped})
	}
	return r
}

// Check returns one of the resource's checks.
func (r *Resource) Check(name Name) *Check { return r.Checks[slices.Index(names, name)] }

// Record notes that a check ran, and reports whether this part of it passed. A
// check that has failed once stays failed.
func (c *Check) Record(findings ...Finding) (passed bool) {
	for _, finding := range findings {
		same := func(f Finding) bool { return f.Attribute == finding.Attribute && f.Problem == finding.Problem }
		if !slices.ContainsFunc(c.Findings, same) {
			c.Findings = append(c.Findings, finding)
		}
	}
	if c.Status = Passed; len(c.Findings) > 0 {
		c.Status = Failed
	}
	return len(findings) == 0
}

// AddReason notes why a further part of the check was skipped.
func (c *Check) AddReason(reason string) { c.Reason = strings.TrimPrefix(c.Reason+"; "+reason, "; ") }

// HasRun reports whether any check has passed or failed.
func (r *Resource) HasRun() bool {
	return slices.ContainsFunc(r.Checks, func(c *Check) bool { return c.Status == Passed || c.Status == Failed })
}

// SkipRest gives a reason to the checks that have not run and have none.
func (r *Resource) SkipRest(reason string) {
	for _, c := range r.Checks {
		if c.Status == Skipped && c.Reason == "" && !c.IsNotApplicable {
			c.Reason = reason
		}
	}
}

// Interrupt notes that the run was cut short, perhaps in the middle of a check.
func (r *Resource) Interrupt(during Name) {
	r.Unfinished = true
	if c := r.Check(during); c.Status == Passed {
		c.Status, c.Reason = Skipped, ""
	}
	r.SkipRest("the run was interrupted")
}

// Status is Failed if a check failed or one of the resource's own objects was left, and
// Skipped if it was not tried or the run was cut short.
func (r *Resource) Status() Status {
	has := func(status Status) bool {
		return slices.ContainsFunc(r.Checks, func(c *Check) bool { return c.Status == status })
	}
	switch {
	case has(Failed) || slices.ContainsFunc(r.Leftovers, func(left string) bool { return !slices.Contains(r.ParentLeftovers, left) }):
		return Failed
	case r.Unfinished:
	case slices.ContainsFunc(r.Checks, func(c *Check) bool { return c.IsUnproven }):
		return Unproven
	case has(Passed):
		return Passed
	}
	return Skipped
}

// Failed reports whether a check failed or an object was left. With Strict, it also
// does whether a resource is unproven, or skipped without the author's asking.
func (r *Report) Failed() bool {
	return slices.ContainsFunc(r.Resources, func(resource *Resource) bool {
		return resource.Status() == Failed || len(resource.Leftovers) > 0 || r.isTooLittle(resource)
	})
}

func (r *Report) isTooLittle(resource *Resource) bool {
	return r.Strict && !resource.IsExcused && (resource.Status() == Unproven || resource.Status() == Skipped)
}

// Count returns how many resources have a status.
func (r *Report) Count(status Status) (n int) {
	for _, resource := range r.Resources {
		if resource.Status() == status {
			n++
		}
	}
	return n
}

// JSON returns the report for programs.
func (r *Report) JSON() ([]byte, error) {
	type resource struct {
		*Resource
		Status Status `json:"status"`
	}
	document := struct {
		Version int `json:"version"`
		*Report
		Resources []resource `json:"resources"`
	}{formatVersion, r, []resource{}}
	for _, each := range r.Resources {
		document.Resources = append(document.Resources, resource{each, each.Status()})
	}
	data, err := json.MarshalIndent(document, "", "  ")
	return append(data, '\n'), err
}

// Perhaps describes a leftover that may not exist, by the mark in its name.
func Perhaps(resource, mark, why string) string {
	return fmt.Sprintf("perhaps one %s with %s in its name: %s", resource, mark, why)
}
