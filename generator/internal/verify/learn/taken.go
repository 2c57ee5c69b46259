package learn

import (
	"fmt"
	"net/http"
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
	case x.madeNothing(reply, err):
	case err != nil || !x.w.IsIdentified(twin.at):
		x.lookForTwin(o, reply)
	case x.w.Describe(twin.at) != x.w.Describe(o.at):
		x.removeTwin(twin)
	case slices.Contains(x.w.API.Create.Taken, reply.Status):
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

// lookForTwin removes what a second create with o's name has made, where its reply does not say.
func (x *run) lookForTwin(o *object, reply witness.Reply) {
	isListed, elements := x.allInCollection(o)
	for _, element := range elements {
		at := x.w.WithAddress(o.First, witness.Shown(x.w.Root, element, o.First))
		if x.w.IsIdentified(at) && x.w.ImportID(at) != x.w.ImportID(o.at) {
			x.removeTwin(&object{Sample: o.Sample, at: at, reply: o.reply})
		}
	}
	// Many a server answers 500 when its database refuses a name that is taken.
	isRefusal := reply.Status == http.StatusInternalServerError || slices.Contains(x.w.API.Create.Taken, reply.Status)
	if !isRefusal && (!isListed || len(elements) == 0) {
		x.Leftovers = append(x.Leftovers, report.Perhaps(x.w.Name, o.Name, "a second create with that name got no clear answer"))
	}
}

// removeTwin is remove for an object that shares its name, of which a list therefore says nothing.
func (x *run) removeTwin(twin *object) {
	if err := x.readNew(twin); err != nil {
		x.abandon(twin, err)
		return
	}
	err := x.w.Remove(twin.at)
	if isDeleted, readErr := x.w.IsDeleted(twin.at); err != nil || readErr == nil && !isDeleted && !x.w.API.StaysReadable {
		x.Leftovers = append(x.Leftovers, x.w.Describe(twin.at))
	}
}
