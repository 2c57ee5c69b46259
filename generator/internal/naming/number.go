package naming

import (
	"slices"
	"strings"

	"github.com/gobuffalo/flect"
)

// unchanging words are singular in APIs, whatever English makes of their endings.
var unchanging = []string{
	"aws", "cors", "data", "ddos", "dns", "gcs", "https", "ios", "jwks", "k8s", "kms", "kubernetes", "media",
	"metadata", "mtls", "nfs", "os", "postgres", "qos", "redis", "saas", "series", "sms", "sns", "sqs", "tls",
}

// regular words only add an s, though they look as if they did more.
var regular = []string{
	"api", "base", "cache", "cookie", "cpu", "database", "gpu", "lease", "license",
	"menu", "person", "quota", "release", "schema", "sku", "sni", "uri",
}

// Singular returns a snake_case name with its last word in the singular.
func Singular(name string) string { return withLastWord(name, singular) }

// Plural returns a snake_case name with its last word in the plural. A word with
// no plural of its own gets _list, so the result always differs from the singular.
func Plural(name string) string {
	one := Singular(name)
	if many := withLastWord(one, plural); many != one {
		return many
	}
	return one + "_list"
}

func withLastWord(name string, inflect func(string) string) string {
	start := strings.LastIndexByte(name, '_') + 1
	if word := name[start:]; len(word) > 1 && !slices.Contains(unchanging, word) {
		return name[:start] + inflect(word)
	}
	return name
}

// singular leaves Latin alone: in an API, schema and beta are not plurals.
func singular(word string) string {
	switch {
	case !strings.HasSuffix(word, "s"), strings.HasSuffix(word, "ss"):
		return word
	case slices.Contains(regular, strings.TrimSuffix(word, "s")):
		return strings.TrimSuffix(word, "s")
	case strings.HasSuffix(word, "us"), strings.HasSuffix(word, "is"):
		return word
	}
	return flect.Singularize(word)
}

func plural(word string) string {
	if slices.Contains(regular, word) {
		return word + "s"
	}
	return flect.Pluralize(word)
}
