package convention

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/providergen/providergen/generator/internal/naming"
)

var (
	// articles start the name of a thing in a description.
	articles = Words{"a", "an", "the"}

	// schemaTalk is in the first sentence of a text about a schema or the server's class for it, and not about the object.
	schemaTalk = regexp.MustCompile(`^[^.]*?(?:(?i:serializer|serialization|\bschema for|\bresponses?(?:\.|$| (?:for|of|object|attributes))|without any properties)|^Adds support for|^Introduces support for)`)

	createSummary = regexp.MustCompile(`^(?i:(?:create|add|register)s?(?:(?: or |/)(?:update|replace)s?)?) (?:(an?|the) )?(new )?(\w.*)`)
	// placing shows that a summary says where an object is put, which would make no sense after another verb.
	placing = regexp.MustCompile(`^(?:[^.]* )?(?:to|from|using|by|and|or|with the given) `)
	vowel   = regexp.MustCompile(`^(?:[aeioAEIO]|u[np]|[FHLMNRSX][A-Z])`)
)

// CreatedObject returns what a create's summary says that it makes: "a zone." for "Creates a new zone."
func CreatedObject(summary string) (object string, ok bool) {
	match := createSummary.FindStringSubmatch(summary)
	if match == nil || placing.MatchString(match[3]) {
		return "", false
	}
	switch article, isNew := match[1], match[2] != ""; {
	case article == "":
		return match[3], true
	case isNew && vowel.MatchString(match[3]):
		return "an " + match[3], true
	default:
		return article + " " + match[3], true
	}
}

// DescribesOwnSchema reports whether a text tells a resource's users nothing, as in "Disk serializer for responses."
func DescribesOwnSchema(text, resource string) bool {
	return schemaTalk.MatchString(text) && !strings.Contains(resource, "response") && !strings.Contains(resource, "schema")
}

// WithoutGoName rewrites a text that starts, as a Go comment does, with the name of its type or field.
// "Team represents a group" and "Team a group" both become "a group". "Archive the repository", on
// the attribute archive, is an ordinary sentence and stays.
func WithoutGoName(text, typeName, attribute string) string {
	word, rest, _ := strings.Cut(text, " ")
	next, afterNext, _ := strings.Cut(rest, " ")
	third, _, _ := strings.Cut(afterNext, " ")
	isType := word == typeName[strings.LastIndexByte(typeName, '.')+1:]
	if rest == "" || word == "" || !unicode.IsUpper(rune(word[0])) {
		return text
	}
	isName := isType || strings.EqualFold(word, strings.ReplaceAll(attribute, "_", ""))
	isIdentifier := strings.ContainsFunc(word[1:], unicode.IsUpper) && strings.ContainsFunc(word, unicode.IsLower) && len(naming.Words(naming.Snake(word))) > 1
	switch {
	case isIdentifier && next == "is" && third == "the":
		return afterNext // A field's name in Go need not be the one on the wire.
	case !isName:
	case strings.EqualFold(next, word):
		return WithoutGoName(word+" "+afterNext, typeName, attribute)
	case next == "represents", (next == "is" || next == "are") && articles.Has(third):
		return afterNext
	case isType && articles.Has(next), isIdentifier && next != "is" && (isType || strings.HasSuffix(next, "s")):
		return rest
	}
	return text
}

// BestAlternative picks one of several descriptions that a tool has joined with |, where it merged
// equal schemas. That is the one whose first sentence has most words of the names that lead to the attribute.
func BestAlternative(text string, names []string) string {
	alternatives := strings.Split(text, " | ")
	if len(alternatives) == 1 || strings.Contains(text, "\n|") || slices.ContainsFunc(alternatives, func(part string) bool {
		return !strings.Contains(part, " ") || !unicode.IsUpper(rune(part[0])) || strings.Count(part, "`")%2 == 1
	}) {
		return text
	}
	wanted := strings.Split(strings.Join(names, "_"), "_")
	score := func(part string) (points int) {
		sentence, _, _ := strings.Cut(strings.ToLower(part), ". ")
		words := strings.FieldsFunc(sentence, func(r rune) bool { return !unicode.IsLetter(r) })
		for _, word := range wanted {
			if slices.Contains(words, word) {
				points += 2
			}
		}
		if slices.Contains(words, "resource") {
			points++ // It fits any object, where the others each name a kind.
		}
		return points
	}
	return slices.MaxFunc(alternatives, func(a, b string) int { return score(a) - score(b) })
}
