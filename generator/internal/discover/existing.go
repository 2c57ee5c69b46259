package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
)

// adoptExisting turns an item that can be updated and not created into the settings of an
// object that exists anyway. Terraform did not make the object, so it never deletes it, and
// leaves alone what the configuration does not mention.
func (x *index) adoptExisting(c *candidate) {
	updates := slices.DeleteFunc(slices.Clone(c.updates), func(call config.Call) bool { return !c.isAt(call) || !x.taken(call).HasProperties() })
	if len(c.creates) > 0 || len(updates) == 0 || !c.route.isItem() || c.read == "" && c.list == "" {
		return
	}
	if c.delete != "" && c.read == "" {
		c.offered = "no operation creates it, and only a list reads it"
	}
	if c.delete != "" {
		c.notes = append(c.notes, "It exists without Terraform, so "+string(c.delete)+" is not called.")
	}
	c.creates, c.updates, c.delete, c.deleteField, c.existsAnyway = updates, updates, "", "", true
	name := lastParameter(string(c.call))
	c.adjust = append(c.adjust, func(entry *config.Resource) { entry.Unset = config.UnsetIgnore })
	if c.read != "" && !convention.GenericParameters.Ends(naming.Snake(name)) && x.taken(updates[0]).Property("name") != nil {
		// Bound to the body's name, {org} would overwrite the organization's display name with its login.
		c.adjust = append(c.adjust, withIdentity(name, naming.TopLevel(name)))
	}
}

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
// as with PUT /secrets, which takes one secret with its name. Nothing deletes it.
func (x *index) elementOfList(r route) *candidate {
	list, write := x.call(r, get), x.call(r, put, post)
	if list == "" || write == "" || x.hasItems(r) || x.call(r, remove) != "" || !x.mayCreate(write) {
		return nil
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
			override(&entry.Block, key, func(a *config.Attribute) { a.OnChange = config.OnChangeReplace })
		})
	}
	if c.match == "" {
		return nil
	}
	return c
}
