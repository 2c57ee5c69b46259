package config

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Format returns c as the text of a file. Zero fields are left out, and each
// entry's Notes become comments above it.
func Format(c *Config) []byte {
	lines := slices.Concat([]string{"# yaml-language-server: $schema=" + SchemaFileName}, comment(0, c.Heading...), block(0, reflect.ValueOf(c)))
	return []byte(strings.Join(lines, "\n") + "\n")
}

// FormatResource returns r as an entry of the file's resources.
func FormatResource(r *Resource) string {
	return strings.Join(block(2, reflect.ValueOf(map[string]*Resource{r.Name: r})), "\n") + "\n"
}

// CallsIn returns every call that an entry makes, at any depth.
func CallsIn(r *Resource) []Call { return callsIn(reflect.ValueOf(r)) }

func callsIn(v reflect.Value) []Call {
	var calls []Call
	switch v = reflect.Indirect(v); {
	case !v.IsValid() || v.Type() == valueType:
	case v.Type() == reflect.TypeFor[Call]():
		calls = append(calls, Call(v.String()))
	case v.Kind() == reflect.Slice:
		for _, item := range v.Seq2() {
			calls = append(calls, callsIn(item)...)
		}
	case v.Kind() == reflect.Struct || v.Kind() == reflect.Map:
		for _, p := range pairs(v) {
			calls = append(calls, callsIn(p.value)...)
		}
	}
	return calls
}

// pair is an entry of a struct or map that is being written.
type pair struct {
	key   string
	value reflect.Value
}

// block writes a struct or map with an entry on each line.
func block(indent int, v reflect.Value) []string {
	var lines []string
	margin := strings.Repeat(" ", indent)
	for _, p := range pairs(v) {
		if indent == 0 && isBlock(p) {
			lines = append(lines, "")
		}
		if noted, ok := p.value.Interface().(interface{ notes() []string }); ok {
			lines = append(lines, comment(indent, noted.notes()...)...)
		}
		if r, ok := p.value.Interface().(*Resource); ok && r.Offered != "" {
			lines = append(lines, comment(indent, "Only offered, since "+r.Offered+".", quote(p.key)+":")...)
			lines = append(lines, comment(indent, block(2, p.value)...)...)
		} else if isBlock(p) {
			lines = append(lines, margin+quote(p.key)+":")
			lines = append(lines, block(indent+2, p.value)...)
		} else {
			lines = append(lines, margin+quote(p.key)+": "+inline(p.value, quoteInBlock))
		}
	}
	if b, ok := v.Interface().(interface{ hints() []string }); ok && len(b.hints()) > 0 {
		if indent == 0 {
			lines = append(lines, "")
		}
		lines = append(lines, comment(indent, b.hints()...)...)
	}
	return lines
}

func isBlock(p pair) bool {
	switch p.value.Interface().(type) {
	case Provider, *Resource, *DataSource, *Ephemeral, *Action,
		map[string]*Resource, map[string]*DataSource, map[string]*Ephemeral, map[string]*Action, map[string]*Attribute, map[string]*Setting:
		return true
	}
	return false
}

// Inline spells a value of the configuration as the file would, on one line.
func Inline[T any](v T) string { return inline(reflect.ValueOf(v), quote) }

// inline writes any value on one line. A string that stands alone is written by spell.
func inline(v reflect.Value, spell func(string) string) string {
	v = reflect.Indirect(v)
	switch {
	case v.Type() == valueType:
		return inlineValue(v.Interface().(value.Value))
	case v.Type() == goneType && v.FieldByName("If").IsNil():
		return inline(v.FieldByName("Status"), spell)
	case v.Type() == goneType:
		return inline(v.FieldByName("If"), spell)
	case v.Kind() == reflect.String:
		return spell(v.String())
	case v.Kind() == reflect.Slice:
		var list []string
		for _, item := range v.Seq2() {
			list = append(list, inline(item, quote))
		}
		return "[" + strings.Join(list, ", ") + "]"
	case v.Kind() == reflect.Struct || v.Kind() == reflect.Map:
		return inlineMapping(v, spell)
	}
	return fmt.Sprint(v.Interface())
}

func inlineMapping(v reflect.Value, spell func(string) string) string {
	all := pairs(v)
	if v.Kind() == reflect.Struct && len(all) == 1 {
		if short, ok := shortField(fieldsOf(v.Type())); ok && short.key == all[0].key {
			return inline(all[0].value, spell)
		}
	}
	entries := make([]string, len(all))
	for i, p := range all {
		entries[i] = quote(p.key) + ": " + inline(p.value, quote)
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func inlineValue(v value.Value) string {
	switch v.Kind() {
	case value.KindMap:
		return inline(reflect.ValueOf(v.Fields()), quote)
	case value.KindList:
		return inline(reflect.ValueOf(v.Items()), quote)
	case value.KindString:
		return quote(v.Text())
	default:
		return v.String()
	}
}

// pairs lists a map's entries by key, or a struct's set fields: its own before
// the embedded ones, which puts a resource's operations first.
func pairs(v reflect.Value) []pair {
	v = reflect.Indirect(v)
	var all []pair
	if v.Kind() == reflect.Map {
		byKey := map[string]reflect.Value{}
		for key, element := range v.Seq2() {
			byKey[key.String()] = element
		}
		for _, key := range slices.Sorted(maps.Keys(byKey)) {
			all = append(all, pair{key, byKey[key]})
		}
		return all
	}
	fields := slices.SortedStableFunc(slices.Values(fieldsOf(v.Type())), func(a, b field) int { return len(a.Index) - len(b.Index) })
	for _, f := range fields {
		if set := v.FieldByIndex(f.Index); !isEmpty(set) {
			all = append(all, pair{f.key, set})
		}
	}
	return all
}

func isEmpty(v reflect.Value) bool {
	return v.IsZero() || (v.Kind() == reflect.Map || v.Kind() == reflect.Slice) && v.Len() == 0
}

var (
	plainAnywhere = regexp.MustCompile(`^[A-Za-z_/][\w./*+-]*( [\w./*+-]+)*$`)
	plainInBlock  = regexp.MustCompile(`^[A-Z]+ /[\w./{}~@$=()+,#-]*(:[\w./{}-]+)*$`)
)

// quote writes a string as a YAML scalar that is safe inside braces too.
func quote(s string) string {
	plain := yaml.Node{Kind: yaml.ScalarNode, Value: s}
	if plainAnywhere.MatchString(s) && plain.ShortTag() == "!!str" {
		return s
	}
	return strconv.Quote(s) // Go's escapes are all YAML's too
}

func quoteInBlock(s string) string {
	if plainInBlock.MatchString(s) {
		return s
	}
	return quote(s)
}

// comment writes each text on one comment line, whatever characters it holds.
func comment(indent int, texts ...string) []string {
	var lines []string
	for _, text := range texts {
		if text != "" {
			lines = append(lines, strings.Repeat(" ", indent)+"# "+strings.Map(printable, text))
		}
	}
	return lines
}

func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}
