package normal

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// union returns the schema of the values that satisfy any of the alternatives.
func union(alternatives []*Schema) *Schema {
	if len(alternatives) == 1 {
		return alternatives[0]
	}
	budget := alternatives[0].budget
	var members []*Schema
	seen := map[*Schema]bool{}
	for _, alternative := range alternatives {
		added := alternative.Members
		if added == nil {
			added = []*Schema{alternative}
		} else if len(members) >= maxMembers {
			flat := *alternative
			flat.Members, added = nil, []*Schema{&flat}
		}
		if !budget.spend(added...) {
			return budget.spent()
		}
		for _, member := range added {
			if !seen[member] {
				seen[member], members = true, append(members, member)
			}
		}
	}
	members, clearable := withoutBlank(members)
	out := shapeOf(members)
	describe(out, alternatives)
	out.Nullable = out.Nullable || clearable
	if out.Rule.Pattern == "" && len(members) > 1 && every(members, func(s *Schema) bool { return s.Rule.Pattern != "" }) {
		out.Gaps = joined(out.Gaps, []Gap{{"the patterns of a union's members", OnlyTheAPIChecks}})
	}
	return out
}

// withoutBlank drops a member that allows only "". An API that takes forms has no
// null, so it describes a field that can be cleared as anyOf [integer, ""]. That
// is a nullable integer, and not a union.
func withoutBlank(members []*Schema) (kept []*Schema, clearable bool) {
	isBlank := func(s *Schema) bool { return len(s.Enum) == 1 && s.Enum[0].Equal(value.String("")) }
	if some(members, isBlank) && some(members, func(s *Schema) bool { return s.Kind != String && !isBlank(s) }) {
		return slices.DeleteFunc(members, isBlank), true
	}
	return members, false
}

func shapeOf(members []*Schema) *Schema {
	if len(members) == 1 {
		return new(*members[0])
	}
	first := members[0]
	out := &Schema{Members: members, Rule: first.Rule, required: slices.Clone(first.required), budget: first.budget, Kubernetes: first.Kubernetes}
	out.Closed = every(members, func(s *Schema) bool { return s.Closed })
	out.Unique = every(members, func(s *Schema) bool { return s.Unique })
	out.declaring = map[string][]*Schema{}
	for _, member := range members {
		for name := range member.Properties {
			out.declaring[name] = append(out.declaring[name], member)
		}
		out.Err = cmp.Or(out.Err, member.Err)
		out.Rule = commonRule(out.Rule, member.Rule)
		out.required = slices.DeleteFunc(out.required, func(name string) bool { return !member.Requires(name) })
		out.origins = append(out.origins, member.origins...)
	}
	out.origins = distinct(out.origins)
	out.Kind, out.Enum = commonKind(members), allValues(members)
	switch out.Kind {
	case Array, Map:
		elements := make([]*Child, len(members))
		for i, member := range members {
			elements[i] = member.Element
		}
		out.Element = uniteChildren(elements)
	case Object:
		out.Properties = uniteProperties(members)
		var additional []*Child
		for _, member := range members {
			if member.Additional != nil {
				additional = append(additional, member.Additional)
			}
		}
		if additional != nil {
			out.Additional = uniteChildren(additional)
		}
	}
	return out
}

// describe sets on a union the annotations, such as readOnly, that its alternatives agree on.
func describe(out *Schema, alternatives []*Schema) {
	first := alternatives[0]
	out.Pointer, out.Example = first.Pointer, first.Example
	out.Nullable = some(alternatives, func(s *Schema) bool { return s.Nullable })
	out.Marks, out.OpenEnum = commonMarks(alternatives), some(alternatives, func(s *Schema) bool { return s.OpenEnum })
	out.Deprecated = every(alternatives, func(s *Schema) bool { return s.Deprecated })
	out.ReadOnly = every(alternatives, func(s *Schema) bool { return s.ReadOnly })
	out.WriteOnly = every(alternatives, func(s *Schema) bool { return s.WriteOnly })
	if every(alternatives, func(s *Schema) bool { return s.Format == first.Format }) {
		out.Format = first.Format
	}
	if every(alternatives, func(s *Schema) bool { return s.Default.Equal(first.Default) }) {
		out.Default = first.Default
	}
	for _, alternative := range alternatives {
		out.Description, out.Gaps = cmp.Or(out.Description, alternative.Description), joined(out.Gaps, alternative.Gaps)
	}
}

