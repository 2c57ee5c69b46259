package registry

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// page is Markdown being written. Its name is its path in docs/.
type page struct {
	name string
	strings.Builder
}

// paragraph writes Markdown and a blank line, unless there is none to write.
func (p *page) paragraph(markdown string) {
	if markdown = strings.TrimSpace(markdown); markdown != "" {
		p.WriteString(markdown + "\n\n")
	}
}

func (p *page) paragraphf(format string, args ...any) { p.paragraph(fmt.Sprintf(format, args...)) }

// prose writes a description, keeping its paragraphs, lists and code.
func (p *page) prose(blocks []textBlock) {
	for _, b := range blocks {
		switch b.kind {
		case codeText:
			p.codeBlock("text", strings.Join(b.lines, "\n"))
		case listText:
			items := make([]string, len(b.lines))
			for i, line := range b.lines {
				items[i] = "- " + inline(line)
			}
			p.paragraph(strings.Join(items, "\n"))
		case headingText:
			p.paragraph("**" + inline(b.String()) + "**")
		default:
			p.paragraph(inline(b.String()))
		}
	}
}

func (p *page) codeBlock(language, text string) {
	fence := fenceFor(text, "```")
	p.paragraph(fence + language + "\n" + strings.TrimSpace(text) + "\n" + fence)
}

// markup matches a code span, a link, or a single character that Markdown would treat
// as markup. A spec's text keeps its code and its links to the web. A relative link
// would be dead in the registry, so it keeps only its words.
var markup = regexp.MustCompile("```[^`]+```|`[^`]+`" +
	"|!*\\[([^\\[\\]<>\\\\]*)\\]\\(([^\\s()<>`\\\\]*)\\)" +
	"|[`<>\\[\\]\\\\]|^[#~=|-]")

// inline makes a spec's text one line of Markdown that cannot add HTML, images,
// headings or code blocks to the page.
func inline(text string) string {
	text = oneLine(text)
	if !strings.ContainsAny(text, "`<>[]\\") && strings.IndexAny(text, "#~=|-") != 0 {
		return text // Most text is plain, and the pattern is slow.
	}
	return separateSpans.Replace(markup.ReplaceAllStringFunc(text, escapeMatch))
}

// escapeMatch rewrites one match of markup.
func escapeMatch(match string) string {
	switch {
	case len(match) == 1:
		return `\` + match
	case match[0] == '`':
		return code(strings.Trim(match, "`")) + spanEnd
	}
	link := markup.FindStringSubmatch(match)
	words, target := inline(link[1]), link[2]
	if strings.HasPrefix(target, "https://") || strings.HasPrefix(target, "http://") {
		return "[" + words + "](" + target + ")"
	}
	return words
}

// spanEnd marks the end of a code span while inline works. It cannot be confused with
// the text, from which oneLine has removed every line break.
const spanEnd = "\n"

// separateSpans removes each spanEnd, and puts a space between backticks that would
// touch, which Markdown would read as one longer fence.
var separateSpans = strings.NewReplacer(spanEnd+"`", " `", spanEnd+"\\`", " \\`", spanEnd, "")

// code makes a code span of any text.
func code(text string) string {
	text = oneLine(text)
	fence := fenceFor(text, "`")
	if fence != "`" || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// codes lists texts as code spans, with a word such as "or" before the last.
func codes(texts []string, word string) string {
	spans := make([]string, len(texts))
	for i, text := range texts {
		spans[i] = code(text)
	}
	if last := len(spans) - 1; last > 0 {
		return strings.Join(spans[:last], ", ") + " " + word + " " + spans[last]
	}
	return strings.Join(spans, "")
}

func fenceFor(text, fence string) string {
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
