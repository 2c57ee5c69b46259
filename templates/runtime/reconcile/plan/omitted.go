package plan

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// warnOfOmittedValues warns when an update must go without a value that may matter. A value
// that is not configured is normally sent back as a read shows it. That cannot be
// done for a secret, nor for a value that reads do not hold.
func (p *Plan) warnOfOmittedValues() {
	if !p.Root.Changed || p.IsCreate() {
		return
	}
	p.warnOfRequired(p.Root)
	var lost []*shape.Place
	switch p.Resource.API.Update.Style {
	case api.Put:
		lost = p.secretsLeftOut(p.Root)
	case api.Patch:
		lost = p.secretsLeftOutOfPatch()
	default:
		lost = p.secretsLeftOutOfArrays(p.Root)
	}
	for _, at := range lost {
		warning := at.Notice("The update may drop a secret",
			"holds a secret that the configuration does not give. The update replaces what is around it, and cannot send it back, since reads may only show a mask. Set it to keep it.")
		// All places inside one JSON string or set have the same path, and would repeat one warning.
		if !slices.ContainsFunc(p.Warnings, func(other shape.Notice) bool { return other.Detail == warning.Detail }) {
			p.Warnings = append(p.Warnings, warning)
		}
	}
}

// warnOfRequired warns of each input that every update must hold, and that is neither configured nor readable.
func (p *Plan) warnOfRequired(object *Step) {
	for _, s := range object.Parts() {
		node := s.At.Node
		// One warning about a hidden object is enough for all that is in it.
		isRequiredButHidden := node.Resend && node.ReadMayLack() && !object.At.Node.ReadMayLack()
		if isRequiredButHidden && s.Source == Server && !s.CreateOnly && updateTakes(s, object) {
			switch {
			case s.IsResentFromState():
				p.warn(s.At, "The update sends a value from state",
					"is not configured, and the API showed it only once. It requires it in each update, so the one in state is sent. If it was changed outside Terraform, set it.")
			case !node.NullInUpdate || node.Computed: // null is not allowed, or could wipe a value that the server chose
				p.warn(s.At, "The update lacks a required value",
					"is not configured. This API requires it in each update, and it cannot be read back. Set it, or the update may be refused.")
			case !p.Prior.Record.Created: // null is sent, which is known to be right only if Terraform made the object
				p.warn(s.At, "The update lacks a required value",
					"is not configured and cannot be read back, so the update may set it to null. If the imported object has a value, set it to keep it.")
			}
		}
		p.warnOfRequired(s)
	}
}

// IsResentFromState reports whether a step is an unset input that each update requires, and that only
// state still has: a client's secret, say, that the server made up and showed in its reply to create.
func (s *Step) IsResentFromState() bool {
	node, kept := s.At.Node, s.Prior.Value
	if !node.Resend || node.Returned != api.Once || s.Source != Server || s.Lineage != Existing {
		return false
	}
	// An empty text or a mask in state is not the secret.
	return kept.IsScalar() && !same.IsBlank(s.At, kept) && !same.LooksLikeMask(node, kept)
}

// updateTakes reports whether a step is an input that the resource's update would
// hold, and whose value on the server is to stay. An author who sets `send` has
// said that the server keeps what is left out.
func updateTakes(s, parent *Step) bool {
	node := s.At.Node
	// An array's elements are sent whole, with the values that only create or an own call can change.
	inOtherRequest := (s.CreateOnly || hasOwnCall(node)) && !s.At.IsInArray()
	isToStay := s.Role == api.Input && s.Lineage == Existing && s.Source != Cleared
	isWriteOnly := node.WriteOnly || parent.IsSetByWriteOnlyForm(s)
	return isToStay && !inOtherRequest && !isWriteOnly && node.IsInBody() && node.Send == api.AsNeeded
}

// secretsLeftOutOfPatch is secretsLeftOut for a PATCH, which replaces each top-level
// field that it holds. It withholds an unchanged field rather than lose a secret in it.
func (p *Plan) secretsLeftOutOfPatch() (lost []*shape.Place) {
	for _, s := range p.Root.Parts() {
		needed := s.Changed || s.At.Node.Resend
		if !updateTakes(s, p.Root) || !needed && !s.IsOurs() {
			continue // the PATCH does not hold this field
		}
		within := p.secretsLeftOut(s)
		if s.withheld = !needed && len(within) > 0; !s.withheld {
			// A field that is itself an unchanged secret is left out as a whole, so the server keeps it.
			lost = append(lost, slices.DeleteFunc(within, func(at *shape.Place) bool { return at == s.At && !s.Changed })...)
		}
	}
	return lost
}

