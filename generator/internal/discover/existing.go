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
