package protocol

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxEnvelopes is how many envelopes may lie around an object.
const maxEnvelopes = 3

func isAboutResponse(name string) bool { return convention.EnvelopeFields.Has(naming.Snake(name)) }

// Objects returns a union without its members that are not objects, such as the
// array that a bulk request may be.
func Objects(s *normal.Schema) *normal.Schema {
	if !s.Is(normal.Any) {
		return s
	}
	return s.Only((*normal.Schema).HasProperties)
}

// content returns the one property of s that is not about the response, or "".
func content(s *normal.Schema) string {
	names := slices.DeleteFunc(s.Names(), isAboutResponse)
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

// Wrap returns the wire path at which a request holds the attributes. A property
// is an envelope when the response has the same one, or when it is alone and
// either named like one or holds the object's fields.
func Wrap(request, response *normal.Schema, resource string) string {
	others := func(name string) []string {
		return slices.DeleteFunc(request.Names(), func(other string) bool { return other == name })
	}
	if name := content(response); request.Property(name).HasProperties() && !slices.ContainsFunc(others(name), request.Requires) &&
		Likeness(request.Property(name), response.Property(name)) >= Likeness(request, response.Property(name)) {
		return value.JoinPath(name)
	}
	names := request.Names()
	if len(names) != 1 || !request.Property(names[0]).HasProperties() {
		return ""
	}
	at := Unwrap(response, nil)
	name, object := names[0], response.At(at)
	isNamedSo := name == "data" || strings.HasSuffix("_"+resource, "_"+naming.Snake(name))
	holdsFields := object.Property(name) == nil && !slices.Contains(value.SplitPath(at), name) &&
		Likeness(request.Property(name), object) > 1
	if !isNamedSo && !holdsFields || object.Property(name) != nil && IsIdentified(object) {
		return ""
	}
	return value.JoinPath(name)
}

// WrapBesideRequestFields returns the wire path of the object in a request such as
// {bookId, book} or {book, updateMask}, whose other fields are about the call. It is "" for any other.
func WrapBesideRequestFields(request, object *normal.Schema) string {
	for _, name := range request.Names() {
		if inner := request.Property(name); object.Property(name) == nil && Likeness(inner, object) > max(1, Likeness(request, object)) {
			isOther := func(other string) bool { return other != name && request.Requires(other) && !isRequestField(other) }
			if !slices.ContainsFunc(request.Names(), isOther) {
				return value.JoinPath(name)
			}
		}
	}
	return ""
}

func isRequestField(wire string) bool {
	return convention.RequestFields.Has(naming.Snake(wire)) || strings.HasSuffix(naming.Snake(wire), "_id")
}

// Unwrap returns the wire path at which a response holds the object. like is
// another schema of that object, or nil.
func Unwrap(response, like *normal.Schema) string {
	var steps []string
	for s := Objects(response); len(steps) < maxEnvelopes && !IsJSONAPI(s); {
		step := inward(s, like)
		if step == "" {
			break
		}
		steps, s = append(steps, step), Objects(s.At(value.JoinPath(step)))
	}
	return value.JoinPath(steps...)
}

// inward returns the property of s that holds the object, or "" when s is the
// object. That is the only property which is not about the response, or else the
// one that shares the most properties with like. A property that like has too is
// a field of the object, and no envelope.
func inward(s, like *normal.Schema) string {
	isField := func(name string) bool {
		return like.Property(name) != nil && like.Property(name).IsScalar() == s.Property(name).IsScalar()
	}
	if name := content(s); name != "" && !isField(name) {
		inner := Objects(s.Property(name))
		if inner.HasProperties() || convention.EnvelopeContents.Has(name) && (name != "value" || len(s.Properties) > 1) {
			return name
		}
	}
	best, bestScore := "", Likeness(s, like)
	for _, name := range s.Names() {
		inner := Objects(s.Property(name))
		score := Likeness(inner, like)
		if IsJSONAPI(inner) && name == "data" || like == nil && !IsIdentified(s) && IsIdentified(inner) && convention.EnvelopeContents.Has(name) {
			return name
		}
		isBesideID := convention.EnvelopeContents.Has(name) && score > 1 && Likeness(s, like) == 0 // As in {id, result}.
		if score > bestScore && !isField(name) && (!IsIdentified(s) || isBesideID) {
			best, bestScore = name, score
		}
	}
	return best
}

// IsIdentified reports whether s has an id or a name, which an envelope does not.
func IsIdentified(s *normal.Schema) bool {
	return slices.ContainsFunc(convention.ObjectMarkers, func(name string) bool { return s.Property(name).IsScalar() })
}

// Likeness counts the properties that two schemas share by name.
func Likeness(a, b *normal.Schema) int {
	if !a.HasProperties() || !b.HasProperties() {
		return 0
	}
	names := make(map[string]bool, len(b.Properties))
	for name := range b.Properties {
		names[naming.Snake(name)] = true
	}
	count := 0
	for name := range a.Properties {
		if names[naming.Snake(name)] {
			count++
		}
	}
	return count
}

// Items returns the wire path of the array of objects in a response. collection
// is the name under which the API may hold it.
func Items(response *normal.Schema, collection string) (path string, ok bool) {
	steps, ok := findItems(response, append([]string{naming.Snake(collection)}, convention.EnvelopeContents...), maxEnvelopes)
	return value.JoinPath(steps...), ok
}

// findItems searches s for arrays of objects. Of several, it takes one with a preferred name, or none.
func findItems(s *normal.Schema, preferred []string, depth int) ([]string, bool) {
	if s != nil && s.Admits(normal.Array) {
		element := Array(s).Items()
		return nil, Objects(element).HasProperties() || element.IsFreeForm()
	}
	if depth == 0 {
		return nil, false
	}
	var found [][]string
	for _, name := range Objects(s).Names() {
		if steps, ok := findItems(Objects(s).Property(name), preferred, depth-1); ok && !isAboutResponse(name) {
			found = append(found, append([]string{name}, steps...))
		}
	}
	for _, name := range preferred {
		for _, steps := range found {
			if naming.Snake(steps[0]) == name || naming.Snake(steps[len(steps)-1]) == name {
				return steps, true
			}
		}
	}
	if len(found) != 1 {
		return nil, false
	}
	return found[0], true
}

// Array returns a union without its members that are not arrays.
func Array(s *normal.Schema) *normal.Schema {
	return s.Only(func(member *normal.Schema) bool { return member.Kind == normal.Array })
}

// FieldIn returns the wire path of the one value that a response holds inside any envelopes.
// names are what its property may be called.
func FieldIn(response *normal.Schema, names ...string) string {
	var steps []string
	for s := Objects(response); s.HasProperties() && len(steps) < maxEnvelopes; s = Objects(s.Property(steps[len(steps)-1])) {
		isNamedSo := func(wire string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return naming.Snake(name) == naming.Snake(wire) })
		}
		isEnvelope := func(wire string) bool { return convention.EnvelopeContents.Has(wire) && !s.Property(wire).IsScalar() }
		arrays := slices.DeleteFunc(s.Names(), func(wire string) bool { return isAboutResponse(wire) || !s.Property(wire).Is(normal.Array) })
		beside := slices.DeleteFunc(s.Names(), func(wire string) bool { return isAboutResponse(wire) || isAboutPaging(wire) })
		switch i := slices.IndexFunc(beside, isNamedSo); {
		case i >= 0:
			return value.JoinPath(append(steps, beside[i])...)
		case len(beside) == 1 && (len(arrays) == 1 || isEnvelope(beside[0])):
			steps = append(steps, beside[0])
		default:
			return value.JoinPath(steps...)
		}
	}
	return value.JoinPath(steps...)
}

func isAboutPaging(wire string) bool {
	return slices.Concat[convention.Words](convention.Runtime.MoreFields, convention.Runtime.TotalFields, convention.PageParameters, convention.SizeParameters, convention.OffsetParameters).
		Has(naming.Snake(wire))
}
