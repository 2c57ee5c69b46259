package fields

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
)

// IsReference reports whether an input is a scalar in requests and an object in responses.
func IsReference(scalar, object *normal.Schema) bool {
	return scalar.IsScalar() && object.HasProperties()
}

// ReferenceFields returns the object's fields that such a scalar may be, the likeliest
// first: the id for a number or for an input named like an id, and else the name.
// It is nil if no field plainly fits, since an update may send the first one back.
func ReferenceFields(name string, scalar, object *normal.Schema) []string {
	if !IsReference(scalar, object) {
		return nil
	}
	isNumeric := !scalar.Admits(normal.String)
	fitting := slices.DeleteFunc(object.Names(), func(wire string) bool {
		field := object.Property(wire)
		return !field.IsScalar() || isNumeric && !field.Admits(normal.Integer, normal.Number, scalar.Kind)
	})
	usual := convention.ReferenceNames.With(convention.ReferenceIDs...)
	if isNumeric || strings.HasSuffix(naming.Singular(name), "_id") {
		usual = convention.ReferenceIDs.With(convention.ReferenceNames...)
	}
	if found := slices.DeleteFunc(usual, func(word string) bool { return !slices.Contains(fitting, word) }); len(found) > 0 {
		return found
	}
	// The input team may be the object's team_id, its Number, or a field that is also named team.
	noun := strings.TrimSuffix(naming.Singular(name[strings.LastIndexByte(name, '.')+1:]), "_id")
	var found []string
	for _, word := range convention.OtherReferenceFields.With(noun) {
		for _, wire := range fitting {
			if snake := naming.Snake(wire); (snake == word || snake == noun+"_"+word) && !slices.Contains(found, wire) {
				found = append(found, wire)
			}
		}
	}
	fitting = slices.DeleteFunc(fitting, func(wire string) bool { return !object.Property(wire).Admits(scalar.Kind) })
	if found == nil && len(fitting) == 1 {
		return fitting
	}
	return found
}
