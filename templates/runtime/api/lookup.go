package api

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Lookup finds the value of an attribute by a call. For a Local output, it runs before each operation,
// since the value may have changed: a repository's name, say, that is found by its id. For any other
// attribute, it runs only while state lacks the value, as after an import by another id.
type Lookup struct {
	Path string
	By   Operation
	// Where is set if the response holds an array. It gives a template for each wire path that picks the element.
	Where map[string]TextTemplate
	// Take is the wire path of the value, in the object or the element.
	Take string
}

// Arguments returns the paths of the attributes without which the lookup cannot run.
func (l Lookup) Arguments() []string {
	paths := l.By.AllArguments()
	for _, template := range l.Where {
		paths = append(paths, template.Paths()...)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// IsDue reports whether the lookup runs for an object that has some values: its value is wanted, and its
// arguments are there. The value is wanted while it is null, and always if only the lookup gives it.
func (l Lookup) IsDue(values value.Value, isAlwaysWanted bool) bool {
	isLacking := func(path string) bool { return !values.At(path).IsScalar() }
	return (isAlwaysWanted || values.At(l.Path).IsNull()) && !slices.ContainsFunc(l.Arguments(), isLacking)
}
