package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// withoutSecondReadings drops each element of a list whose create another candidate has, with a path for the object.
func withoutSecondReadings(candidates []*candidate) []*candidate {
	used := map[string]bool{}
	for _, c := range candidates {
		for _, create := range c.creates {
			key := create.Method() + parseRoute(create.Path()).String()
			used[key] = used[key] || c.match == ""
		}
	}
	return slices.DeleteFunc(candidates, func(c *candidate) bool {
		return c.match != "" && used[c.creates[0].Method()+parseRoute(c.creates[0].Path()).String()]
	})
}

// elementOfList finds an object that is written to its collection and has no path of its own,
// as with PUT /secrets, which takes one secret with its name. Only a query can delete it.
func (x *index) elementOfList(r route) *candidate {
	list, write := x.call(r, get), x.call(r, put, post)
	if list == "" || write == "" || x.hasItems(r) || !x.mayCreate(write) {
		return nil
	}
	if x.call(r, remove) != "" {
		return x.elementByQuery(r, list, write)
	}
	element, body := x.element(list), x.taken(write)
	if !mostlyIn(body, element) || !x.returns(write, element) {
		return nil
	}
	c := &candidate{creates: []config.Call{write}, list: list, match: firstProperty(element, convention.IDs...)}
	if key := firstProperty(body, convention.NaturalKeys...); write.Method() == put && element.Property(key).IsScalar() {
		c.match, c.updates = key, c.creates
		c = c.adjusted(func(entry *config.Resource) {
			entry.Create.Upsert = new(true)
			entry.Override(key, func(a *config.Attribute) { a.OnChange = config.OnChangeReplace })
		})
	}
	if c.match == "" {
		return nil
	}
	return c
}

// elementByQuery finds an element that POST adds and that DELETE removes by its one required query parameter, as in DELETE /bans?ip=.
func (x *index) elementByQuery(r route, list, write config.Call) *candidate {
	c := &candidate{creates: []config.Call{write}, list: list, updates: x.each(r, patch), delete: x.call(r, remove)}
	keys := slices.DeleteFunc(slices.Clone(x.operation(c.delete).Parameters), func(p *spec.Parameter) bool { return p.In != spec.InQuery || !p.Required })
	if len(keys) != 1 || write.Method() != post || !x.takesNothing(c.delete) || !mostlyIn(x.taken(write), x.element(list)) {
		return nil
	}
	c.match, c.queryID = keys[0].Name, keys[0].Name
	takesKey := func(call config.Call) bool { return x.operation(call).Parameter(spec.InQuery, c.queryID) != nil }
	// A PATCH without the key may change every element.
	if takesKey(list) || !x.picksOneElement(c.queryID, list, write) || len(c.updates) > 0 && !takesKey(c.updates[0]) {
		return nil
	}
	return c
}

// picksOneElement reports whether no two elements of a list can share a field: it is their id, or they have none and it is all that
// their create requires. A delete by any other field, as in DELETE /rules?type=, may remove elements that Terraform does not manage.
func (x *index) picksOneElement(wire string, list, create config.Call) bool {
	element, name := x.element(list), naming.Snake(wire)
	if id := wireOf(element, convention.IDs.With(noun(parseRoute(list.Path()))+"_id")...); id != "" {
		return wire == id
	}
	isShared := convention.IsScope(name) || convention.AnyFields.Has(name) && !convention.NaturalKeys.Has(name)
	return element.Property(wire).IsScalar() && slices.Equal(required(x.taken(create)), []string{wire}) && !isShared
}
