package discover

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/value"
)

// byType splits a call that does many things, as POST /servers/{id}/actions does with {type: resize}, into one
// write for each type. Where several types share fields, nothing shows which takes which, and the call stays whole too.
func (a action) byType() []action {
	if a.Method != post || len(a.words) != 1 || !convention.ActionSegments.Has(a.words[0]) {
		return []action{a}
	}
	a.makesChild = false // What its GET returns is the record of an action.
	var typed []action
	isVague := false
	members := membersOf(a.request)
	for _, member := range members {
		field, types := typesOf(a.request, member)
		takes := properties(member)
		// What every type takes, such as a region, says where the object is.
		maps.DeleteFunc(takes, func(wire string, _ *spec.Schema) bool {
			return wire == field || len(members) > 1 && !slices.ContainsFunc(members, func(other *spec.Schema) bool { return properties(other)[wire] == nil })
		})
		if len(types) == 0 || len(types) > 1 && len(takes) > 0 {
			isVague = true
			continue
		}
		for _, name := range types {
			one := a
			one.request, one.takes, one.words = member, takes, naming.Words(name)
			one.phrase = verbFirst(one.words)
			one.body = new(value.Null.Set([]string{field}, value.String(name)))
			if !slices.ContainsFunc(typed, one.isSameAs) {
				typed = append(typed, one)
			}
		}
	}
	if isVague {
		return append(typed, a)
	}
	return typed
}

func (a action) isSameAs(other action) bool {
	return a.call == other.call && slices.Equal(a.words, other.words)
}

// membersOf returns the members of a union, or else the schema itself.
func membersOf(s *spec.Schema) []*spec.Schema {
	for _, part := range flat.Parts(s) {
		if members := slices.Concat(part.OneOf, part.AnyOf); len(members) > 0 {
			return members
		}
	}
	return []*spec.Schema{s}
}

// typesOf returns the field that says what a member of a request does, and its values.
func typesOf(request, member *spec.Schema) (field string, types []string) {
	schema := reduced(member)
	field = wireOf(schema, convention.ActionFields...)
	if !schema.Property(field).Is(normal.String) {
		return "", nil
	}
	for _, part := range flat.Parts(request) {
		if d := part.Discriminator; d != nil && d.Property == field {
			types = slices.DeleteFunc(slices.Sorted(maps.Keys(d.Mapping)), func(name string) bool { return d.Mapping[name] != member || name == member.Name })
		}
	}
	if len(types) == 0 {
		for _, name := range schema.Property(field).Enum {
			types = append(types, name.Text())
		}
	}
	return field, types
}
