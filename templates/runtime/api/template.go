package api

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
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
	// Forms says, for each placeholder, which segments of a path its value spans:
	// shelves/* for {name=shelves/*}, and ** for {+name}. It is empty for a plain {name}.
	Forms []Form
}

// Form describes a value that spans several segments of a path. In it, * is one
// segment and ** is any number of them. The empty Form is one segment, in which a slash is escaped.
type Form string

// AnySegments is the Form of {+name}.
const AnySegments Form = "**"

// wildcards turns the stars of a quoted Form into regular expressions. A ** beside
// a slash may stand for no segment at all, and then takes that slash with it.
var wildcards = strings.NewReplacer(`\*\*/`, `(?:[^/]+/)*`, `/\*\*`, `(?:/[^/]+)*`, `\*\*`, `[^/]+(?:/[^/]+)*`, `\*`, `[^/]+`)

// Pattern returns the form as a regular expression without anchors.
func (f Form) Pattern() string { return wildcards.Replace(regexp.QuoteMeta(string(f))) }

// Matches reports whether a text has the form. Any text has the empty one.
func (f Form) Matches(text string) bool {
	return f == "" || cachedRegexp("^"+f.Pattern()+"$").MatchString(text)
}

// Placeholder spells a placeholder of this form.
func (f Form) Placeholder(name string) string {
	switch f {
	case "":
		return "{" + name + "}"
	case AnySegments:
		return "{+" + name + "}"
	}
	return "{" + name + "=" + string(f) + "}"
}

var placeholder = regexp.MustCompile(`\{([^{}]+)\}`)

// ParseTemplate splits text at its placeholders. A brace without a partner is plain text.
func ParseTemplate(text string) Template {
	var t Template
	from := 0
	for _, span := range placeholder.FindAllStringIndex(text, -1) {
		t.Literals = append(t.Literals, text[from:span[0]])
		name, form, _ := strings.Cut(text[span[0]+1:span[1]-1], "=")
		if rest, isReserved := strings.CutPrefix(name, "+"); isReserved {
			name, form = rest, string(AnySegments)
		}
		if form == "*" {
			form = "" // {name=*} is one segment, as a plain {name} is.
		}
		t.Names, t.Forms = append(t.Names, name), append(t.Forms, Form(form))
		from = span[1]
	}
	t.Literals = append(t.Literals, text[from:])
	return t
}

// Placeholders returns the names of the placeholders in text, in order.
func Placeholders(text string) []string { return ParseTemplate(text).Names }

// PlaceholdersIn returns the names of the placeholders in the strings of a body.
func PlaceholdersIn(body value.Value) []string {
	names := Placeholders(body.Text())
	for _, item := range body.Items() {
		names = append(names, PlaceholdersIn(item)...)
	}
	for _, key := range body.Keys() {
		names = append(names, PlaceholdersIn(body.Field(key))...)
	}
	return names
}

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

// Rename returns the text with other names in its placeholders, which keep their forms.
func (t Template) Rename(rename func(index int, name string) string) string {
	return t.Fill(func(i int, name string) string { return t.Forms[i].Placeholder(rename(i, name)) })
}

// Unnamed returns the text with each placeholder written as {}. It is the same
// for /teams/{id}, /teams/{team_id} and /{name=teams/*}, which are one path.
func (t Template) Unnamed() string {
	return t.Fill(func(i int, _ string) string {
		return strings.NewReplacer("**", "{}", "*", "{}").Replace(cmp.Or(string(t.Forms[i]), "*"))
	})
}

// Pattern returns a regular expression, without anchors, that matches the literals
// exactly and has a group for each placeholder. wildcard is what a plain one matches.
func (t Template) Pattern(wildcard string) string {
	quoted := t
	quoted.Literals = make([]string, len(t.Literals))
	for i, literal := range t.Literals {
		quoted.Literals[i] = regexp.QuoteMeta(literal)
	}
	return quoted.Fill(func(i int, _ string) string { return "(" + cmp.Or(t.Forms[i].Pattern(), wildcard) + ")" })
}

// SpansSegments reports whether the value of any placeholder may hold slashes.
func (t Template) SpansSegments() bool {
	return slices.ContainsFunc(t.Forms, func(form Form) bool { return form != "" })
}
