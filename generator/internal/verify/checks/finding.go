package checks

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	hidden = "(sensitive)"
	// maxShown keeps a whole object from burying the message.
	maxShown = 600
)

// finding reports on one attribute.
func (in *instance) finding(path []string, problem string, sent, got value.Value) report.Finding {
	attribute := value.JoinPath(path...)
	return report.Finding{Attribute: attribute, Problem: problem, Sent: in.show(attribute, sent), Got: in.show(attribute, got)}
}

// errors reports what Terraform refused.
func (in *instance) errors(result driver.Result) (findings []report.Finding) {
	for _, diagnostic := range result.Errors {
		findings = append(findings, report.Finding{Problem: in.scrub(diagnostic.String())})
	}
	return findings
}

func (in *instance) failure(doing string, err error) []report.Finding {
	return []report.Finding{{Problem: in.scrub(strings.Join(strings.Fields(fmt.Sprintf("%s: %v", doing, err)), " "))}}
}

// blame adds to findings the value that was tried, and how to try another.
func (in *instance) blame(findings []report.Finding, path string, sent value.Value, fix string) []report.Finding {
	for i, f := range findings {
		if f.Attribute == "" {
			findings[i].Attribute, findings[i].Sent, findings[i].Fix = path, in.show(path, sent), fix
		}
	}
	return findings
}

// show writes the value at a path as JSON, without its secrets.
func (in *instance) show(path string, v value.Value) string {
	text := in.scrub(masked(in.api.Root.Find(path), v).String())
	if len(text) > maxShown {
		text = strings.ToValidUTF8(text[:maxShown], "") + "..."
	}
	return text
}

func masked(node *shape.Node, v value.Value) value.Value {
	switch {
	case node == nil || v.IsNull():
		return v
	case node.Sensitive || node.WriteOnly || node.JSON && node.Element.Holds(func(n *shape.Node) bool { return n.Sensitive }):
		return value.String(hidden)
	case v.Kind() == value.KindList:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			items[i] = masked(node.Element, item)
		}
		return value.List(items...)
	}
	for name, field := range v.Fields() {
		v = v.Set([]string{name}, masked(node.Find(value.JoinPath(name)), field))
	}
	return v
}

// scrub hides what came from the environment, as it is and as JSON spells it.
func (in *instance) scrub(text string) string {
	for _, secret := range in.private {
		for _, spelling := range slices.Compact([]string{secret, strings.Trim(value.String(secret).String(), `"`)}) {
			text = strings.ReplaceAll(text, spelling, hidden)
		}
	}
	return text
}
