package learn

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// visit calls found for each value in a reply, parents first, with its wire path. Of a list, it
// visits what all elements hold under each name, as * does in a path.
func visit(v value.Value, at []string, found func(path []string, v value.Value)) {
	const maxDepth = 5
	if found(at, v); len(at) >= maxDepth {
		return
	}
	for _, name := range v.Keys() {
		visit(v.Field(name), append(slices.Clip(at), name), found)
	}
	for _, name := range v.Item(0).Keys() {
		found(append(slices.Clip(at), value.Any, name), v.Get(value.Any, name))
	}
}

// hasName reports whether a text holds an object's name. pgverify12 does not hold pgverify1.
func hasName(text, name string) bool {
	_, rest, found := strings.Cut(strings.ToLower(text), name)
	return found && (rest == "" || !unicode.IsDigit(rune(rest[0])))
}

// mentions reports whether a text is in any string of a reply, in any case.
func mentions(reply value.Value, text string) bool {
	return text != "" && strings.Contains(strings.ToLower(reply.String()), strings.ToLower(escaped(text)))
}

// showsText reports whether a reply has a text as a value, or as whole words in one.
func showsText(reply value.Value, text string) bool {
	return wholeWords(escaped(text)).MatchString(reply.String())
}

// wholeWords matches a text in any case, but not as a part of a longer word. Its two groups are the characters around it.
func wholeWords(text string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|[^\pL\d])` + regexp.QuoteMeta(text) + `($|[^\pL\d])`)
}

// escaped returns a text as it stands inside a JSON string.
func escaped(text string) string { return strings.Trim(value.String(text).String(), `"`) }

// inCollection reads the collection to which an object was added, and returns the element that has its
// name or its id. isListed is false if the collection cannot be read.
func (x *run) inCollection(o *object) (isListed bool, element value.Value) {
	isListed, elements := x.allInCollection(o)
	return isListed, value.List(elements...).Item(0)
}

// allInCollection is inCollection for every element that has the object's name or its id.
func (x *run) allInCollection(o *object) (isListed bool, elements []value.Value) {
	_, path, _ := strings.Cut(x.w.API.Create.Call, " ")
	if strings.HasSuffix(strings.TrimSuffix(path, "/"), "}") {
		path = path[:strings.LastIndex(path, "/{")]
	}
	if !x.API.Doc.Has("GET " + path) {
		return false, nil
	}
	reply, err := x.w.Get(path, o.at)
	isIt := func(item value.Value) (found bool) {
		visit(item, nil, func(_ []string, v value.Value) { found = found || hasName(v.Text(), o.Name) })
		return found || len(x.w.API.Identity) > 0 && x.w.IsIdentified(o.at) && !slices.ContainsFunc(x.w.API.Identity[len(x.w.API.Identity)-1:], func(path string) bool {
			return witness.Shown(x.w.Root, item, o.at).At(path).Text() != o.at.At(path).Text()
		})
	}
	visit(reply.Body, nil, func(at []string, v value.Value) {
		if v.Kind() == value.KindList && !slices.Contains(at, value.Any) {
			isListed = true
			elements = append(elements, slices.DeleteFunc(slices.Clone(v.Items()), func(item value.Value) bool { return !isIt(item) })...)
		}
	})
	return isListed && err == nil && reply.OK(), elements
}
