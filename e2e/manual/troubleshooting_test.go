package manual

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func TestTroubleshootingHasAHeadingForEachSummary(t *testing.T) {
	t.Parallel()
	var headings []string
	for section := range strings.SplitSeq(readPage(t, "troubleshooting.md"), "\n## ") {
		if strings.HasPrefix(section, "Provider ") {
			for _, found := range headingLine.FindAllStringSubmatch(section, -1) {
				headings = append(headings, found[1])
			}
		}
	}
	summaries := runtimeSummaries(t)
	if len(summaries) == 0 {
		t.Fatal("no summary was found in the runtime")
	}
	for _, summary := range summaries {
		if !slices.Contains(headings, summary) {
			t.Errorf("the runtime can show %q, and docs/troubleshooting.md has no such heading", summary)
		}
	}
	for _, heading := range headings {
		if !slices.Contains(summaries, heading) {
			t.Errorf("docs/troubleshooting.md explains %q, which the runtime never shows", heading)
		}
	}
}

var (
	// quotingCell is the first cell of a row, when that starts with code.
	quotingCell = regexp.MustCompile("(?m)^\\| (`[^|]*)\\|")
	inlineCode  = regexp.MustCompile("`([^`]+)`")
)

func TestTroubleshootingQuotesRealMessages(t *testing.T) {
	t.Parallel()
	var sources []string
	for _, dir := range []string{"cmd", "generator", "templates"} {
		for name, text := range harness.ReadDir(t, filepath.Join("..", "..", dir)) {
			if path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
				sources = append(sources, text)
			}
		}
	}
	cells := quotingCell.FindAllStringSubmatch(readPage(t, "troubleshooting.md"), -1)
	if len(cells) == 0 {
		t.Fatal("the page quotes no message")
	}
	for _, cell := range cells {
		for _, quote := range inlineCode.FindAllStringSubmatch(cell[1], -1) {
			message := regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(quote[1]), "…", ".+"))
			if !slices.ContainsFunc(sources, message.MatchString) {
				t.Errorf("docs/troubleshooting.md quotes %q, which no Go file has", quote[1])
			}
		}
	}
}
