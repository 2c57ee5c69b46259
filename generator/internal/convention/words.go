package convention

import (
	"slices"
	"strings"
)

// Words is a list of names. Its methods never change it.
type Words []string

// Has reports whether name is one of the words.
func (w Words) Has(name string) bool { return slices.Contains(w, name) }

// HasAny reports whether any of names is one of the words.
func (w Words) HasAny(names []string) bool { return slices.ContainsFunc(names, w.Has) }

// Ends reports whether name is one of the words, or ends in an underscore and
// one of them. The word "token" ends api_token, but not apitoken.
func (w Words) Ends(name string) bool {
	return slices.ContainsFunc(w, func(word string) bool {
		rest, found := strings.CutSuffix(name, word)
		return found && (rest == "" || strings.HasSuffix(rest, "_"))
	})
}

// IsSuffixOf is like Ends, but needs no underscore: "token" is a suffix of apitoken.
func (w Words) IsSuffixOf(name string) bool {
	return slices.ContainsFunc(w, func(word string) bool { return strings.HasSuffix(name, word) })
}

// IsPrefixOf reports whether name starts with one of the words.
func (w Words) IsPrefixOf(name string) bool {
	return slices.ContainsFunc(w, func(word string) bool { return strings.HasPrefix(name, word) })
}

// With returns the words, followed by more.
func (w Words) With(more ...string) Words { return slices.Concat(w, more) }

// Without returns the words in their order, less the unwanted ones.
func (w Words) Without(unwanted ...string) Words {
	return slices.DeleteFunc(slices.Clone(w), Words(unwanted).Has)
}
