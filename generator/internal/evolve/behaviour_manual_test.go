package evolve

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// neverPrinted lists the types and the keys that reports put into words of their own.
var neverPrinted = []string{"Rule", "Variant", "Attribute variants", "Attribute unordered", "Resource ignore_unset"}

var (
	tableRow  = regexp.MustCompile(`(?m)^\|.*`)
	firstCell = regexp.MustCompile(`(?m)^\|[^|]*`)
)

func TestManualExplainsEveryKeyThatDiffPrints(t *testing.T) {
	read := func(file string) string {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(text), "\r", "")
	}
	_, section, _ := strings.Cut(read("../../../docs/spec-changes.md"), "\n## Changes of behaviour\n")
	section, _, _ = strings.Cut(section, "\n#")
	// The choices of a key of providergen.yaml are in its row, beside it.
	explained := strings.Join(slices.Concat(firstCell.FindAllString(section, -1), tableRow.FindAllString(read("../../../docs/configuration.md"), -1)), "\n")

	for line := range strings.SplitSeq(strings.TrimSpace(read("testdata/stored-keys.txt")), "\n") {
		owner, key, _ := strings.Cut(line, " ")
		if !slices.Contains(neverPrinted, owner) && !slices.Contains(neverPrinted, line) && !strings.Contains(explained, "`"+key+"`") {
			t.Errorf("diff can print %s's key %s. Give it a row under \"Changes of behaviour\" in docs/spec-changes.md", owner, key)
		}
	}
}
