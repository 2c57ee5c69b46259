package api

import (
	"regexp"
	"strings"
)

// Template is text with {placeholders}, such as the path /orgs/{org}/teams/{id}.
// The generator reads a spec's paths with it too, so that both agree on what a
// placeholder is.
type Template struct {
	// Names are the placeholders' names, in order: org, id.
	Names []string
	// Literals are the texts before, between and after the placeholders, so
	// there is one more of them than of Names: "/orgs/", "/teams/", "".
	Literals []string
}

var placeholder = regexp.MustCompile(`\{([^{}]+)\}`)

// ParseTemplate splits text at its placeholders. A brace without a partner is plain text.
func ParseTemplate(text string) Template {
	var t Template
	from := 0
	for _, span := range placeholder.FindAllStringIndex(text, -1) {
		t.Literals = append(t.Literals, text[from:span[0]])
		t.Names = append(t.Names, text[span[0]+1:span[1]-1])
		from = span[1]
	}
	t.Literals = append(t.Literals, text[from:])
	return t
}

// Placeholders returns the names of the placeholders in text, in order.
func Placeholders(text string) []string { return ParseTemplate(text).Names }

// Fill returns the text with each placeholder replaced by what fill returns for it.
func (t Template) Fill(fill func(index int, name string) string) string {
	var text strings.Builder
	text.WriteString(t.Literals[0])
	for i, name := range t.Names {
		text.WriteString(fill(i, name))
		text.WriteString(t.Literals[i+1])
	}
	return text.String()
}

// Unnamed returns the text with each placeholder written as {}. It is the same
// for /teams/{id} and /teams/{team_id}, which are one path.
func (t Template) Unnamed() string { return strings.Join(t.Literals, "{}") }

// Pattern returns a regular expression, without anchors, that matches the
// literals exactly and has wildcard in the place of each placeholder.
func (t Template) Pattern(wildcard string) string {
	quoted := make([]string, len(t.Literals))
	for i, literal := range t.Literals {
		quoted[i] = regexp.QuoteMeta(literal)
	}
	return strings.Join(quoted, wildcard)
}
