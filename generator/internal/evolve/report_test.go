package evolve

import (
	"strings"
	"testing"
)

func TestBump(t *testing.T) {
	for want, changes := range map[string][]Change{
		"none":  nil,
		"patch": {{Rule: behaviourChanged}},
		"minor": {{Rule: behaviourChanged}, {Rule: deprecated}},
		"major": {{Rule: attributeAdded}, {Rule: typeChanged}},
	} {
		if report := NewReport(nil, changes); report.Bump != want || report.HasFindings() != (want == "major") {
			t.Errorf("%s: got %s, findings %t", want, report.Bump, report.HasFindings())
		}
	}
}

func TestASpecsTextStaysTextInMarkdown(t *testing.T) {
	next := lockOf(t, "'a': {'type': 'string', 'mode': 'optional', 'one_of': ['<b>`@all\\n# x']}")
	got := NewReport(nil, next.CompareAndInherit(lockOf(t, typed("a string")))).Markdown()
	if want := "  - `a`: now takes only ``\"<b>`@all\\n# x\"`` [`validator-tightened`]\n"; !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant the line\n%s", got, want)
	}
}

func TestASensitiveDefaultStaysOutOfTheReport(t *testing.T) {
	const secret = "'a': {'type': 'int64', 'mode': 'optional_computed', 'sensitive': true, 'default': "
	got := NewReport(nil, lockOf(t, secret+"'7771'}").CompareAndInherit(lockOf(t, secret+"'7772'}"))).Text()
	if !strings.Contains(got, "[default-changed]") || strings.Contains(got, "777") {
		t.Errorf("got\n%s", got)
	}
}
