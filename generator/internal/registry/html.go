package registry

import (
	"html"
	"regexp"
	"slices"
	"strings"
)

var (
	// htmlPart matches a code span, which stays as it is, an element that Markdown has its own form for, or one tag.
	htmlPart = regexp.MustCompile("(?is)```.*?```|`[^`]*`" +
		`|<(?:code|tt|kbd)>(?P<code>.*?)</(?:code|tt|kbd)>` +
		`|<a\s[^<>]*?href=["'](?P<target>[^"'<>\s]*)["'][^<>]*>(?P<words>[^<>]*)</a>` +
		`|<(?P<url>https?://[^<>\s]+)>|<!--.*?-->|</?(?P<tag>[a-z][a-z0-9-]*)(?:\s[^<>]*)?/?>`)

	breakingTags = []string{"p", "br", "hr", "div", "ul", "ol", "details", "summary", "pre", "blockquote", "table", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
)

// withoutHTML turns the HTML in a description into Markdown. What only looks
// like a tag, such as the placeholder in "before rule <RULE_ID>", is left as text.
func withoutHTML(text string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	closed := map[string]bool{}
	for _, rest := range strings.Split(strings.ToLower(text), "</")[1:] {
		name, _, _ := strings.Cut(rest, ">")
		closed[name] = true
	}
	return htmlPart.ReplaceAllStringFunc(text, func(part string) string {
		match := htmlPart.FindStringSubmatch(part)
		group := func(name string) string { return match[htmlPart.SubexpIndex(name)] }
		switch tag := strings.ToLower(group("tag")); {
		case group("code") != "":
			return "`" + html.UnescapeString(strings.Trim(group("code"), "`")) + "`"
		case group("target") != "":
			return "[" + group("words") + "](" + group("target") + ")"
		case group("url") != "":
			return group("url")
		case tag == "li" && part[1] != '/':
			return "\n- "
		case tag == "br":
			return "\n"
		case slices.Contains(breakingTags, tag):
			return "\n\n"
		case tag == "td" || tag == "th":
			return " "
		case closed[tag] || tag == "img" || strings.HasPrefix(part, "<!--"):
			return ""
		}
		return part
	})
}

var (
	linkWithParentheses = regexp.MustCompile(`\]\(([^\s()]*)\(([^\s()]*)\)([^\s()]*)\)`)
	linkWithTitle       = regexp.MustCompile(`\]\(([^\s()]*) "[^"]*"\)`)
	// referenceLink needs two words, since [a][b] is as likely to be a path into a form.
	referenceLink = regexp.MustCompile(`\[([A-Za-z]+(?: [A-Za-z]+)+)\]\[[\w-]*\]`)
)

// withPlainLinks spells links in the one form that inline keeps. A link by reference keeps only its words.
func withPlainLinks(text string) string {
	if !strings.Contains(text, "](") && !strings.Contains(text, "][") {
		return text
	}
	text = linkWithParentheses.ReplaceAllString(text, "]($1%28$2%29$3)")
	return referenceLink.ReplaceAllString(linkWithTitle.ReplaceAllString(text, "]($1)"), "$1")
}
