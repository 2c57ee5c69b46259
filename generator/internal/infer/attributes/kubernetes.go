package attributes

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
)

// followsKubernetes reports whether an object's metadata is about the object itself.
// Other APIs use that name for the user's own data, or for facts about one response.
func followsKubernetes(object *fields.Object) bool {
	lacks := func(wire string) bool {
		return object.Bodies.Main().Property(wire) == nil && object.Bodies[fields.ReadResponse].Property(wire) == nil
	}
	return !slices.ContainsFunc(convention.Kubernetes.TypeFields, lacks) || object.Find(convention.Kubernetes.Version) != nil
}
