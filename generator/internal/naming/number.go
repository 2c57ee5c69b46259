package naming

import (
	"slices"
	"strings"
	"sync"

	"github.com/gobuffalo/flect"
)

// unchanging words are singular in APIs, whatever English makes of their endings.
var unchanging = []string{
	"aws", "cors", "data", "ddos", "dns", "gcs", "https", "ios", "jwks", "k8s", "kms", "kubernetes", "media",
	"metadata", "mtls", "nfs", "ns", "os", "postgres", "qos", "redis", "saas", "series", "sms", "sns", "sqs", "tls",
}

// regular words only add an s, though their plurals look like something else.
var regular = []string{
	"api", "base", "cache", "cookie", "cpu", "database", "gpu", "lease", "license", "menu", "release", "sku", "sni", "uri",
}

// Singular returns a snake_case name with its last word in the singular.
func Singular(name string) string { return withLastWord(name, singular) }

// Plural returns a snake_case name with its last word in the plural. A word with
// no distinct plural gets _list, so the result always differs from the singular.
func Plural(name string) string {
	one := Singular(name)
	if many := withLastWord(one, plural); many != one {
		return many
	}
	return one + "_list"
}

func withLastWord(name string, inflect func(string) string) string {
	if word := LastWord(name); len(word) > 1 && !slices.Contains(unchanging, word) {
		return strings.TrimSuffix(name, word) + inflect(word)
	}
	return name
}

// singular uses the inflector only for words that end in -es. For others it
// applies Latin rules, which would turn schema into schemum.
func singular(word string) string {
	stem := strings.TrimSuffix(word, "s")
	switch {
	case slices.Contains(regular, stem):
		return stem
	case endsIn(word, "ss", "us", "is", "alias"):
		return word
	case endsIn(word, "es"):
		known, ok := singulars.Load(word)
		if !ok {
			known, _ = singulars.LoadOrStore(word, strings.ToLower(flect.Singularize(word)))
		}
		return known.(string)
	}
	return stem
}

// singulars remembers the inflector's answers. It tries hundreds of rules for a word,
// and inference asks about every collection of the spec for each resource.
var singulars sync.Map

func plural(word string) string {
	if endsIn(word, "s", "x", "z", "ch", "sh", "y") {
		return strings.ToLower(flect.Pluralize(word))
	}
	return word + "s"
}

func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}
