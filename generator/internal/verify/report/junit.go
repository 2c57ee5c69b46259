package report

import (
	"encoding/xml"
	"strings"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    Name       `xml:"name,attr"`
	Failure *junitNote `xml:"failure"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit returns a test suite for each resource, with a case for each check.
func (r *Report) JUnit() ([]byte, error) {
	var document struct {
		XMLName xml.Name     `xml:"testsuites"`
		Suites  []junitSuite `xml:"testsuite"`
	}
	for _, resource := range r.Resources {
		suite := junitSuite{Name: resource.Name}
		for _, c := range resource.Checks {
			suite.add(c, r.isTooLittle(resource) && (c.IsUnproven || resource.Status() == Skipped && c.Name == Required))
		}
		for _, leftover := range resource.Leftovers {
			suite.add(&Check{Name: "clean-up", Status: Failed, Findings: []Finding{{Problem: "not removed: " + leftover}}}, false)
		}
		document.Suites = append(document.Suites, suite)
	}
	data, err := xml.MarshalIndent(document, "", "  ")
	return []byte(xml.Header + string(data) + "\n"), err
}

// add adds a check. JUnit has no word for unproven, so such a check is skipped, or else fails a strict run.
func (s *junitSuite) add(c *Check, failsStrictRun bool) {
	testCase := junitCase{Class: s.Name, Name: c.Name}
	reason := c.Reason
	if c.IsUnproven {
		reason = string(Unproven) + ": " + reason
	}
	switch {
	case failsStrictRun:
		s.Failures++
		testCase.Failure = &junitNote{Message: reason}
	case c.Status == Failed:
		s.Failures++
		testCase.Failure = &junitNote{}
		for _, finding := range c.Findings {
			testCase.Failure.Text += finding.String()
		}
		testCase.Failure.Message, _, _ = strings.Cut(testCase.Failure.Text, "\n")
	case c.Status == Skipped:
		s.Skipped++
		testCase.Skipped = &junitNote{Message: reason}
	}
	s.Tests++
	s.Cases = append(s.Cases, testCase)
}
