package model

import (
	"reflect"

	"github.com/providergen/providergen/templates/runtime/api"
)

// Table returns the runtime's table for the block whose root is a: an entry for
// each attribute that has traits, parents first.
func (a *Attribute) Table() []api.Attribute {
	var entries []api.Attribute
	a.Walk(func(path string, a *Attribute) {
		if entry := a.Traits; !reflect.ValueOf(entry).IsZero() {
			entry.Path = path
			entries = append(entries, entry)
		}
		for _, extra := range a.Extras {
			if path != "" {
				extra.Path = path + "." + extra.Path
			}
			entries = append(entries, extra)
		}
	})
	return entries
}
