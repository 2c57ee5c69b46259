package evolve

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
)

// clone copies a provider's blocks and their trees of attributes, so that this
// package can change the copy and leave the result of inference as it was. Slices and
// maps inside an attribute or an operation are shared: replace them, never edit them.
func clone(p *model.Provider) *model.Provider {
	copied := *p
	copied.Resources = cloneAll(p.Resources, func(r *model.Resource) { r.Root = cloneAttribute(r.Root) })
	copied.DataSources = cloneAll(p.DataSources, func(d *model.DataSource) { d.Root = cloneAttribute(d.Root) })
	copied.Ephemerals = cloneAll(p.Ephemerals, func(e *model.Ephemeral) { e.Root = cloneAttribute(e.Root) })
	copied.Actions = cloneAll(p.Actions, func(a *model.Action) { a.Root = cloneAttribute(a.Root) })
	return &copied
}

func cloneAttribute(a *model.Attribute) *model.Attribute {
	if a == nil {
		return nil
	}
	copied := *a
	copied.Reasons, copied.Element = slices.Clip(a.Reasons), cloneAttribute(a.Element)
	copied.Attributes = slices.Clone(a.Attributes)
	for i, child := range a.Attributes {
		copied.Attributes[i] = cloneAttribute(child)
	}
	return &copied
}

// cloneAll makes a shallow copy of each item, and lets deepen finish it.
func cloneAll[T any](items []*T, deepen func(*T)) []*T {
	copies := make([]*T, len(items))
	for i, item := range items {
		copies[i] = new(*item)
		deepen(copies[i])
	}
	return copies
}
