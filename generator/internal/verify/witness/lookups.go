package witness

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// errNothingFound means that a call made to address the object, such as a lookup, has shown that it is not there.
var errNothingFound = errors.New("the API has no such object")

// addressed returns an object's values with all that its requests need: those of [Resource.Completed], and what its lookups find.
func (r *Resource) addressed(at value.Value) (value.Value, error) {
	at = r.Completed(at)
	before, found := at, map[string]value.Value{}
	for _, lookup := range r.API.Lookups {
		if !r.IsDue(lookup, at) {
			continue
		}
		key := fmt.Sprint(lookup.By, lookup.Where)
		if found[key].IsNull() {
			var err error
			if found[key], err = r.find(lookup, at); errors.Is(err, errNothingFound) && r.answersAt(before) {
				err = fmt.Errorf("%s finds nothing, but the object still answers at its last address", lookup.By.Call)
			}
			if err != nil {
				return at, fmt.Errorf("looking up %s: %w", lookup.Path, err)
			}
		}
		taken := found[key].At(lookup.Take)
		if !taken.IsScalar() {
			return at, fmt.Errorf("looking up %s: %s holds no value at %q", lookup.Path, lookup.By.Call, lookup.Take)
		}
		at = at.With(lookup.Path, Shown(r.Root.Find(lookup.Path), taken, value.Null))
	}
	return at, nil
}

// answersAt reports whether a read finds an object at the address that an earlier lookup gave.
func (r *Resource) answersAt(at value.Value) bool {
	if !r.API.Read.Exists() || slices.ContainsFunc(r.API.Identity, func(path string) bool { return at.At(path).IsNull() }) {
		return false
	}
	seen, _ := r.readAt(at) // The right to read an object often goes with its parent.
	return seen.Exists()
}

// find returns the object, or the one element of a list, that a lookup asks for.
func (r *Resource) find(lookup api.Lookup, at value.Value) (value.Value, error) {
	reply, err := r.send(request{Operation: lookup.By, at: at})
	switch {
	case err != nil:
		return value.Null, err
	case saysGone(lookup.By, reply):
		return value.Null, fmt.Errorf("%s: %w", lookup.By.Call, errNothingFound)
	case !reply.OK():
		return value.Null, &Refused{lookup.By.Call, reply}
	case len(lookup.Where) == 0:
		return Unwrapped(lookup.By, reply.Body), nil
	}
	items, err := r.pages(lookup.By, reply, at)
	items = slices.DeleteFunc(value.List(items...).Each(func(item value.Value) value.Value { return flattened(lookup.By, item) }).Items(), func(item value.Value) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(lookup.Where)), func(field string) bool {
			return item.At(field).Text() != lookup.Where[field].Fill(func(path string) string { return at.At(path).Text() })
		})
	})
	switch {
	case len(items) == 1:
		return items[0], nil
	case len(items) > 1:
		return value.Null, fmt.Errorf("%s: %d elements fit", lookup.By.Call, len(items))
	case err != nil:
		return value.Null, err
	}
	return value.Null, fmt.Errorf("%s: %w", lookup.By.Call, errNothingFound)
}
