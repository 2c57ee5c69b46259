package registry

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
)

// attributeText returns an attribute's description as one line of Markdown. steps is its path on the named page.
func attributeText(a *model.Attribute, steps []string, pageName string) string {
	if !a.Manual.IsFromSpec {
		return inline(a.Description)
	}
	text := convention.BestAlternative(a.Manual.Text, append([]string{subjectOf(pageName)}, steps...))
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
		text = convention.WithoutDeprecatedMark(text)
	}
	blocks = tidy(convention.BestAlternative(text, []string{subject}), root.Manual.TypeName, "")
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

// tidy reads a spec's description, without what only makes sense where it was written.
func tidy(text, typeName, attribute string) []textBlock {
	text = convention.DeprecatedOnce(strings.TrimSpace(withPlainLinks(withoutHTML(text))))
	text = convention.WithoutGoName(convention.WithoutModeMarks(text), typeName, attribute)
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(strings.TrimRight(word, ".,"), "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return parseBlocks(text)
}

// deprecation adds the notice that something is deprecated, and says that word only if nothing else does.
func (s *sentences) deprecation(notice, description string) {
	if notice == "" {
		return
	}
	isSaid := convention.SaysDeprecated(description) || notice != model.DeprecatedByAPI && convention.SaysDeprecated(notice)
	s.add(!isSaid, "**Deprecated.**")
	s.add(notice != model.DeprecatedByAPI, "%s", fullStop(inline(notice)))
}
