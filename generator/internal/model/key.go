package model

import (
	"cmp"

	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// KeyAmong returns the input that plainly names an element of a list by one of the words, or "". A required
// one is preferred, since an element that leaves its key unset cannot be recognized by it.
func (a *Attribute) KeyAmong(words []string) string {
	best, noun := "", naming.Singular(a.Name)
	for _, word := range words {
		for _, key := range a.Element.Attributes {
			name := naming.Snake(key.WireName())
			isPlain := (key.Kind == String || key.Kind == Int64) && !key.Traits.JSON && !key.Sensitive && key.Traits.Returned == api.Always
			switch {
			case name != word && name != noun+"_"+word, !isPlain:
			case key.Mode == Required:
				return key.Name
			case key.Mode != Computed:
				best = cmp.Or(best, key.Name)
			}
		}
	}
	return best
}
