package learn

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Proposal is one or more overrides that explain one thing that the API was seen to do.
type Proposal struct {
	Overrides []report.Override
	// Checks are those that must pass with it. If it is about an attribute, they may still fail for others.
	Checks []report.Name
	Need   Need
}

// Need says when a proposal is tried.
type Need int

const (
	// Always is for what the rehearsal saw for itself, and a check may not.
	Always Need = iota
	// IfFailing is for what is written only to make one of its checks pass.
	IfFailing
	// Blocking means that Terraform cannot run without it: it would lose an object, or wait in vain for one to go.
	Blocking
)

// Attribute returns the path of the attribute that the proposal is about, or "".
func (p Proposal) Attribute() string { return p.Overrides[0].Attribute }

// Answers reports whether a finding of a check is one that the proposal should remove.
func (p Proposal) Answers(check report.Name, f report.Finding) bool {
	return slices.Contains(p.Checks, check) && (p.Attribute() == "" || f.Attribute != "" && overlap(p.Attribute(), f.Attribute))
}

// overlap reports whether one path leads through the other.
func overlap(a, b string) bool {
	x, y := value.SplitPath(a), value.SplitPath(b)
	n := min(len(x), len(y))
	return slices.EqualFunc(x[:n], y[:n], func(x, y string) bool { return x == y || x == value.Any || y == value.Any })
}

func overridesOf(proposals []Proposal) (all []report.Override) {
	for _, p := range proposals {
		all = append(all, p.Overrides...)
	}
	return all
}

// The checks that show a wrong idea of what reads return.
var readChecks = []report.Name{report.Plan, report.Update, report.Import, report.Drift}

func ofAttribute(path, key, yaml, reason string) report.Override {
	return report.Override{Attribute: path, Key: key, Value: yaml, Reason: reason}
}

func ofOperation(operation, key, yaml, reason string) report.Override {
	return report.Override{Operation: operation, Key: key, Value: yaml, Reason: reason}
}

// hiding marks an override with which some drift no longer shows in a plan.
func hiding(o report.Override) report.Override {
	o.HidesDrift = true
	return o
}

var plainYAML = regexp.MustCompile(`^[A-Za-z_][\w.*]*$`)

// quoted spells any text as a YAML string.
func quoted(text string) string {
	var parsed any
	if plainYAML.MatchString(text) && yaml.Unmarshal([]byte(text), &parsed) == nil && parsed == text {
		return text
	}
	return value.String(text).String()
}

// listed spells texts as a YAML list.
func listed(texts ...string) string {
	spelled := make([]string, len(texts))
	for i, text := range texts {
		spelled[i] = quoted(text)
	}
	return "[" + strings.Join(spelled, ", ") + "]"
}
