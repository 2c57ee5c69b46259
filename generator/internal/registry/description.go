package registry

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// attributeText returns an attribute's description as one line of Markdown. steps is its path on the named page.
func attributeText(a *model.Attribute, steps []string, pageName string) string {
	if !a.Manual.IsFromSpec {
		return inline(a.Description)
	}
	text := bestAlternative(a.Manual.Text, append([]string{subjectOf(pageName)}, steps...))
	var parts []string
	for _, b := range tidy(text, a.Manual.TypeName, a.Name) {
		if b.kind == headingText {
			parts = append(parts, strings.TrimRight(b.String(), ":")+":")
		} else {
			parts = append(parts, endSentence(b.String()))
		}
	}
	return inline(strings.Join(parts, " "))
}

// endSentence is fullStop for Markdown that may end in emphasis, as in "**Note:**".
func endSentence(text string) string {
	if bare := strings.TrimRight(text, "*_"); fullStop(bare) == bare {
		return text
	}
	return text + "."
}

// pageText returns the description at the top of a page.
func pageText(pageName string, root *model.Attribute) (blocks []textBlock) {
	if !root.Manual.IsFromSpec {
		for paragraph := range strings.SplitSeq(strings.ReplaceAll(root.Description, "\r\n", "\n"), "\n\n") {
			blocks = append(blocks, textBlock{paragraphText, []string{paragraph}})
		}
		return blocks
	}
	subject, text := subjectOf(pageName), root.Manual.Text
	if root.Deprecated != "" {
		text = deprecatedMark.ReplaceAllString(text, "")
	}
	blocks = tidy(bestAlternative(text, []string{subject}), root.Manual.TypeName, "")
	first := ""
	if len(blocks) > 0 && blocks[0].kind == paragraphText {
		first = endSentence(blocks[0].String())
		blocks[0].lines = []string{first}
	}
	if path.Dir(pageName) != resources.dir {
		return blocks
	}
	if root.Manual.TypeName != "" && convention.DescribesOwnSchema(first, subject) {
		blocks, first = blocks[1:], ""
	}
	// A resource does more than create, so the summary of that operation does not describe it.
	if object, ok := convention.CreatedObject(first); ok {
		blocks[0].lines = []string{"Manages " + object}
	} else if first == "" || root.Manual.TypeName == "" {
		blocks = slices.Insert(blocks, 0, textBlock{paragraphText, []string{"Manages the " + strings.ReplaceAll(subject, "_", " ") + "."}})
	}
	return blocks
}

func subjectOf(pageName string) string { return strings.TrimSuffix(path.Base(pageName), ".md") }

var link = regexp.MustCompile(`!*\[([^\[\]]*)\]\([^\s()]*\)`)

// summary returns the first paragraph for a page's front matter, which shows no links.
func summary(blocks []textBlock) string {
	if i := slices.IndexFunc(blocks, func(b textBlock) bool { return b.kind == paragraphText }); i >= 0 {
		return oneLine(link.ReplaceAllString(blocks[i].String(), "$1"))
	}
	return ""
}

var (
	// modeMarks start a description in Google's style. The page says the same by where it lists the attribute.
	modeMarks      = regexp.MustCompile(`^(?:(?:Output only|Input only|Optional|Required|Immutable)\.(?:\s+|$)|Identifier\.\s+)+`)
	deprecatedMark = regexp.MustCompile(`(?i)^\s*[*(\[]*deprecated(?:: true\b|[.:]?[*)\]]+[.:]?|[.:])\s*`)
)

// tidy reads a spec's description, without what only makes sense where it was written.
func tidy(text, typeName, attribute string) []textBlock {
	text = strings.Replace(strings.TrimSpace(withPlainLinks(withoutHTML(text))), "Deprecated: true", "Deprecated.", 1)
	if mark := deprecatedMark.FindString(text); mark != "" && saysDeprecated(text[len(mark):]) {
		text = text[len(mark):]
	}
	text = withoutGoName(text[len(modeMarks.FindString(text)):], typeName, attribute)
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(strings.TrimRight(word, ".,"), "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return parseBlocks(text)
}

// withoutGoName rewrites a text that starts, as a Go comment does, with the name of its type or field.
// "Team represents a group" and "Team a group" both become "a group". "Archive the repository", on
// the attribute archive, is an ordinary sentence and stays.
func withoutGoName(text, typeName, attribute string) string {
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
		return withoutGoName(word+" "+afterNext, typeName, attribute)
	case next == "represents", (next == "is" || next == "are") && convention.Articles.Has(third):
		return afterNext
	case isType && convention.Articles.Has(next), isIdentifier && next != "is" && (isType || strings.HasSuffix(next, "s")):
		return rest
	}
	return text
}

// bestAlternative picks one of several descriptions that a tool has joined with |, where it merged
// equal schemas. That is the one whose first sentence has most words of the names that lead to the attribute.
func bestAlternative(text string, names []string) string {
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

// deprecation adds the notice that something is deprecated, and says that word only if nothing else does.
func (s *sentences) deprecation(notice, description string) {
	if notice == "" {
		return
	}
	isSaid := saysDeprecated(description) || notice != model.DeprecatedByAPI && saysDeprecated(notice)
	s.add(!isSaid, "**Deprecated.**")
	s.add(notice != model.DeprecatedByAPI, "%s", fullStop(inline(notice)))
}

func saysDeprecated(text string) bool { return strings.Contains(strings.ToLower(text), "deprecated") }
