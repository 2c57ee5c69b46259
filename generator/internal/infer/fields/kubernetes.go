package fields

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
)

// FollowsKubernetes reports whether an object's metadata is about the object itself.
// Other APIs use that name for the user's own data, or for facts about one response.
func (o *Object) FollowsKubernetes() bool {
	lacks := func(wire string) bool {
		return o.Bodies.Main().Property(wire) == nil && o.Bodies[ReadResponse].Property(wire) == nil
	}
	return !slices.ContainsFunc(convention.Kubernetes.TypeFields, lacks) || o.Find(convention.Kubernetes.Version) != nil
}
