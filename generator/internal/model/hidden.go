package model

import "github.com/providergen/providergen/templates/runtime/api"

// IsAlwaysNeeded reports whether some request must hold an input's field even while users do not set it.
// That is so where it is required and may be null, and where only the update requires it.
func (a *Attribute) IsAlwaysNeeded() bool {
	return a.Traits.NullInCreate || a.Traits.NullInUpdate || a.Traits.Resend && a.Mode != Computed
}

// CanSendHidden reports whether requests can still hold a field of the object that IsAlwaysNeeded, once it is no attribute.
// Create then sends null, and an update what the server has. That fails where a null could go to
// a variant that lacks the field, and where reads do not show its value as an update would have to send it.
func (a *Attribute) CanSendHidden(field *Attribute) bool {
	t, isReadAsSent := field.Traits, field.all((*Attribute).isReadAsSent)
	return (a.Traits.Variants == nil || !t.NullInCreate && !t.NullInUpdate) && (isReadAsSent || !t.NullInUpdate && !t.Resend)
}

// IsSentAsRead reports whether the resource's update takes all of a field, just as a read shows it.
func (a *Attribute) IsSentAsRead() bool {
	return a.all(func(inner *Attribute) bool {
		t := inner.Traits
		return inner.isReadAsSent() && inner.IsSent() && t.OnChange == api.Update && t.UpdatedBy == "" && t.Send == api.AsNeeded && t.Wire != api.Rest
	})
}

func (a *Attribute) isReadAsSent() bool {
	return !a.Sensitive && a.Traits.Returned == api.Always && a.Traits.Read == "" && a.Traits.Ref == nil
}

// all reports whether something holds for an attribute and for each inside it.
func (a *Attribute) all(holds func(*Attribute) bool) bool {
	result := true
	a.Walk(func(_ string, inner *Attribute) { result = result && holds(inner) })
	return result
}
