package manual

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

var (
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)$`)
	fencedCode  = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
)

func readPage(t *testing.T, name string) string {
	t.Helper()
	return strings.ReplaceAll(harness.ReadFile(t, filepath.Join("..", "..", "docs", name)), "\r\n", "\n")
}

// snippet is a piece of fenced code, with the heading that it stands under.
type snippet struct{ heading, language, text string }

func snippetsOf(page string) []snippet {
	var snippets []snippet
	heading, from := "", 0
	for _, span := range fencedCode.FindAllStringSubmatchIndex(page, -1) {
		for _, found := range headingLine.FindAllStringSubmatch(page[from:span[0]], -1) {
			heading = found[1]
		}
		snippets = append(snippets, snippet{heading, page[span[2]:span[3]], page[span[4]:span[5]]})
		from = span[1]
	}
	return snippets
}

// example hands a test the snippets under one heading, in the page's order.
type example struct {
	t    *testing.T
	left []snippet
}

// runExamples runs a test for each heading of a page. Every snippet must be used,
// so an example cannot join the page without a test.
func runExamples(t *testing.T, page string, tests map[string]func(*testing.T, *example)) {
	byHeading := map[string][]snippet{}
	for _, s := range snippetsOf(readPage(t, page)) {
		if tests[s.heading] == nil {
			t.Errorf("%s: no test runs the %s under %q", page, s.language, s.heading)
		}
		byHeading[s.heading] = append(byHeading[s.heading], s)
	}
	for heading, test := range tests {
		t.Run(heading, func(t *testing.T) {
			t.Parallel()
			e := &example{t, byHeading[heading]}
			test(t, e)
			if len(e.left) > 0 {
				t.Errorf("the test does not use this snippet:\n%s", e.left[0].text)
			}
		})
	}
}

func (e *example) next(language string) string {
	e.t.Helper()
	if len(e.left) == 0 || e.left[0].language != language {
		e.t.Fatalf("the page has no %s next under this heading; it has %v", language, e.left)
	}
	text := e.left[0].text
	e.left = e.left[1:]
	return text
}

// shows requires that the next snippet is a command's output with some lines left out.
func (e *example) shows(result harness.Result) {
	e.t.Helper()
	e.hasLines(result.Text(), e.next("text"))
}

// hasLines ignores white space, which differs with the versions of Terraform.
func (e *example) hasLines(output, excerpt string) {
	e.t.Helper()
	rest := strings.Fields(output)
	for line := range strings.Lines(excerpt) {
		words := strings.Fields(line)
		for len(rest) >= len(words) && !slices.Equal(rest[:len(words)], words) {
			rest = rest[1:]
		}
		if len(rest) < len(words) {
			e.t.Errorf("the page has the line %q, and the output is:\n%s", line, output)
			return
		}
		rest = rest[len(words):]
	}
}

// sends requires that the next snippet is the body of a request.
func (e *example) sends(body value.Value) {
	e.t.Helper()
	if want := value.MustParse(e.next("json")); !body.Equal(want) {
		e.t.Errorf("the page has the body %s, and the provider sent %s", want, body)
	}
}
