package checks

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// maxShown cuts a long value short, so that it does not bury the message.
const maxShown = 600

// finding reports on one attribute.
func (in *instance) finding(path []string, problem string, sent, got value.Value) report.Finding {
	attribute := value.JoinPath(path...)
	return report.Finding{Attribute: attribute, Problem: problem, Sent: in.format(attribute, sent), Got: in.format(attribute, got)}
}

// errors returns a finding for each of Terraform's errors.
func (in *instance) errors(result driver.Result) (findings []report.Finding) {
	for _, diagnostic := range result.Errors {
		finding := report.Finding{Problem: in.suite.redact(diagnostic.String()), IsTimeout: diagnostic.TimedOut()}
		if diagnostic.HasStatus(http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout) {
			finding.Fix = "if the API cannot take several resources at once, try --parallel 1"
		}
		findings = append(findings, finding)
	}
	return findings
}

func (in *instance) failure(doing string, err error) []report.Finding {
	return []report.Finding{{Problem: doing + ": " + in.suite.describe(err)}}
}

// describe puts an error, which may quote a reply, on one line and without its secrets.
func (s *Suite) describe(err error) string {
	return shortened(strings.Join(strings.Fields(s.redact(err.Error())), " "))
}

// withAttempt adds the value that was sent, and how to try another, to the
// findings that name no attribute.
func (in *instance) withAttempt(findings []report.Finding, path string, sent value.Value, fix string) []report.Finding {
	for i, f := range findings {
		if f.Attribute == "" {
			findings[i].Attribute, findings[i].Sent, findings[i].Fix = path, in.format(path, sent), cmp.Or(f.Fix, fix)
		}
	}
	return findings
}

// prefixed says at the start of each finding which of a check's several tries it comes from.
func prefixed(try string, findings []report.Finding) []report.Finding {
	for i := range findings {
		findings[i].Problem = try + ": " + findings[i].Problem
	}
	return findings
}

// format writes the value at a path as JSON, without its secrets.
func (in *instance) format(path string, v value.Value) string {
	return shortened(in.suite.redact(hideSensitive(find(in.fixture.Root, path), v).String()))
}

func shortened(text string) string {
	if len(text) > maxShown {
		return strings.ToValidUTF8(text[:maxShown], "") + "..."
	}
	return text
}
