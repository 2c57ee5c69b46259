package validate

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// fileErrors checks that each file has at most one source, and that one which is required, or whose hash is set, has one.
func fileErrors(node *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	for _, child := range node.Children {
		if child.File == nil {
			continue
		}
		set := slices.DeleteFunc(child.File.Names(), func(name string) bool { return config.Field(name).IsNull() })
		given := slices.DeleteFunc(slices.Clone(set), func(name string) bool { return !isGiven(config.Field(name)) })
		switch {
		case len(set) == 0 && (child.Needed || isGiven(config.Field(child.Name))):
			found = append(found, shape.Notice{Path: at, Summary: "Missing required argument",
				Detail: fmt.Sprintf("One of %s, %s and %s is required.", child.File.Path, child.File.Content, child.File.Base64)})
		case len(given) > 1:
			found = append(found, shape.Notice{Path: at.Attribute(given[1]), Summary: "Conflicting arguments",
				Detail: fmt.Sprintf("%s and %s give the same file. Set only one.", given[0], given[1])})
		}
	}
	return found
}
