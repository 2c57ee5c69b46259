package learn

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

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
