package checks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// childPath returns the path of an object's attribute. The path of the resource itself is empty.
func childPath(object, name string) string { return strings.TrimPrefix(object+"."+name, ".") }

// isWithin reports whether a path is outer, or leads into it.
func isWithin(path, outer string) bool { return strings.HasPrefix(path+".", outer+".") }

// overlap reports whether either path is within the other.
func overlap(a, b string) bool { return isWithin(a, b) || isWithin(b, a) }

func isScalar(a *model.Attribute) bool { return a.Kind != model.Object && a.Element == nil }

// paths lists those of the attributes at any depth.
func paths(root *model.Attribute, onlyInputs bool) (all []string) {
	root.Walk(func(path string, a *model.Attribute) {
		if path != "" && (!onlyInputs || a.Mode != model.Computed) {
			all = append(all, path)
		}
	})
	return all
}

// find returns the attribute at a path that may hold the keys of maps, or nil. A path into a sensitive one ends there.
func find(a *model.Attribute, path string) *model.Attribute {
	for _, step := range value.SplitPath(path) {
		if a != nil && !a.Sensitive && !a.WriteOnly {
			a = cmp.Or(a.Element, a.Child(step))
		}
	}
	return a
}

// contains reports whether an attribute, or any inside it, passes a test.
func contains(a *model.Attribute, test func(*model.Attribute) bool) (found bool) {
	a.Walk(func(_ string, inner *model.Attribute) { found = found || test(inner) })
	return found
}

func isNested(a *model.Attribute) bool {
	return contains(a, func(inner *model.Attribute) bool { return inner.Kind == model.Object })
}

// isVisible reports whether a read shows the value itself, and not a mask of it.
func isVisible(a *model.Attribute) bool {
	return !contains(a, func(inner *model.Attribute) bool {
		return inner.Mode != model.Computed && (!isReturned(inner) || inner.Sensitive || hasUnreturnedKey(inner))
	})
}

func isReturned(a *model.Attribute) bool {
	return a.Traits.Returned != api.Never && a.Traits.Returned != api.Once && !a.WriteOnly && witness.IsRead(a)
}

// hasUnreturnedKey reports whether reads lack some key of a map or of a JSON string, or hold it in another form.
func hasUnreturnedKey(a *model.Attribute) bool {
	return a.Kind != model.Object && slices.ContainsFunc(a.Extras, func(key api.Attribute) bool { return key.Returned != api.Always })
}
