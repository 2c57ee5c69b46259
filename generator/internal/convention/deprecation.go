package convention

import (
	"regexp"
	"strings"
)

var deprecatedMark = regexp.MustCompile(`(?i)^\s*[*(\[]*deprecated(?:: true\b|[.:]?[*)\]]+[.:]?|[.:])\s*`)

// SaysDeprecated reports whether a text has the word "deprecated" anywhere.
func SaysDeprecated(text string) bool { return strings.Contains(strings.ToLower(text), "deprecated") }

// OpensWithDeprecated reports whether a description starts with that word, which is then about the field itself.
func OpensWithDeprecated(description string) bool {
	return strings.HasPrefix(strings.ToLower(description), "deprecated")
}

// WithoutDeprecatedMark takes a label such as "**Deprecated:**" off the start of a description.
func WithoutDeprecatedMark(description string) string {
	return deprecatedMark.ReplaceAllString(description, "")
}

// DeprecatedOnce rewrites "Deprecated: true" as a sentence, and drops the label if the rest of the description says the same.
func DeprecatedOnce(description string) string {
	description = strings.Replace(description, "Deprecated: true", "Deprecated.", 1)
	if rest := WithoutDeprecatedMark(description); SaysDeprecated(rest) {
		return rest
	}
	return description
}

var legacy = regexp.MustCompile(`(?i)\blegacy\b|\(deprecated\)|previous version of|closing down|superseded by|replaced by`)

// SaysLegacy reports whether what is written about an operation says that another API has taken its place.
func SaysLegacy(text string) bool { return legacy.MatchString(text) }
