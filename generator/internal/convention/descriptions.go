package convention

import (
	"regexp"
	"strings"
)

var (
	// Articles start the name of a thing in a description.
	Articles = Words{"a", "an", "the"}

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
