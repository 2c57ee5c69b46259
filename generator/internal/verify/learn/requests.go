package learn

import (
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
)

// findUnsendable finds the inputs that make the API refuse the update of another, though they do not change.
// It reports whether there are new ones.
func (u *updating) findUnsendable(in input) bool {
	op, known := u.updateOf(in), u.unsendable
	carried := without(u.w.Carried(op, u.o.at), append([]string{in.top()}, known...))
	works := func(sent []string) bool {
		u.unsendable = slices.Concat(known, without(carried, sent))
		return u.try(u.w, []input{in}, u.second).err == nil
	}
	var found []string
	if len(carried) > 0 && works(nil) {
		found = culprits(carried, works)
		// The first try may have failed only because the new value conflicts with another input.
		u.unsendable = known
		if _, err := u.write(u.w, u.o.at, []string{in.top()}); err == nil {
			found = nil
		}
	}
	u.unsendable = slices.Concat(known, found)
	return len(found) > 0
}

// findOtherUpdate tries to change an input without a mask, and by the other operations on the object that take it.
func (u *updating) findOtherUpdate(in input) bool {
	var overrides []report.Override
	if u.w.API.Update.Mask != "" {
		overrides = append(overrides, ofOperation("update", "mask", "none", "an update with a mask does not take"))
	}
	for _, call := range u.otherWrites(u.w.Root.Child(in.top())) {
		overrides = append(overrides, ofAttribute(in.top(), "update", quoted(call), "the resource's update does not change it, and this does"))
	}
	for _, override := range overrides {
		if w := u.with(override); w != nil && u.try(w, []input{in}, u.second).isClean() {
			return u.propose(Always, []report.Name{report.Update}, override)
		}
	}
	return false
}

// otherWrites lists the calls at or below the object's own URL whose request takes an attribute, and that do no more than set it.
func (u *updating) otherWrites(a *model.Attribute) (calls []string) {
	read, own := u.w.Spec(u.w.API.Read), u.w.Spec(u.w.UpdateOf(a))
	if !u.Explores || read == nil || len(u.w.API.Read.Match) > 0 {
		return nil
	}
	item := strings.TrimSuffix(api.ParseTemplate(read.Path).Unnamed(), "/")
	for _, call := range u.API.Doc.Calls() {
		below, isBelow := strings.CutPrefix(api.ParseTemplate(call.Path).Unnamed(), item)
		isWrite := slices.Contains([]string{http.MethodPost, http.MethodPut, http.MethodPatch}, call.Method)
		if !isBelow || !isWrite || strings.Contains(below, "{") || below != "" && !strings.ContainsAny(below[:1], "/:") || own != nil && own.Call == call {
			continue
		}
		// A POST with any other name may make another object, or do something that cannot be undone.
		words := naming.Words(naming.Snake(below[strings.LastIndexAny(below, "/:")+1:]))
		isSetter := len(words) == 0 || call.Method != http.MethodPost || convention.SetterVerbs.Has(words[0]) || strings.Join(words, "_") == a.Name && a.Element == nil
		op, err := u.API.Doc.Operation(call.String())
		if err == nil && isSetter && !convention.SweepingVerbs.With(convention.CopyVerbs...).HasAny(words) && len(op.Request) > 0 &&
			(flat.Either(op.Request[0].Schema).Property(a.WireName()) != nil || strings.Join(words, "_") == a.Name) {
			calls = append(calls, call.String())
		}
	}
	return calls
}

