package discover

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// pathAliases returns the aliases of the calls' path parameters, as an identity.
func pathAliases(schema foreignSchema, calls ...string) map[string]string {
	identity := map[string]string{}
	for _, name := range api.Placeholders(strings.Join(calls, " ")) {
		if alias, ok := schema.Attributes.Aliases[name]; ok {
			identity[name] = naming.TopLevel(alias)
		}
	}
	return identity
}

// convertSchema turns a foreign schema's options into overrides. It keeps each
// one with which the block still works, and notes the others.
func (p *proposer) convertSchema(block *config.Block, schema foreignSchema, root *model.Attribute, works func() error) {
	convert := func(what, foreign string, set func(*config.Attribute)) {
		before := block.Attributes
		path, err := terraformPath(root, foreign)
		if err == nil {
			block.Override(path, set)
			err = works()
		}
		if err != nil {
			block.Attributes = before
			p.note(block.Name, "dropped the %s of %s: %s", what, foreign, Reason(err))
		}
	}
	for _, foreign := range schema.Ignores {
		convert("ignore", foreign, func(a *config.Attribute) { a.Mode = config.ModeIgnore })
	}
	aliases, overrides := schema.Attributes.Aliases, schema.Attributes.Overrides
	for _, foreign := range slices.Sorted(maps.Keys(overrides)) {
		convert("description", foreign, func(a *config.Attribute) { a.Description = overrides[foreign].Description })
	}
	for _, foreign := range slices.Sorted(maps.Keys(aliases)) {
		if block.Identity[foreign] == "" {
			convert("alias", foreign, func(a *config.Attribute) { a.Name = naming.TopLevel(aliases[foreign]) })
		}
	}
}

// terraformPath finds the attribute that a foreign path names.
func terraformPath(root *model.Attribute, foreign string) (string, error) {
	var steps []string
	a := root
	for name := range strings.SplitSeq(foreign, ".") {
		for a.Element != nil {
			a, steps = a.Element, append(steps, model.ElementName)
		}
		i := slices.IndexFunc(a.Attributes, func(c *model.Attribute) bool { return c.WireName() == name || c.Name == naming.Snake(name) })
		switch {
		case a.Traits.JSON:
			return "", errors.New("it lies inside a JSON string")
		case i < 0:
			return "", errors.New("no attribute has that path")
		}
		a, steps = a.Attributes[i], append(steps, a.Attributes[i].Name)
	}
	return strings.Join(steps, "."), nil
}
