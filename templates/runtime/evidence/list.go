package evidence

import (
	"slices"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// pagingDepth reaches meta.pagination.links.next.
const pagingDepth = 4

// HasEmptyList reports whether an envelope that lacks its array shows that the list is empty: the array is
// null, the total is 0, or the envelope reports a success. steps lead to where the array should be.
func (o Object) HasEmptyList(body value.Value, steps []string) bool {
	if isExplicitNull := body.Get(steps[:len(steps)-1]...).Has(steps[len(steps)-1]); isExplicitNull {
		return o.Shape == nil || !o.hasOwnErrorCode(body)
	}
	if o.Shape == nil {
		return false
	}
	// Where "ok": false reports a failure, "ok": true reports a success.
	for path := range o.Shape.Conventions.Failed {
		if body.At(path).Equal(value.Bool(true)) {
			return true
		}
	}
	return slices.ContainsFunc(fieldsAt(body, o.Shape.Conventions.TotalFields), func(path string) bool { return body.At(path).Text() == "0" })
}

// hasOwnErrorCode reports whether an envelope has a code that is none of the SuccessCodes, such as 0 or 200.
// The null in {"code": 50001, "data": null} is an error's, and no empty list.
func (o Object) hasOwnErrorCode(body value.Value) bool {
	return slices.ContainsFunc(body.Keys(), func(name string) bool {
		return body.Field(name).Kind() == value.KindNumber && o.isGeneric(name) && !api.MatchesAny(o.Shape.Conventions.SuccessCodes, body.Field(name).Text())
	})
}

// SignOfFailure returns the name of a field in which a list's envelope reports an
// error beside its array, or "". The array is then empty or partial, and proves nothing.
func (o Object) SignOfFailure(body value.Value) string {
	if o.Shape == nil {
		return ""
	}
	for _, name := range body.Keys() {
		if field := body.Field(name); o.isErrorField(name, field) && api.IsSet(field) || o.isErrorStatus(name, field) {
			return name
		}
	}
	return ""
}

// SignOfMore returns the wire path at which a list's response says that there are
// more items than the count that it holds, or "". A cursor is no such sign beside
// "has_more": false or a total that is reached, since some APIs send one on the last page too.
func (o Object) SignOfMore(body value.Value, count int) string {
	if o.Shape == nil {
		return ""
	}
	// The conventions name three kinds of field. TotalFields count all items: "total": 90. LastPageFields give
	// "total_pages": 3 or "is_last": false. MoreFields give "has_more": true, or a cursor.
	sign, isComplete := "", false
	for _, path := range fieldsAt(body, o.Shape.Conventions.TotalFields) {
		total, err := strconv.Atoi(body.At(path).Text())
		if total > count {
			return path
		}
		isComplete = isComplete || err == nil && total == count
	}
	for _, path := range fieldsAt(body, o.Shape.Conventions.LastPageFields) {
		if pages, _ := strconv.Atoi(body.At(path).Text()); pages > 1 && count > 0 || body.At(path).Text() == "false" {
			return path
		}
	}
	for _, path := range fieldsAt(body, o.Shape.Conventions.MoreFields) {
		switch field := body.At(path); {
		case field.Text() == "true":
			return path
		case field.Text() == "false":
			isComplete = true
		case api.IsSet(field):
			sign = path
		}
	}
	if isComplete {
		return ""
	}
	return sign
}

// fieldsAt returns the paths of the fields that a convention's entries stand
// for. An entry is a name, and one with a dot is also a wire path from the top.
func fieldsAt(body value.Value, entries []string) []string {
	paths := fieldsNamed(body, nil, entries)
	for _, path := range entries {
		if len(value.SplitPath(path)) > 1 && !body.At(path).IsNull() {
			paths = append(paths, path)
		}
	}
	return paths
}

// fieldsNamed returns the paths of the fields with one of the names, in an object and in the objects inside it.
func fieldsNamed(v value.Value, steps, names []string) []string {
	var paths []string
	for _, name := range v.Keys() {
		below := append(slices.Clip(steps), name)
		if isAmong(name, names) {
			paths = append(paths, value.JoinPath(below...))
		}
		if len(below) < pagingDepth {
			paths = append(paths, fieldsNamed(v.Field(name), below, names)...)
		}
	}
	return paths
}