// secretsLeftOutOfArrays is secretsLeftOut for a body that holds only changes. Even that replaces an array as a whole.
func (p *Plan) secretsLeftOutOfArrays(object *Step) (lost []*shape.Place) {
	for _, s := range object.Parts() {
		switch node := s.At.Node; {
		case !s.Changed || !updateTakes(s, object):
		case node.IsSequence() || node.Key != "": // a map with a Key is an array in the API
			lost = append(lost, p.secretsLeftOut(s)...)
		case s.HasParts():
			lost = append(lost, p.secretsLeftOutOfArrays(s)...)
		default:
			// A map or a JSON attribute is patched key by key, so it loses only the secrets
			// in its arrays. JSON text is one string to the API, and is replaced as a whole.
			isPatchedByKey := node.JSON || node.Kind != shape.String
			lost = append(lost, slices.DeleteFunc(p.secretsLeftOut(s), func(at *shape.Place) bool { return isPatchedByKey && !at.IsInArray() })...)
		}
	}
	return lost
}

// secretsLeftOut returns the places of the server's secrets that a request lacks if it holds a step's whole
// value. The request cannot hold them, since reads show only masks, and the server may then drop them.
func (p *Plan) secretsLeftOut(s *Step) (lost []*shape.Place) {
	s = cmp.Or(s.AsConfigured, s) // where the plan shows the prior collection, the request still holds the configured one
	if s.Prior.Value.IsNull() && s.IsOurs() {
		return nil // the value is new
	}
	if !s.HasParts() {
		return p.secretsIn(s)
	}
	lost = p.maskedExtras(s.At, s.Value, s.Prior.Value)
	for _, part := range s.Parts() {
		// warnOfRequired speaks of an unset secret that each update requires.
		hasOwnWarning := part.At.Node.Resend && part.At.Node.Sensitive && !part.IsOurs()
		if updateTakes(part, s) && !hasOwnWarning {
			lost = append(lost, p.secretsLeftOut(part)...)
		}
	}
	return lost
}

// secretsIn is secretsLeftOut for a value that is planned as a whole. One that is ours loses only the masks that came
// into it from state, and the masked fields that state lacks. Any other is copied from a read, and loses every secret.
func (p *Plan) secretsIn(s *Step) (lost []*shape.Place) {
	if !s.IsOurs() && p.mayHoldSecret(s.At, s.Value) {
		return []*shape.Place{s.At}
	}
	s.At.Walk(s.Value, func(at *shape.Place, v value.Value) {
		if s.IsOurs() && p.IsServersMask(s, at, v) || !s.IsOurs() && same.IsMask(at, v) {
			lost = append(lost, at)
		}
		lost = append(lost, p.maskedExtras(at, v, s.Prior.Value)...)
		for _, child := range at.Node.Children {
			if s.IsOurs() || child.IsOutput() || !child.IsInBody() {
				continue
			}
			// Walk passes over null, which is what state may have for a secret. A
			// mask in a pair is the value in {"name": "Authorization", "value": "****"}.
			inner, field := at.Attribute(child), v.Field(child.Name)
			if p.mayHoldSecret(inner, field) || at.IsInArray() && same.IsMaskInPair(child, v, field) {
				lost = append(lost, inner)
			}
		}
	})
	return lost
}

// mayHoldSecret reports whether the server may have a value for a sensitive attribute that is not
// configured. It may if the object was imported, or if a read has shown a value or a mask for it.
func (p *Plan) mayHoldSecret(at *shape.Place, planned value.Value) bool {
	isOutermostSecret := at.Node.Sensitive && !at.Parent.Node.Sensitive // one warning is enough for all that is in it
	if !isOutermostSecret || at.Node.WriteOnly {
		return false
	}
	return !p.Prior.Record.Created || !planned.IsEmpty() || slices.Contains(p.Facts.MaskedFields(at.Parent), at.Node.Wire)
}

// maskedExtras returns the places of the masked fields of an object or a map that state does not show, such as those
// that the spec does not list. MaskedFields has the fields that the last read masked, by the API's (Wire) names.
// For a sensitive map it has digests of the keys, so FieldName puts each key in that form.
func (p *Plan) maskedExtras(at *shape.Place, planned, prior value.Value) (places []*shape.Place) {
	if planned.Kind() != value.KindMap {
		return nil
	}
	inState := map[string]bool{}
	for _, key := range slices.Concat(planned.Keys(), at.Node.ParseIfJSON(prior).Keys()) {
		inState[p.Facts.FieldName(at, key)] = true
	}
	for _, name := range slices.Sorted(slices.Values(p.Facts.MaskedFields(at))) {
		if at.Node.Kind == shape.Object && !at.Node.KnowsField(name) {
			places = append(places, at.UnlistedField(name))
		} else if at.Node.Kind != shape.Object && !inState[name] {
			places = append(places, at.Entry(name))
		}
	}
	return places
}
