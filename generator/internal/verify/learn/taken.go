package learn

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// studyTakenName sends the same create twice, where the API makes the id and so the provider cannot look before
// it creates. Some APIs hand back the object that has the name, which Terraform would then own, and one day destroy.
func (x *run) studyTakenName() {
	s := x.sample(false)
	if !x.w.CanCreate() || !x.w.API.Delete.Exists() || x.w.IsIdentified(s.First) || !mentions(s.First, s.Name) {
		return
	}
	o, _ := x.create(s)
	if o == nil {
		return
	}
	defer x.remove(o)
	named := func(reply witness.Reply) value.Value { return x.w.WithAddress(o.First, x.w.Named(o.First, reply)) }
	if !x.w.IsIdentified(named(o.reply)) {
		return // Only a list would tell the two apart, and there they have the same name.
	}
	reply, err := x.w.Create(o.First)
	twin := &object{Sample: o.Sample, at: named(reply), reply: reply}
	switch {
	case err != nil || !x.w.IsIdentified(twin.at) || slices.Contains(x.w.API.Create.Taken, reply.Status):
	case x.w.Describe(twin.at) != x.w.Describe(o.at):
		x.removeTwin(twin)
	case reply.Status != o.reply.Status:
		reason := fmt.Sprintf("a create with a name that is taken hands back that object, with %d in place of %d", reply.Status, o.reply.Status)
		x.propose(Blocking, []report.Name{report.Required}, ofOperation("create", "taken", fmt.Sprintf("[%d]", reply.Status), reason))
	default:
		x.Findings = append(x.Findings, report.Finding{
			Problem: "a create with a name that is taken answers as for a new object, so Terraform would take over the one that exists, and destroy would delete it",
			Fix:     "read the object by its name, with identity or match, so that the provider can look before it creates",
		})
	}
}

// removeTwin is remove for an object that shares its name, of which a list therefore says nothing.
func (x *run) removeTwin(twin *object) {
	if err := x.meet(twin); err != nil {
		x.abandon(twin, err)
		return
	}
	err := x.w.Remove(twin.at)
	if isDeleted, readErr := x.w.IsDeleted(twin.at); err != nil || readErr == nil && !isDeleted && !x.w.API.StaysReadable {
		x.Leftovers = append(x.Leftovers, x.w.Describe(twin.at))
	}
}
