package registry

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// textBlock is a paragraph, a heading, a list or a piece of code in a description. Its lines are not escaped yet.
type textBlock struct {
	kind textKind
	// lines are a list's items.
	lines []string
}

type textKind int

const (
	paragraphText textKind = iota
	headingText
	listText
	codeText
)

// String returns the block as one line, since an attribute is one item of a list.
func (b textBlock) String() string {
	switch b.kind {
	case listText:
		items := make([]string, len(b.lines))
		for i, line := range b.lines {
			items[i] = strings.TrimRight(line, ".;,")
		}
		return strings.Join(items, "; ")
	case codeText:
		return "`" + strings.ReplaceAll(strings.Join(b.lines, " "), "`", "'") + "`"
	}
	return strings.Join(b.lines, " ")
}

var (
	headingLine = regexp.MustCompile(`^#{1,6} +(.*?)[ #]*$`)
	itemLine    = regexp.MustCompile(`^(?:[-*+]|\d{1,2}\.) +(.*)`)
	// ruleLine is a horizontal rule, or what underlines a heading or a table's head.
	ruleLine = regexp.MustCompile(`^[-=|: ]*[-=]{3}[-=|: ]*$|^\|[-|: ]+$`)
	alert    = regexp.MustCompile(`^\[!([A-Z])([A-Z]+)\]`)
)

// parseBlocks reads the Markdown of a description. A quote becomes plain text, and a table a list of its rows.
func parseBlocks(text string) (blocks []textBlock) {
	if text != "" && unicode.IsLetter(rune(text[0])) && !strings.Contains(text, "\n") {
		return []textBlock{{paragraphText, []string{text}}} // Most text is one plain line, and the patterns are slow.
	}
	isOpen, inCode := false, false
	start := func(kind textKind, lines ...string) { blocks, isOpen = append(blocks, textBlock{kind, lines}), true }
	for raw := range strings.Lines(text) {
		line, last := strings.TrimSpace(strings.TrimLeft(raw, "> \t")), &textBlock{}
		if len(blocks) > 0 {
			last = &blocks[len(blocks)-1]
		}
		if match := alert.FindStringSubmatch(line); match != nil {
			line, isOpen = match[1]+strings.ToLower(match[2])+":"+line[len(match[0]):], false
		}
		item := listItem(line)
		switch {
		case strings.HasPrefix(line, "```") && strings.Count(line, "```") == 1:
			if inCode = !inCode; inCode {
				start(codeText)
			}
			isOpen = false
		case inCode:
			last.lines = append(last.lines, strings.TrimRight(raw, " \r\n"))
		case line == "":
			isOpen = false
		case ruleLine.MatchString(line):
			if strings.Contains(line, "|") && last.kind == listText && len(last.lines) > 0 {
				last.lines = last.lines[:len(last.lines)-1] // It was the table's head.
			}
		case headingLine.MatchString(line):
			start(headingText, headingLine.FindStringSubmatch(line)[1])
			isOpen = false
		case item != "" && last.kind == listText:
			last.lines, isOpen = append(last.lines, item), true
		case item != "":
			start(listText, item)
		case isOpen && last.kind == listText && len(last.lines) > 0:
			last.lines[len(last.lines)-1] += " " + line
		case isOpen && last.kind == paragraphText:
			last.lines = append(last.lines, line)
		default:
			start(paragraphText, line)
		}
	}
	return slices.DeleteFunc(blocks, func(b textBlock) bool { return strings.TrimSpace(strings.Join(b.lines, "")) == "" })
}

// listItem returns the text of a line that starts an item of a list or is a row of a table, or "".
func listItem(line string) string {
	if match := itemLine.FindStringSubmatch(line); match != nil {
		return match[1]
	}
	if !strings.HasPrefix(line, "|") {
		return ""
	}
	var cells []string
	for cell := range strings.SplitSeq(strings.ReplaceAll(line, `\|`, "\x00"), "|") {
		if cell = strings.TrimSpace(cell); cell != "" {
			cells = append(cells, strings.ReplaceAll(cell, "\x00", "|"))
		}
	}
	if len(cells) < 2 {
		return strings.Join(cells, "")
	}
	return cells[0] + ": " + strings.Join(cells[1:], ", ")
}
