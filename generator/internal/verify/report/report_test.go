package report

import (
	"encoding/xml"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/templates/runtime/value"
)

func example() *Report {
	hook, settings := NewResource("hook"), NewResource("settings")
	hook.Check(Required).Record()
	finding := Finding{Attribute: "url", Problem: "the API ignored the update", Sent: `"<b>"`, Got: `"a"`, Fix: "url: {on_change: error}"}
	hook.Check(Update).Record(finding, finding)
	hook.Check(Update).Record()
	hook.Leftovers = []string{"hook 7"}
	hook.SkipRest("the run was interrupted")
	settings.SkipRest("it is a singleton")
	return &Report{Resources: []*Resource{hook, settings}}
}

func TestText(t *testing.T) {
	want := `resource  required  all   plan  unknown  update  remove  drift  import  gone  destroy
hook      ok        skip  skip  skip     FAIL    skip    skip   skip    skip  skip
settings  skip      skip  skip  skip     skip    skip    skip   skip    skip  skip

hook
  FAIL update: url: the API ignored the update
    sent: "<b>"
    got:  "a"
    fix:  url: {on_change: error}
  skip all, plan, unknown, remove, drift, import, gone, destroy: the run was interrupted
  NOT REMOVED: hook 7

settings
  skip every check: it is a singleton

0 passed, 1 failed, 1 skipped, against the mock API.
`
	if diff := cmp.Diff(want, example().Text()); diff != "" {
		t.Error(diff)
	}
}

func TestJSON(t *testing.T) {
	data, err := example().JSON()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"version":                              `1`,
		"resources.*.status":                   `["failed","skipped"]`,
		"resources.0.checks.4.findings.0.sent": `"\"<b>\""`,
		"resources.1.checks.0":                 `{"name":"required","reason":"it is a singleton","status":"skipped"}`,
	} {
		if got := value.MustParse(string(data)).At(path); !got.Equal(value.MustParse(want)) {
			t.Errorf("%s = %s, want %s", path, got, want)
		}
	}
}

func TestJUnitCountsALeftoverAsAFailure(t *testing.T) {
	data, err := example().JUnit()
	var document struct {
		Suites []junitSuite `xml:"testsuite"`
	}
	if err != nil || xml.Unmarshal(data, &document) != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	hook := document.Suites[0]
	if hook.Tests != 11 || hook.Failures != 2 || hook.Skipped != 8 || hook.Cases[4].Failure.Message != "url: the API ignored the update" {
		t.Errorf("got\n%s", data)
	}
}
