package model

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// WirePath returns where a request holds the attribute, from the object that holds it. It is
// [config url] for a flattened one, and empty for one whose fields are that object's own, as a group's are.
func (a *Attribute) WirePath() []string {
	switch {
	case a.Traits.Group || a.Traits.Wire == api.Whole || a.Traits.Wire == api.Rest:
		return nil
	case a.Traits.Flattened:
		return value.SplitPath(a.Traits.Wire)
	}
	return []string{a.WireName()}
}

// ReadPath returns where responses hold an attribute, from the object that holds it. Like [Attribute.WirePath], it is nil for one that has no field of its own.
func (a *Attribute) ReadPath() []string {
	if a.Traits.Read != "" {
		return value.SplitPath(a.Traits.Read)
	}
	return a.WirePath()
}

// Ungrouped returns an object's attributes, with the members of each group in its place.
func (a *Attribute) Ungrouped() (all []*Attribute) {
	for _, child := range a.Attributes {
		if child.Traits.Group {
			all = append(all, child.Ungrouped()...)
		} else {
			all = append(all, child)
		}
	}
	return all
}

// UngroupedField is Field, and also looks into groups.
func (a *Attribute) UngroupedField(wire string) *Attribute {
	return (&Attribute{Attributes: a.Ungrouped()}).Field(wire)
}

// IsSent reports whether requests hold the attribute. A derived one is sent although it is computed.
func (a *Attribute) IsSent() bool { return !a.Traits.Local && (a.Mode != Computed || a.IsDerived()) }

// IsDerived reports whether templates give the attribute's value.
func (a *Attribute) IsDerived() bool { return len(a.Traits.From) > 0 }

// Sources returns the paths of the attributes that a derived one comes from.
func (a *Attribute) Sources() (paths []string) {
	for _, template := range a.Traits.From {
		paths = append(paths, template.Paths()...)
	}
	return paths
}

// Rivals returns the names of an object's attributes that cannot be set together with one of them.
func (a *Attribute) Rivals(name string) (rivals []string) {
	for _, child := range a.Attributes {
		if child.Name == name {
			rivals = slices.Concat(rivals, child.Traits.ConflictsWith, child.Traits.ExactlyOneOf)
		} else if slices.Contains(child.Traits.ExactlyOneOf, name) {
			rivals = append(rivals, child.Traits.ExactlyOneOf...)
		} else if slices.Contains(child.Traits.ConflictsWith, name) {
			rivals = append(rivals, child.Name)
		}
	}
	slices.Sort(rivals)
	return slices.DeleteFunc(slices.Compact(rivals), func(rival string) bool { return rival == name })
}

// IsOneOfSeveral reports whether an object's attribute is among some of which exactly one must be set.
func (a *Attribute) IsOneOfSeveral(name string) bool {
	return slices.ContainsFunc(a.Attributes, func(child *Attribute) bool { return slices.Contains(child.Traits.ExactlyOneOf, name) })
}

// LookupOf returns the lookup that gives an output before each operation. It reports false for any other attribute.
func (r *Resource) LookupOf(path string) (api.Lookup, bool) {
	i := slices.IndexFunc(r.API.Lookups, func(lookup api.Lookup) bool { return lookup.Path == path })
	if i < 0 || !r.Root.Find(path).Traits.Local || r.Root.Find(path).Mode != Computed {
		return api.Lookup{}, false
	}
	return r.API.Lookups[i], true
}

// IsDue reports whether a lookup runs for an object that has some values.
func (r *Resource) IsDue(lookup api.Lookup, values value.Value) bool {
	_, isAlways := r.LookupOf(lookup.Path)
	return lookup.IsDue(values, isAlways)
}

// Addresses reports whether another value at a path would lead to another object: it is a part of the address, or one is derived from it.
func (r *Resource) Addresses(path string) bool {
	return slices.ContainsFunc(r.API.Address(), func(part string) bool {
		a := r.Root.Find(part)
		return part == path || a != nil && slices.Contains(a.Sources(), path)
	})
}
