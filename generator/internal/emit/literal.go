package emit

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/providergen/providergen/generator/internal/apiconst"
)

// These say about how many characters a value may have and stay on one line. A row of
// a table may have more, since a table is easiest to read with one line for each
// entry.
const (
	maxWidth    = 100
	maxRowWidth = 160
)

// literal is the Go expression for a value of an api type, and roughly its width.
type literal struct {
	code  jen.Code
	width int
	// nested is set when the value is or contains a struct, a map or a list of several lines.
	nested bool
}

// place is where a literal is written, which decides its form.
type place int

const (
	// inField needs the type's name, and takes one line if it is short.
	inField place = iota
	// inCollection leaves the type to the collection. A row of plain fields takes
	// one line at any width, so that a table has a line for each entry.
	inCollection
	// atTop needs the type's name, and has a line for each item.
	atTop
)

// multiline writes v with a line for each item.
func (w writer) multiline(v reflect.Value) jen.Code { return w.literal(v, atTop).code }

// inline writes v on one line if it is short.
func (w writer) inline(v any) jen.Code { return w.literal(reflect.ValueOf(v), inField).code }

func (w writer) literal(v reflect.Value, at place) literal {
	switch v.Kind() {
	case reflect.Pointer:
		l := w.literal(v.Elem(), at)
		if at != inCollection {
			l.code = jen.Op("&").Add(l.code)
		}
		return l
	case reflect.Struct:
		return w.composite(v.Type(), w.structItems(v), at)
	case reflect.Map:
		return w.composite(v.Type(), w.mapItems(v), at)
	case reflect.Slice:
		items := make([]literal, v.Len())
		for i := range items {
			items[i] = w.literal(v.Index(i), inCollection)
		}
		return w.composite(v.Type(), items, at)
	default:
		return w.scalar(v)
	}
}

func (w writer) scalar(v reflect.Value) literal {
	if name, ok := apiconst.Name(v); ok {
		return literal{code: jen.Qual(w.apiPackage(), name), width: len(name)}
	}
	if v.Kind() == reflect.String {
		return literal{code: text(v.String()), width: v.Len() + len(`""`)}
	}
	digits := fmt.Sprintf("%#v", v)
	return literal{code: jen.Id(digits), width: len(digits)}
}

func (w writer) structItems(v reflect.Value) []literal {
	var items []literal
	for i := range v.NumField() {
		if field := v.Field(i); !isEmpty(field) {
			name := v.Type().Field(i).Name
			items = append(items, keyed(literal{code: jen.Id(name), width: len(name)}, w.literal(field, inField)))
		}
	}
	return items
}

func (w writer) mapItems(v reflect.Value) []literal {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	items := make([]literal, len(keys))
	for i, key := range keys {
		items[i] = keyed(w.scalar(key), w.literal(v.MapIndex(key), inCollection))
	}
	return items
}

func keyed(key, value literal) literal {
	value.code = jen.Add(key.code).Op(":").Add(value.code)
	value.width += key.width + len(": ")
	return value
}

func (w writer) composite(t reflect.Type, items []literal, at place) literal {
	var l literal
	codes := make([]jen.Code, len(items))
	for i, item := range items {
		codes[i] = item.code
		l.width += item.width + len(", ")
		l.nested = l.nested || item.nested
	}

	var oneLine bool
	switch {
	case t.Kind() == reflect.Slice && !l.nested && l.width > maxWidth:
		codes, l.nested = fillLines(items), true
	case t.Kind() == reflect.Slice:
		oneLine = !l.nested
	case at == inCollection && t.Kind() == reflect.Struct:
		oneLine = !l.nested || l.width <= maxRowWidth
	default:
		oneLine = at != atTop && l.width <= maxWidth
	}
	body := jen.Values(codes...)
	if !oneLine {
		body = lines(codes...)
		l.width += maxRowWidth // This makes each literal around it take several lines too.
	}

	l.code = body
	if at != inCollection {
		l.code = w.typeName(t).Add(body)
		l.width += len(t.String())
	}
	l.nested = l.nested || t.Kind() != reflect.Slice
	return l
}

// fillLines groups the items of a long list of words, so that each group fits on a line.
func fillLines(items []literal) []jen.Code {
	var groups, group []jen.Code
	width := 0
	for _, item := range items {
		if width += item.width + len(", "); width > maxWidth && len(group) > 0 {
			groups, group, width = append(groups, jen.List(group...)), nil, item.width+len(", ")
		}
		group = append(group, item.code)
	}
	return append(groups, jen.List(group...))
}

func (w writer) typeName(t reflect.Type) *jen.Statement {
	switch {
	case t.PkgPath() != "":
		return jen.Qual(w.apiPackage(), t.Name())
	case t.Kind() == reflect.Pointer:
		return jen.Op("*").Add(w.typeName(t.Elem()))
	case t.Kind() == reflect.Slice:
		return jen.Index().Add(w.typeName(t.Elem()))
	case t.Kind() == reflect.Map:
		return jen.Map(w.typeName(t.Key())).Add(w.typeName(t.Elem()))
	default:
		return jen.Id(t.Name())
	}
}

// isEmpty is like reflect's IsZero, but also true for an empty slice or map that is
// not nil.
func isEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Slice, reflect.Map:
		return v.Len() == 0
	case reflect.Struct:
		for i := range v.NumField() {
			if !isEmpty(v.Field(i)) {
				return false
			}
		}
		return true
	default:
		return v.IsZero()
	}
}
