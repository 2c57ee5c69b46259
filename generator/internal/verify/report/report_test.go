package report

import (
	"encoding/xml"
	"strings"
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
	want := `resource  required  all   plan  unknown  update  remove  drift  import  gone  destroy  data  variants
hook      ok        skip  skip  skip     FAIL    skip    skip   skip    skip  skip     skip  skip
settings  skip      skip  skip  skip     skip    skip    skip   skip    skip  skip     skip  skip

hook
  FAIL update: url: the API ignored the update
    sent: "<b>"
    got:  "a"
    fix:  url: {on_change: error}
  skip all, plan, unknown, remove, drift, import, gone, destroy, data, variants: the run was interrupted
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
	if hook.Tests != 13 || hook.Failures != 2 || hook.Skipped != 10 || hook.Cases[4].Failure.Message != "url: the API ignored the update" {
		t.Errorf("got\n%s", data)
	}
}

func TestUnprovenAndStrict(t *testing.T) {
	pool, excused, skipped := NewResource("pool"), NewResource("invoice"), NewResource("settings")
	pool.Check(Required).Record()
	*pool.Check(Drift) = Check{Name: Drift, Status: Skipped, IsUnproven: true, Reason: "the outside change failed"}
	excused.IsExcused = true
	for resource, failsStrictRun := range map[*Resource]bool{pool: true, excused: false, skipped: true} {
		for _, strict := range []bool{false, true} {
			r := &Report{Strict: strict, Resources: []*Resource{resource}}
			junit, _ := r.JUnit()
			if want := strict && failsStrictRun; r.Failed() != want || strings.Contains(string(junit), "<failure") != want {
				t.Errorf("%s, strict %t: Failed is %t, and JUnit has\n%s", resource.Name, strict, r.Failed(), junit)
			}
		}
	}
	r := &Report{Resources: []*Resource{pool}}
	data, _ := r.JSON()
	junit, _ := r.JUnit()
	for _, want := range []string{"UNPROVEN: drift could not run", "0 passed, 0 failed, 0 skipped, 1 unproven", `"status": "unproven"`, `message="unproven: the outside`} {
		if all := r.Text() + string(data) + string(junit); !strings.Contains(all, want) {
			t.Errorf("%q is missing from\n%s", want, all)
		}
	}
}

func TestAParentThatIsLeftFailsTheRunAndNotItsChild(t *testing.T) {
	cow := NewResource("cow")
	cow.Check(Required).Record()
	cow.Leftovers, cow.ParentLeftovers = []string{"barn 1"}, []string{"barn 1"}
	if r := (&Report{Resources: []*Resource{cow}}); !r.Failed() || cow.Status() != Passed {
		t.Errorf("Failed is %t, and the cow has %s", r.Failed(), cow.Status())
	}
}