func commonKind(members []*Schema) Kind {
	switch {
	case every(members, func(s *Schema) bool { return s.Kind == members[0].Kind }):
		return members[0].Kind
	case every(members, func(s *Schema) bool { return s.Kind == Integer || s.Kind == Number }):
		return Number
	case every(members, (*Schema).IsScalar):
		return Scalar
	}
	return Any
}

func allValues(members []*Schema) []value.Value {
	var values []value.Value
	seen := map[string]bool{}
	for _, member := range members {
		if len(member.Enum) == 0 {
			return nil
		}
		for _, v := range member.Enum {
			if !seen[v.String()] {
				seen[v.String()] = true
				values = append(values, v)
			}
		}
	}
	return values
}

func commonRule(a, b api.Rule) api.Rule {
	if a.Min != b.Min || a.ExclusiveMin != b.ExclusiveMin {
		a.Min, a.ExclusiveMin = "", false
	}
	if a.Max != b.Max || a.ExclusiveMax != b.ExclusiveMax {
		a.Max, a.ExclusiveMax = "", false
	}
	if a.Pattern != b.Pattern {
		a.Pattern = ""
	}
	a.MinLength = min(a.MinLength, b.MinLength)
	if a.MaxLength != b.MaxLength {
		a.MaxLength = 0
	}
	return a
}

func uniteProperties(members []*Schema) map[string]*Child {
	byName := map[string][]*Child{}
	for _, member := range members {
		for name, child := range member.Properties {
			byName[name] = append(byName[name], child)
		}
	}
	united := make(map[string]*Child, len(byName))
	for name, children := range byName {
		if len(children) > 1 {
			children = distinct(children)
		}
		united[name] = uniteChildren(children)
	}
	return united
}

func uniteChildren(children []*Child) *Child {
	if len(children) == 1 {
		return children[0]
	}
	united := &Child{reduce: func() *Schema {
		var schemas []*Schema
		for _, child := range children {
			schemas = append(schemas, child.Schema())
		}
		return union(withSharedType(distinct(schemas)))
	}}
	for _, child := range children {
		united.owners = append(united.owners, child.owners...)
	}
	united.owners = distinct(united.owners)
	return united
}

// withSharedType takes the schemas that one property has in the members of a
// union. If some have no type and the rest agree on a scalar type, all get that
// type. Otherwise one forgotten "type: string" would make the attribute JSON.
func withSharedType(schemas []*Schema) []*Schema {
	isUntyped := func(s *Schema) bool { return s.Kind == Any && s.Members == nil && s.Err == nil }
	typed := slices.DeleteFunc(slices.Clone(schemas), isUntyped)
	if len(typed) == 0 || !typed[0].IsScalar() || typed[0].Kind == Scalar || commonKind(typed) != typed[0].Kind {
		return schemas
	}
	for i, s := range schemas {
		if isUntyped(s) {
			schemas[i] = new(*s)
			schemas[i].Kind = typed[0].Kind
		}
	}
	return schemas
}

// Only returns the union s with just the members that pass the test. It returns
// s itself when none or all of them do.
func (s *Schema) Only(test func(*Schema) bool) *Schema {
	if s == nil || !some(s.Members, test) || every(s.Members, test) {
		return s
	}
	kept := slices.DeleteFunc(slices.Clone(s.Members), func(member *Schema) bool { return !test(member) })
	return withAnnotations(union(kept), s)
}

// MembersWith returns the members of a union that have a property. A nil s has none.
func (s *Schema) MembersWith(property string) []*Schema {
	if s == nil || s.Members == nil {
		return nil
	}
	return s.declaring[property]
}

// Admits reports whether s, or a member of it, is of one of the kinds.
func (s *Schema) Admits(kinds ...Kind) bool {
	is := func(s *Schema) bool { return slices.Contains(kinds, s.Kind) }
	return is(s) || some(s.Members, is)
}

// Tags returns the values of a property that select this member of a union, by
// the union's discriminator.
func (s *Schema) Tags(property string) []string { return s.tags[property] }

func some(schemas []*Schema, test func(*Schema) bool) bool { return slices.ContainsFunc(schemas, test) }

func every(schemas []*Schema, test func(*Schema) bool) bool {
	return !some(schemas, func(s *Schema) bool { return !test(s) })
}
