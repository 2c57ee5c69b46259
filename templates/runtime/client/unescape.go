package client

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/providergen/providergen/templates/runtime/value"
)

// maxLayers is how often a text may have been escaped, as JSON inside JSON inside a URL is three times.
const maxLayers = 5

// reading is a text with some layers of its escapes undone.
type reading struct {
	text string
	// source holds, for each byte of text, the part of the original that it came from.
	source []span
}

// span is a range of bytes in the original text.
type span struct{ from, to int }

var (
	// escapes are the families of escapes. One layer is of one family: in %5Cn, the
	// backslash must come out before it can be told whether it escapes the n.
	escapes = []*regexp.Regexp{
		regexp.MustCompile(`(?s)(\\u[[:xdigit:]]{4})+|(\\x[[:xdigit:]]{2}|\\[0-3][0-7]{2})+|\\U[[:xdigit:]]{8}|\\u\{[[:xdigit:]]+\}|\\.`),
		regexp.MustCompile(`%[[:xdigit:]]{2}`),
		regexp.MustCompile(`&#?\w+;|''`),
	}
	// gaps are what servers add, drop and exchange: white space, and the + that stands for it in a form.
	gaps = regexp.MustCompile(`[\s\p{Z}+]+`)
)

// unescapedReadings returns a text as it is, after each sequence of layers is undone, and each of those without its gaps.
func unescapedReadings(text string) []reading {
	original := reading{text, make([]span, len(text))}
	for i := range original.source {
		original.source[i] = span{i, i + 1}
	}
	all, seen := []reading{original}, map[string]bool{text: true}
	add := func(r reading) {
		if !seen[r.text] {
			seen[r.text], all = true, append(all, r)
		}
	}
	// Each round starts from the readings that the one before has added.
	for layer, from := 0, 0; layer < maxLayers; layer++ {
		last := all[from:]
		from = len(all)
		for _, r := range last {
			for _, family := range escapes {
				add(r.replace(family, unescape))
			}
		}
	}
	for _, r := range all {
		add(r.replace(gaps, func(string) string { return "" }))
	}
	return all
}

// replace returns the reading with each match of the pattern replaced,
// and with the new bytes traced to the whole of what they replace.
func (r reading) replace(pattern *regexp.Regexp, with func(string) string) reading {
	matches := pattern.FindAllStringIndex(r.text, -1)
	if matches == nil {
		return r
	}
	var text strings.Builder
	var source []span
	from := 0
	for _, match := range matches {
		plain := with(r.text[match[0]:match[1]])
		text.WriteString(r.text[from:match[0]] + plain)
		source = append(source, r.source[from:match[0]]...)
		for range len(plain) {
			source = append(source, span{r.source[match[0]].from, r.source[match[1]-1].to})
		}
		from = match[1]
	}
	return reading{text.String() + r.text[from:], append(source, r.source[from:]...)}
}

// unescape returns what one match of escapes stands for.
func unescape(escape string) string {
	switch {
	case escape == "''":
		return "'"
	case escape[0] == '&':
		return html.UnescapeString(escape)
	case escape[0] == '%':
		escape = `\x` + escape[1:]
		plain, _ := strconv.Unquote(`"` + escape + `"`)
		return plain
	case strings.HasPrefix(escape, `\u{`):
		code, _ := strconv.ParseInt(escape[3:len(escape)-1], 16, 32)
		return string(rune(code))
	}
	// JSON's rules come first, since only they join a surrogate pair. Go's add \x41 and \101.
	if decoded, err := value.Parse([]byte(`"` + escape + `"`)); err == nil {
		return decoded.Text()
	}
	plain, err := strconv.Unquote(`"` + escape + `"`)
	if err != nil {
		return escape[1:]
	}
	if utf8.ValidString(plain) {
		return plain
	}
	// Python writes é as \xe9, where Go writes the bytes of its UTF-8.
	runes := make([]rune, len(plain))
	for i := range runes {
		runes[i] = rune(plain[i])
	}
	return string(runes)
}
