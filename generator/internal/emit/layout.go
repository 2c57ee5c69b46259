package emit

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"
)

// lines is the body of a composite literal with an item on each line.
func lines(items ...jen.Code) *jen.Statement {
	return jen.Custom(jen.Options{Open: "{", Close: "}", Separator: ",", Multi: true}, items...)
}

// fields are the items of a struct literal, in the order they were added. Those with a
// zero value are left out.
type fields []jen.Code

func (f *fields) add(name string, value jen.Code) {
	*f = append(*f, jen.Id(name).Op(":").Add(value))
}

func (f *fields) flag(name string, set bool) {
	if set {
		f.add(name, jen.True())
	}
}

func (f *fields) text(name, s string) {
	if s != "" {
		f.add(name, text(s))
	}
}

func (f *fields) literal(w writer, name string, value any) {
	if v := reflect.ValueOf(value); !isEmpty(v) {
		f.add(name, w.multiline(v))
	}
}

// text returns a string literal. It is a raw one if that saves escapes, unless the
// string has an invisible character, which a reviewer could then not see.
func text(s string) jen.Code {
	hidden := func(r rune) bool { return !strconv.IsPrint(r) }
	if strings.ContainsAny(s, `"\`) && strconv.CanBackquote(s) && !strings.ContainsFunc(s, hidden) {
		return jen.Id("`" + s + "`")
	}
	return jen.Id(strconv.Quote(s))
}
