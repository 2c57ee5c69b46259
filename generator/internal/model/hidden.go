package model

import "github.com/providergen/providergen/templates/runtime/api"

// NeedsNull reports whether some request must hold the attribute's field, if only as null.
func (a *Attribute) NeedsNull() bool { return a.Traits.NullInCreate || a.Traits.NullInUpdate }

// CanSendHidden reports whether requests can still hold a field of the object that NeedsNull, once it is no attribute.
// Create then sends null, and an update what the server has. That fails where only some variants
// take the field, and where reads do not show its value as an update would have to send it.
func (a *Attribute) CanSendHidden(field *Attribute) bool {
	isReadAsSent := true
	field.Walk(func(_ string, inner *Attribute) {
		t := inner.Traits
		isReadAsSent = isReadAsSent && !inner.Sensitive && t.Returned == api.Always && t.Read == "" && t.Ref == nil
	})
	return a.Traits.Variants == nil && (isReadAsSent || !field.Traits.NullInUpdate)
}
