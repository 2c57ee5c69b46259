package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

var (
	// localLink has no scheme. Its parts are a file and an anchor, and either may be empty.
	localLink   = regexp.MustCompile(`\]\(([^:#)]*)(?:#([^)]*))?\)`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob("../../docs/*.md")
	must(t, err)
	for _, page := range append(pages, "../../README.md") {
		for _, link := range localLink.FindAllStringSubmatch(prose(t, page), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, link[1])
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s#%s, and that page has no such heading", page, link[1], anchor)
			}
		}
	}
}

func prose(t *testing.T, page string) string {
	return fencedCode.ReplaceAllString(harness.ReadFile(t, page), "")
}

// anchors spells a page's headings as GitHub does in links.
func anchors(t *testing.T, page string) (all []string) {
	for _, found := range headingLine.FindAllStringSubmatch(prose(t, page), -1) {
		all = append(all, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return all
}
