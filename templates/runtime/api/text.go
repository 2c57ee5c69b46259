package api

import (
	"net/url"
	"regexp"
	"strings"
)

// TextTemplate is text in which {path} stands for an attribute's value, as in "{org}:{name}".
// {path|escape} stands for the value as a URL's query would hold it.
type TextTemplate string

const escapeSuffix = "|escape"

// Paths returns the paths of the attributes that the template names.
func (t TextTemplate) Paths() []string {
	paths := Placeholders(string(t))
	for i, name := range paths {
		paths[i] = strings.TrimSuffix(name, escapeSuffix)
	}
	return paths
}

// Fill returns the text, given that of each attribute.
func (t TextTemplate) Fill(text func(path string) string) string {
	return t.Describe(func(path string) (string, bool) { return text(path), true })
}

// Describe is Fill for a message. An attribute for which text reports false is written as <path>.
func (t TextTemplate) Describe(text func(path string) (string, bool)) string {
	return ParseTemplate(string(t)).Fill(func(_ int, name string) string {
		path, isEscaped := strings.CutSuffix(name, escapeSuffix)
		switch part, ok := text(path); {
		case !ok:
			return "<" + path + ">"
		case isEscaped:
			return url.QueryEscape(part)
		default:
			return part
		}
	})
}

// Split undoes Fill. pattern gives the regular expression, without groups, that an attribute's text matches.
// The result has the texts by path, and is nil if the template cannot give this text.
func (t TextTemplate) Split(text string, pattern func(path string) string) map[string]string {
	parsed, paths := ParseTemplate(string(t)), t.Paths()
	for i, literal := range parsed.Literals {
		parsed.Literals[i] = regexp.QuoteMeta(literal)
	}
	found := cachedRegexp("(?s)^" + parsed.Fill(func(i int, _ string) string { return "(" + pattern(paths[i]) + ")" }) + "$").FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	parts := map[string]string{}
	for i, path := range paths {
		parts[path] = found[i+1]
		isEscaped := strings.HasSuffix(parsed.Names[i], escapeSuffix)
		if unescaped, err := url.QueryUnescape(found[i+1]); err == nil && isEscaped {
			parts[path] = unescaped
		}
	}
	return parts
}
