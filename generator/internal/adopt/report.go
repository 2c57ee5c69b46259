package adopt

import (
	"fmt"
	"slices"
	"strings"
)

// lineWidth is where the lines of a comment or of the report are broken.
const lineWidth = 116

// wrap breaks a text into lines, and indents all but the first.
func wrap(indent, text string) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		switch {
		case line == "":
			line = indent + word
		case len(line)+len(word) >= lineWidth:
			lines, line = append(lines, line), indent+"  "+word
		default:
			line += " " + word
		}
	}
	return append(lines, line)
}

// comments spells findings for the entry that they are about.
func comments(findings []Finding) (lines []string) {
	for _, f := range findings {
		if lines = append(lines, wrap("", f.text())...); f.listsEntries() {
			lines = append(lines, f.subjectLines()...)
		}
	}
	return lines
}

// subjectLines spells a finding for below the heading of its topic.
func (f Finding) subjectLines() []string {
	if f.listsEntries() {
		return mapItems(f.Subjects, func(entry string) string { return "  " + entry })
	}
	return wrap("  ", f.Kind+" "+f.Name+": "+strings.Join(f.Subjects, ", "))
}

// unmatchedLines spells the findings about whole resources and data sources.
func (r *Result) unmatchedLines() (lines []string) {
	for _, f := range r.Findings {
		if f.IsUnmatched {
			lines = append(lines, wrap("  ", f.Kind+" "+f.Name+": "+f.text())...)
		}
	}
	return lines
}

// Count says how many of the old provider's resources, data sources or attributes were matched.
type Count struct{ Matched, Of int }

func (c Count) String() string { return fmt.Sprintf("%d of %d", c.Matched, c.Of) }

// Summary says what was matched, and lists the findings.
func (r *Result) Summary() string {
	lines := []string{fmt.Sprintf("Matched %v resources, with %v attributes, and %v data sources, with %v attributes.",
		r.ResourceCount, r.resourceAttributes, r.DataSourceCount, r.dataSourceAttributes)}
	if r.offered > 0 {
		lines = append(lines, fmt.Sprintf("Other resources in the spec: %d, as comments in providergen.yaml.", r.offered))
	}
	if found := r.unmatchedLines(); found != nil {
		lines = slices.Concat(lines, []string{"", "Not matched:"}, found)
	}
	for _, t := range topics {
		heading := append([]string{""}, wrap("", t.problem+". "+t.fix+":")...)
		for _, f := range r.Findings {
			if f.topic == t {
				lines, heading = slices.Concat(lines, heading, f.subjectLines()), nil
			}
		}
	}
	if r.Findings != nil {
		lines = append(lines, "", "providergen.yaml has all of this as comments.")
	}
	return strings.Join(lines, "\n") + "\n"
}
