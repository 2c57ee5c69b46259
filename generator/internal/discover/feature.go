package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
)

// feature finds something that one call without inputs turns on, another turns off, and a GET
// describes: PUT and DELETE on the route, or POST on its /enable and /disable.
func (x *index) feature(r route) *candidate {
	c := &candidate{read: x.call(r, get), delete: x.call(r, remove), creates: x.each(r, put, post), singleton: true, needsNoInputs: true}
	for _, verbs := range convention.OppositeVerbs {
		if verbs.IsSwitch() && len(c.creates) == 0 && x.call(r, patch) == "" {
			c.creates, c.delete = x.each(r.child(verbs.Add), post, put), x.verb(r, verbs.Remove, post, put)
		}
	}
	if c.read == "" || c.delete == "" || len(c.creates) != 1 || x.call(r, patch) != "" || x.hasItems(r) ||
		!returnsOneObject(x.operation(c.read)) || x.selector(r) != "" || x.taken(c.creates[0]).HasProperties() || x.taken(c.delete).HasProperties() {
		return nil
	}
	if x.call(r, put, post) != "" && x.operation(c.creates[0]).RequestRequired {
		return nil // It takes a body that the spec does not describe.
	}
	// Destroy turns it off, so one that is on already must be imported.
	c = c.adjusted(func(entry *config.Resource) { entry.Create.Upsert = new(true) })
	object, _ := x.returned(c.read, nil)
	isSwitch := func(wire string) bool {
		return object.Property(wire).Is(normal.Boolean) && convention.SwitchFields.With(noun(r)).Has(naming.Snake(wire))
	}
	if i := slices.IndexFunc(object.Names(), isSwitch); i >= 0 {
		off := []config.Gone{{If: map[string][]string{object.Names()[i]: {"false"}}}}
		isUndescribed := x.operation(c.creates[0]).RequestRequired
		return c.adjusted(func(entry *config.Resource) {
			entry.Read.Gone = off
			for _, wire := range object.Names() {
				if isUndescribed && !object.Property(wire).ReadOnly {
					// Inference would take what read returns for the fields of that body.
					entry.Override(naming.TopLevel(wire), func(a *config.Attribute) { a.Mode = config.ModeComputed })
				}
			}
		})
	}
	// With no field for it, only a 404 can show that it is off, and that takes an object which is made and deleted.
	if c.delete.Method() != remove || !declaresCreate(x.operation(c.creates[0])) {
		return nil
	}
	return c
}
