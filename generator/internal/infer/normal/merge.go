package normal

import (
	"cmp"
	"maps"

	"github.com/providergen/providergen/templates/runtime/api"
)

// maxMembers bounds the members that come of merging two unions.
const maxMembers = 256

// merge returns the schema of the values that satisfy both a and b, as allOf does.
// Where they disagree the more specific one wins, and otherwise b.
func merge(a, b *Schema) *Schema {
	budget := cmp.Or(a.budget, b.budget)
	switch {
	case !budget.spend(a, b):
		return budget.spent()
	case a.Members != nil && b.Members != nil && len(a.Members)*len(b.Members) > maxMembers:
		a = new(*a)
		a.Members = nil
		return merge(a, b)
	case b.Members != nil:
		return distribute(b, a, func(member *Schema) *Schema { return merge(a, member) })
	case a.Members != nil:
		return distribute(a, b, func(member *Schema) *Schema { return merge(member, b) })
	}
	out := withAnnotations(a, b)
	out.Err, out.budget = cmp.Or(a.Err, b.Err), budget
	out.Closed, out.Unique = a.Closed || b.Closed, a.Unique || b.Unique
	out.Rule = mergeRules(a.Rule, b.Rule)
	if a.Rule.Pattern != "" && a.Rule.Pattern != out.Rule.Pattern {
		out.Gaps = joined(out.Gaps, []Gap{{"all but the last pattern of an allOf", OnlyTheAPIChecks}})
	}
	out.required = sortedUnion(a.required, b.required)
	if len(b.Enum) > 0 && (len(a.Enum) == 0 || len(b.Enum) <= len(a.Enum)) {
		out.Enum = b.Enum
	}
	out.IsFallback = a.IsFallback || b.IsFallback
	if b.tags != nil {
		out.tags = b.tags
	}
	mergeShape(out, a, b)
	return out
}

// distribute merges other into each member of a union that is compatible with it:
// allOf [Base, oneOf [Cat, Dog]] becomes oneOf [Base+Cat, Base+Dog].
func distribute(alternatives, other *Schema, mergeWith func(*Schema) *Schema) *Schema {
	var members []*Schema
	for _, member := range alternatives.Members {
		if compatible(member, other) {
			merged := *mergeWith(member)
			merged.Name = member.Name
			members = append(members, &merged)
		}
	}
	if members == nil {
		if other.IsFreeForm() || other.IsScalar() {
			return withAnnotations(alternatives, other)
		}
		return other
	}
	return withAnnotations(withAnnotations(union(members), alternatives), other)
}

// compatible reports whether a value could satisfy both schemas. Any two scalars
// count, because specs often write "type: string" beside a oneOf of a string and
// an integer.
func compatible(a, b *Schema) bool {
	keyed := func(s *Schema) bool { return s.Kind == Object || s.Kind == Map }
	return a.Kind == Any || b.Kind == Any || a.Kind == b.Kind || a.IsScalar() && b.IsScalar() || keyed(a) && keyed(b)
}

// withAnnotations returns a copy of s with the description, default, readOnly and
// other annotations of over. The type and the rules stay those of s.
func withAnnotations(s, over *Schema) *Schema {
	out := *s
	out.Pointer, out.Name = cmp.Or(over.Pointer, s.Pointer), cmp.Or(over.Name, s.Name)
	out.Description, out.Format = cmp.Or(over.Description, s.Description), cmp.Or(over.Format, s.Format)
	out.Media = cmp.Or(over.Media, s.Media)
	out.Deprecated, out.Nullable = s.Deprecated || over.Deprecated, s.Nullable || over.Nullable
	out.ReadOnly, out.WriteOnly = s.ReadOnly || over.ReadOnly, s.WriteOnly || over.WriteOnly
	out.Gaps = joined(s.Gaps, over.Gaps)
	out.Marks, out.OpenEnum = s.Marks.With(over.Marks), s.OpenEnum || over.OpenEnum
	out.Default, out.Example = over.Default.Or(s.Default), over.Example.Or(s.Example)
	if over.Kubernetes.Kind != "" || over.Kubernetes.ListMapKeys != nil {
		out.Kubernetes = over.Kubernetes
	}
	return &out
}

func mergeShape(out, a, b *Schema) {
	switch {
	case a.Kind == b.Kind:
		out.origins = joined(a.origins, b.origins)
		out.Element = mergeChildren(a.Element, b.Element)
		out.Properties = mergeProperties(a.Properties, b.Properties)
	case specificity(b) >= specificity(a):
		out.Kind, out.Element, out.Properties, out.origins = b.Kind, b.Element, b.Properties, b.origins
	}
	if out.Additional = nil; out.Kind == Object && !out.Closed {
		out.Additional = mergeChildren(a.additional(), b.additional())
	}
}

// additional returns the schema of the keys that an object or a map does not list, or nil.
func (s *Schema) additional() *Child {
	if s.Kind == Map {
		return s.Element
	}
	return s.Additional
}

func specificity(s *Schema) int {
	switch {
	case s.Kind == Any:
		return 0
	case s.IsFreeForm():
		return 1
	case s.Kind == Map || s.Kind == Number:
		return 2
	}
	return 3
}

func mergeProperties(a, b map[string]*Child) map[string]*Child {
	if len(a) == 0 {
		return b
	}
	merged := maps.Clone(a)
	for name, child := range b {
		merged[name] = mergeChildren(a[name], child)
	}
	return merged
}

func mergeChildren(a, b *Child) *Child {
	if a == nil || b == nil || a == b {
		return cmp.Or(a, b)
	}
	return &Child{reduce: func() *Schema { return merge(a.Schema(), b.Schema()) }, owners: joined(a.owners, b.owners)}
}

func mergeRules(a, b api.Rule) api.Rule {
	if b.Min != "" {
		a.Min, a.ExclusiveMin = b.Min, b.ExclusiveMin
	}
	if b.Max != "" {
		a.Max, a.ExclusiveMax = b.Max, b.ExclusiveMax
	}
	a.MinLength, a.MaxLength = cmp.Or(b.MinLength, a.MinLength), cmp.Or(b.MaxLength, a.MaxLength)
	a.Pattern = cmp.Or(b.Pattern, a.Pattern)
	return a
}
