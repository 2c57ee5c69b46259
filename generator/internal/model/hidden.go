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
	isReadAsSent := true
	field.Walk(func(_ string, inner *Attribute) {
		t := inner.Traits
		isReadAsSent = isReadAsSent && !inner.Sensitive && t.Returned == api.Always && t.Read == "" && t.Ref == nil
	})
	t := field.Traits
	return (a.Traits.Variants == nil || !t.NullInCreate && !t.NullInUpdate) && (isReadAsSent || !t.NullInUpdate && !t.Resend)
}