// studyStyle sends one input alone, to see whether the resource's update keeps the others or wipes them.
func (u *updating) studyStyle() {
	op := u.w.API.Update
	own := slices.DeleteFunc(slices.Clone(u.took), func(in input) bool { return u.updateOf(in).Call != op.Call })
	if len(own) == 0 || op.Style == api.JSONPatch || op.Field != "" || u.ctx.Err() != nil {
		return
	}
	wiped, kept := 0, 0
	// A second input shows whether the first is wiped too.
	for _, in := range own[:min(2, len(own))] {
		before, next := u.o.now(), u.o.at.With(in.path, u.second(in))
		seen, err := u.w.Send(op, witness.Change{At: next, Names: []string{in.top()}, Current: before.seen.Object})
		if err == nil && seen.Exists() {
			after := record{next, u.watch("update", u.o, seen)}
			wiped += len(u.compare([]input{in}, before, after).disturbed)
			kept += len(own) - 1
		}
		all := without(u.w.Carried(op, u.o.at), u.unsendable)
		if _, err := u.write(u.w, u.o.at, append(all, in.top())); err != nil {
			break
		}
	}
	switch {
	case wiped > 0 && op.Style != api.Put:
		u.proposeForUpdates(ofOperation("update", "style", "put", "an update wipes the fields that it does not hold"))
	case wiped == 0 && kept > 0 && op.Style == api.Put:
		u.propose(IfFailing, []report.Name{report.Remove}, ofOperation("update", "style", "patch", "an update keeps the fields that it does not hold"))
	}
}

// proposeForUpdates proposes an override with which updates may repeat create-only inputs, as a PUT
// does. Those that the API refuses to be sent again are left out, in the same proposal.
func (u *updating) proposeForUpdates(override report.Override) {
	var resent []string
	if w := u.with(override); w != nil {
		for _, a := range w.Root.Attributes {
			if a.Traits.Resend && a.Traits.OnChange != api.Update {
				resent = append(resent, a.Name)
			}
		}
	}
	leavingOut := func(names []string) []report.Override {
		overrides := []report.Override{override}
		for _, name := range names {
			overrides = append(overrides, neverResent(name))
		}
		return overrides
	}
	works := func(sent []string) bool {
		w := u.with(leavingOut(without(resent, sent))...)
		if w == nil {
			return false
		}
		_, err := u.write(w, u.o.at, without(w.Carried(w.API.Update, u.o.at), u.unsendable))
		return err == nil
	}
	var refused []string
	if len(resent) > 0 && !works(resent) && works(nil) {
		refused = culprits(resent, works)
	}
	u.propose(Always, []report.Name{report.Update}, leavingOut(refused)...)
}

func neverResent(path string) report.Override {
	return ofAttribute(path, "send", "configured", "the API refuses an update that holds it")
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

// studySendingBack writes to a new object what a read shows of it, as the provider does for the inputs that users leave alone.
// The API may refuse its own values, or add its own entries to a list once more.
func (x *run) studySendingBack() {
	op := x.w.API.Update
	filled := slices.DeleteFunc(allInputs(x.w.Root), func(in input) bool {
		got, sent := in.shownIn(x.minimal), x.minimal.inputs.At(in.path)
		isFilled := in.Element != nil && got.Len() > sent.Len() || op.Style == api.Put && sent.IsNull() && !got.IsNull()
		return !isFilled || !in.isShown() || in.Sensitive || in.Traits.Send != api.AsNeeded ||
			!x.canUpdate(in) || x.updateOf(in).Call != op.Call
	})
	if len(filled) == 0 {
		return
	}
	o, _ := x.create(x.sample(false))
	if o == nil {
		return
	}
	defer x.remove(o)
	before, after := o.now(), o.now()
	works := func(some []input) bool {
		at := o.at
		for _, in := range some {
			at = at.With(in.path, in.shownIn(before))
		}
		seen, err := x.w.Send(op, witness.Change{At: at, Names: x.w.Carried(op, at), Current: before.seen.Object})
		if err == nil && seen.Exists() {
			after = record{at, seen}
		}
		return err == nil
	}
	if !works(filled) && works(nil) {
		for _, in := range culprits(filled, works) {
			x.propose(Always, nil, ofAttribute(in.path, "send", "configured", "the API refuses its own value in an update"))
		}
	}
	for _, in := range filled {
		if in.Element != nil && in.shownIn(after).Len() > in.shownIn(before).Len() {
			x.propose(Always, nil, ofAttribute(in.path, "send", "configured", "the API adds its own entries again on each write"))
		}
	}
}
