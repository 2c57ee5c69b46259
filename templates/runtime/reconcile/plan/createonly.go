package plan

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/match"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// serverMayHaveAlready reports whether the object may already have a configured
// create-only value, although state does not show it. An imported server's
// root_password is like that. The value then goes into state with no request,
// because replacing the object over it could destroy one that is just as configured.
func (p *Plan) serverMayHaveAlready(s *Step) bool {
	node, prior := s.At.Node, s.Prior.Value
	imported := !p.Prior.Record.Created
	switch {
	case prior.IsNull() && p.Facts.Has(record.Filled, s.At, value.Null, s.Config):
		return true // the server filled in this very value
	case s.Prior.WasConfigured():
		return false // state has the user's earlier value, so the user has changed it
	case !prior.IsNull():
		// State has what the server shows of the value, which may be a mask, a hash or a cipher.
		return imported && !s.HasParts() && (node.Sensitive || node.IsRewritten() || same.LooksLikeMask(node, prior))
	case node.ReadMayLack():
		return imported // Terraform knows what it left out of its own create, but not what someone else put in theirs
	case imported && p.Prior.Record.Origins == nil && s.At.Step.Kind == shape.Object && !s.At.IsInArray():
		return true // with no origins, nothing has been applied yet, and the spec may be wrong that reads hold the value
	}
	// The server shows nothing, and the configuration asks for nothing: false, say, or []. In an
	// object that Terraform created, a part that reads may lack is known not to have been sent.
	return same.AsAbsent(s.At, s.Config) && (imported || !node.Contains((*shape.Node).ReadMayLack))
}

// warnIfUnconfirmed warns when serverMayHaveAlready takes a value for granted although the API seems to show another.
func (p *Plan) warnIfUnconfirmed(s *Step) {
	node, prior := s.At.Node, s.Prior.Value
	// A hidden value contradicts nothing. An upload's hash (File) gets the warning all the same, since its file is not sent.
	isHidden := prior.IsEmpty() && node.ReadMayLack() && node.File == nil || same.LooksLikeMask(node, prior)
	agreesWithServer := same.AsAbsent(s.At, s.Config) || p.Facts.Has(record.Filled, s.At, value.Null, s.Config)
	if !isHidden && !s.HasParts() && !agreesWithServer {
		p.warn(s.At, "The imported value cannot be compared",
			"can be set only when the object is created, and the API does not show it as configured. That is no proof of a difference, "+
				"so the configured value goes into state and the object is kept. To make a new object with it, plan with -replace.")
	}
}

// decideCreateOnlyChange decides what becomes of a change that no update can make:
// the object is replaced, the plan fails, or the change is passed over.
func (p *Plan) decideCreateOnlyChange(s *Step, samePath record.Prior) {
	node := s.At.Node
	// passOver shows the prior value, so that the plan has no diff for a change that no request will make.
	passOver := func() {
		if node.CanPlanPrior(samePath.Value, s.Config) {
			s.keepPrior(samePath.Value)
		}
	}
	mayBeSame := p.mayBeSame(s)
	s.Changed = false
	switch {
	case node.OnChange == api.Ignore:
		// The second plan will keep the whole prior value, so this one must not show
		// any known part as changed. A wholly unknown value promises nothing.
		if !s.Config.IsUnknown() {
			passOver()
		}
	case p.Facts.Has(record.Refused, s.At, match.Fingerprint(s.At, s.Config), match.Fingerprint(s.At, s.Prior.Value)) && !s.Config.HasUnknown():
		// Create was given this very value and stored the prior one, so every plan would replace the object again.
		passOver()
		p.warn(s.At, "The API did not take this value",
			"became "+s.At.DescribeValue(s.Prior.Value)+" when the object was created, and a new object would fare the same. Change the configuration to match the object.")
	case mayBeSame:
		passOver()
		p.warn(s.At, "The object is not replaced",
			"can be set only when the object is created. It differs from the configuration only in its spelling, its order, or what the API may have added, "+
				"which is no proof of a change. Write it as state has it, or plan with -replace to make a new object.")
	case node.OnChange == api.Replace && node.File != nil && s.Config.IsUnknown(): // the hash of a file to upload
		s.Changed = true
		p.warn(s.At, "The file cannot be compared yet",
			"is not known, since the file is not there yet. That is no proof of a change, so the object is not replaced. "+
				"If the file turns out to differ, apply stops, and the next plan replaces the object.")
	case node.OnChange == api.Replace:
		s.Changed = true
		p.requireReplacement(s.At)
	case s.Config.HasUnknown(): // from here on, OnChange is Refuse
		s.Changed = true
		p.warn(s.At, "Attribute cannot be changed", "is not known yet. Apply will stop if it turns out to differ.")
	default:
		p.refuseChange(s.At)
	}
}

// mayBeSame reports whether nothing proves that a changed value differs from the one that the server has.
func (p *Plan) mayBeSame(s *Step) bool {
	compare := comparer{Plan: p, strictness: acceptingDoubt}
	switch {
	case !s.Changed:
		return true
	case s.Config.HasUnknown() || s.Prior.Value.IsNull() || s.Source != Configured || s.Lineage != Existing:
		return false // there are no two known versions of one value to compare
	case !s.HasParts():
		return compare.unchanged(s.At, s.Config, s.Prior)
	case s.At.Node.IsCollection() && s.Config.Len() < s.Prior.Value.Len() && !compare.mayBeServerAdditions(s.Prior):
		return false // the user has removed an element, which none of the remaining parts would show
	}
	return !slices.ContainsFunc(s.Parts(), func(part *Step) bool { return !p.mayBeSame(part) })
}

// requireReplacement asks Terraform for a new object, because of a change at a place, which may be only a possible
// one. The path stops at the outermost collection, since rules[2].port may not exist in both the prior state and the plan.
func (p *Plan) requireReplacement(at *shape.Place) {
	path := at.OutsideCollections().Path()
	if !slices.ContainsFunc(p.Replace, func(other shape.Path) bool { return slices.Equal(other, path) }) {
		p.Replace = append(p.Replace, path)
	}
}

func (p *Plan) refuseChange(at *shape.Place) {
	p.Errors = append(p.Errors, at.Notice("Attribute cannot be changed",
		"cannot be changed in place, and this provider does not destroy the object for it. Restore the value, or plan with -replace to make a new object."))
}
