package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	hidden = "(sensitive)"
	// maxShown cuts a long value short, so that it does not bury the message.
	maxShown = 600
)

// finding reports on one attribute.
func (in *instance) finding(path []string, problem string, sent, got value.Value) report.Finding {
	attribute := value.JoinPath(path...)
	return report.Finding{Attribute: attribute, Problem: problem, Sent: in.format(attribute, sent), Got: in.format(attribute, got)}
}

// errors returns a finding for each of Terraform's errors.
func (in *instance) errors(result driver.Result) (findings []report.Finding) {
	for _, diagnostic := range result.Errors {
		findings = append(findings, report.Finding{Problem: in.redact(diagnostic.String())})
	}
	return findings
}

func (in *instance) failure(doing string, err error) []report.Finding {
	return []report.Finding{{Problem: in.redact(strings.Join(strings.Fields(fmt.Sprintf("%s: %v", doing, err)), " "))}}
}

// withAttempt adds the value that was sent, and how to try another, to the
// findings that name no attribute.
func (in *instance) withAttempt(findings []report.Finding, path string, sent value.Value, fix string) []report.Finding {
	for i, f := range findings {
		if f.Attribute == "" {
			findings[i].Attribute, findings[i].Sent, findings[i].Fix = path, in.format(path, sent), fix
		}
	}
	return findings
}

// format writes the value at a path as JSON, without its secrets.
func (in *instance) format(path string, v value.Value) string {
	text := in.redact(hideSensitive(find(in.fixture.Root, path), v).String())
	if len(text) > maxShown {
		text = strings.ToValidUTF8(text[:maxShown], "") + "..."
	}
	return text
}

// find returns the attribute at a path that may hold the keys of maps, or nil.
func find(a *model.Attribute, path string) *model.Attribute {
	for _, step := range value.SplitPath(path) {
		if a != nil {
			a = cmp.Or(a.Element, a.Child(step))
		}
	}
	return a
}

// contains reports whether an attribute, or any inside it, passes a test.
func contains(a *model.Attribute, test func(*model.Attribute) bool) (found bool) {
	a.Walk(func(_ string, inner *model.Attribute) { found = found || test(inner) })
	return found
}

func hideSensitive(a *model.Attribute, v value.Value) value.Value {
	switch {
	case a == nil || v.IsNull():
		return v
	case a.Sensitive || a.WriteOnly:
		return value.String(hidden)
	case a.Element != nil:
		return v.Each(func(element value.Value) value.Value { return hideSensitive(a.Element, element) })
	}
	for name, field := range v.Fields() {
		v = v.Set([]string{name}, hideSensitive(a.Child(name), field))
	}
	return v
}

// redact hides the values that came from the environment, also where JSON has
// escaped them.
func (in *instance) redact(text string) string {
	for _, secret := range in.secrets {
		for _, spelling := range slices.Compact([]string{secret, strings.Trim(value.String(secret).String(), `"`)}) {
			text = strings.ReplaceAll(text, spelling, hidden)
		}
	}
	return text
}
