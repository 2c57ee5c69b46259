package mock

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var delimiters = map[api.Serialization]string{api.Commas: ",", api.Spaces: " ", api.Pipes: "|", api.Tabs: "\t"}

// readForm decodes a form as the spec says that its fields are written.
func readForm(documented spec.Body, raw string) (value.Value, error) {
	form, err := url.ParseQuery(raw)
	w, tree := flat.Either(documented.Schema), value.Map(nil)
	whole := map[string]value.Value{}
	for _, key := range slices.Sorted(maps.Keys(form)) {
		steps, texts := strings.FieldsFunc(key, func(r rune) bool { return r == '[' || r == ']' }), form[key]
		field, as := flat.Either(w.Field(key)...), api.JSONItems
		if encoding, ok := documented.Encodings[key]; ok {
			as = protocol.Serialization(encoding)
		} else if owner := explodedOwner(documented, key); owner != "" && len(steps) == 1 {
			steps = []string{owner, key}
		}
		switch parsed, notJSON := value.Parse([]byte(texts[0])); {
		case texts[0] == "":
		case notJSON == nil && (as == api.WholeJSON || as == api.JSONItems && field.Is(spec.Object)):
			whole[key] = parsed
			continue
		case delimiters[as] != "" && field.Is(spec.Object):
			for pair := range slices.Chunk(strings.Split(texts[0], delimiters[as]), 2) {
				tree = tree.Set([]string{key, pair[0]}, value.Strings(pair[1:]...))
			}
			continue
		case delimiters[as] != "" && field.Is(spec.Array):
			texts = strings.Split(texts[0], delimiters[as])
		}
		tree = tree.Set(steps, value.Strings(texts...))
	}
	return withFields(withTypes(w, tree), value.Map(whole)), err
}

// explodedOwner returns the object that is written as separate fields, and that has this one. It is "" for a field of the form itself.
func explodedOwner(documented spec.Body, key string) string {
	w, owner := flat.Either(documented.Schema), ""
	for _, name := range slices.Sorted(maps.Keys(documented.Encodings)) {
		object := flat.Either(w.Property(name)...)
		isExploded := protocol.Serialization(documented.Encodings[name]) == api.Exploded && object.Is(spec.Object)
		if isExploded && len(w.Property(key)) == 0 && (len(object.Property(key)) > 0 || owner == "") {
			owner = name
		}
	}
	return owner
}

// withTypes converts a decoded form, whose leaves are lists of texts, to the types
// that the schemas give.
func withTypes(w flat.View, tree value.Value) value.Value {
	var items []value.Value
	switch {
	case tree.Kind() == value.KindList && (!w.Is(spec.Array) || tree.Item(0).Text() == ""):
		return parseAs(w, tree.Item(0).Text())
	case tree.Kind() == value.KindList:
		for _, text := range tree.Items() {
			item := flat.Either(w.Items()...)
			if object, err := value.Parse([]byte(text.Text())); err == nil && item.Is(spec.Object) {
				items = append(items, object)
			} else {
				items = append(items, parseAs(item, text.Text()))
			}
		}
	case w.Is(spec.Array) && tree.Has("0"):
		for i := range tree.Len() {
			items = append(items, withTypes(flat.Either(w.Items()...), tree.Field(strconv.Itoa(i))))
		}
	default:
		fields := map[string]value.Value{}
		for name, field := range tree.Fields() {
			fields[name] = withTypes(flat.Either(w.Field(name)...), field)
		}
		return value.Map(fields)
	}
	return value.List(items...)
}
