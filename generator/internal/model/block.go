package model

import "github.com/providergen/providergen/templates/runtime/api"

// IsBlock reports whether users write the attribute as a block. An output with the trait Block only has a block's type.
func (a *Attribute) IsBlock() bool { return a.Traits.Block != api.NoBlock && a.Mode != Computed }

// StoredKind returns the kind of value that Terraform holds, which for a block may not be the attribute's own.
func (a *Attribute) StoredKind() Kind {
	switch a.Traits.Block {
	case api.ListBlock:
		return List
	case api.SetBlock:
		return Set
	default:
		return a.Kind
	}
}

// DescribeBlock says in words what the trait Block makes of the attribute.
func (a *Attribute) DescribeBlock() string {
	words := "a " + string(a.StoredKind())
	switch {
	case a.Traits.Block == api.SingleBlock && a.IsBlock():
		return "a single block"
	case a.Traits.Block == api.SingleBlock:
		return "an object"
	case a.IsBlock():
		words += " block"
	}
	if a.Traits.OneElement {
		words += " of at most one element"
	}
	return words
}
