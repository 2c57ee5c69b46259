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

// mayHaveAlready reports whether the object may already have a configured
// create-only value, although state does not show it. An imported server's
// root_password is like that. The value then goes into state with no request,
// because replacing the object over it could destroy one that is just as configured.
func (p *Plan) mayHaveAlready(s *Step) bool {
	node, prior := s.At.Node, s.Prior.Value
	imported := !p.Prior.Record.Created
	switch {
	case prior.IsNull() && p.Facts.Has(record.Filled, s.At, value.Null, s.Config):
		return true // the server filled in this very value
	case s.Prior.WasConfigured():
		return false
	case !prior.IsNull():
		return imported && same.IsMask(node, prior)
	case node.MayBeHidden():
		return imported
	}
	// The server shows nothing, and the configuration asks for nothing: false, say, or [].
	return same.AsAbsent(s.At, s.Config) && (imported || !node.Contains((*shape.Node).MayBeHidden))
}

// createOnlyChanged decides what becomes of a change that no update can make:
// the object is replaced, the plan fails, or the change is passed over.
func (p *Plan) createOnlyChanged(s *Step, samePath record.Prior) {
	node := s.At.Node
	passOver := func() {
		if !samePath.Value.IsNull() { // Terraform does not let a plan keep null for a configured value
			s.keepPrior(samePath.Value)
		}
	}
	s.Changed = false
	switch {
	case node.OnChange == api.Ignore:
		// The second plan will keep the whole prior value, so this one must not show
		// any known part as changed. A wholly unknown value promises nothing.
		if !s.Config.IsUnknown() {
			passOver()
		}
	case p.Facts.Has(record.Refused, s.At, match.Fingerprint(s.At, s.Config), match.Fingerprint(s.At, s.Prior.Value)) && !s.Config.HasUnknown():
		passOver()
		p.warn(s.At, "The API did not take this value",
			"became something else when the object was created, and a new object would fare the same. Change the configuration to match the object.")
	case p.onlyLacksImportedKeys(s):
		passOver()
		p.warn(s.At, "The imported object has more keys",
			"can be set only when the object is created, and the object has keys that the configuration lacks. They are taken to be the API's own. Add them to the configuration, or plan with -replace.")
	case node.OnChange == api.Replace:
		s.Changed = true
		p.replace(s.At)
	case s.Config.HasUnknown():
		s.Changed = true
		p.warn(s.At, "Attribute cannot be changed", "is not known yet. Apply will stop if it turns out to differ.")
	default:
		p.refuseChange(s.At)
	}
}

// onlyLacksImportedKeys reports whether an imported map has every configured
// entry, and more. With no echo, nothing shows that the server did not add the
// others itself, so they are no reason to replace the object.
func (p *Plan) onlyLacksImportedKeys(s *Step) bool {
	config, prior := s.At.Node.Content(s.Config), s.At.Node.Content(s.Prior.Value)
	if !p.isAsImported(s.Prior) || config.HasUnknown() || config.Kind() != value.KindMap || prior.IsNull() {
		return false
	}
	if s.Fields == nil {
		return prior.Merge(config).Equal(prior)
	}
	for _, field := range s.Fields {
		if field.Changed && !p.onlyLacksImportedKeys(field) {
			return false
		}
	}
	return true
}

// replace asks Terraform for a new object, because of the change at a place.
func (p *Plan) replace(at *shape.Place) {
	path := at.OutsideCollections().Path()
	if !slices.ContainsFunc(p.Replace, func(other shape.Path) bool { return slices.Equal(other, path) }) {
		p.Replace = append(p.Replace, path)
	}
}

func (p *Plan) refuseChange(at *shape.Place) {
	p.Errors = append(p.Errors, at.Notice("Attribute cannot be changed",
		"cannot be changed in place, and this provider does not destroy the object for it. Restore the value, or plan with -replace to make a new object."))
}
