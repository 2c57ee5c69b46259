package convention

import "regexp"

var (
	// Articles start the name of a thing in a description.
	Articles = Words{"a", "an", "the"}

	// DescribingVerbs follow a name at the start of a Go comment.
	DescribingVerbs = Words{"contains", "holds", "has", "specifies", "defines", "describes", "indicates", "provides", "lists", "controls", "configures", "determines"}

	createSummary = regexp.MustCompile(`^(?i:(?:create|add|register)s?(?:(?: or |/)(?:update|replace)s?)?) (?:(an?|the) )?(new )?(\w.*)`)
	// placing shows that a summary says where an object is put, which would make no sense after another verb.
	placing = regexp.MustCompile(`^[^.]* (?:to|from|using|by|and|with the given) `)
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
