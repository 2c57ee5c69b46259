package generator

import (
	"fmt"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
)

// printedSecrets returns one warning for all the secrets that plans print for want of an opt-in, or none.
func printedSecrets(provider *model.Provider) []string {
	var paths []string
	var collect func(path string, a *model.Attribute)
	collect = func(path string, a *model.Attribute) {
		switch {
		case a.Sensitive:
		case a.IsPrintedSecret:
			paths = append(paths, path)
		case a.Element != nil:
			collect(path+"."+model.ElementName, a.Element)
		default:
			for _, child := range a.Attributes {
				collect(path+"."+child.Name, child)
			}
		}
	}
	for _, block := range provider.Blocks() {
		collect(block.Name, block.Root)
	}
	if len(paths) == 0 {
		return nil
	}
	which := paths[0]
	if len(paths) > 1 {
		which += fmt.Sprintf(" and %d more", len(paths)-1)
	}
	return []string{fmt.Sprintf("plans print what looks like a secret: %s. To hide it, add %s to opt_in; providergen diff lists what that changes", which, config.ContextualSecrets)}
}
