package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

var cells = map[Status]string{Passed: "ok", Failed: "FAIL", Skipped: "skip"}

func (c *Check) cell() string {
	switch {
	case c.IsUnproven:
		return string(Unproven)
	case c.IsNotApplicable:
		return "-"
	}
	return cells[c.Status]
}

// Text returns a table of resources by checks, and then each resource's failures,
// skips, overrides and leftovers.
func (r *Report) Text() string {
	var text strings.Builder
	r.table(&text)
	for _, resource := range r.Resources {
		if details := resource.details(r.Learned); details != "" {
			fmt.Fprintf(&text, "\n%s\n%s", resource.Name, indent(details))
		}
	}
	target := "the mock API"
	if r.Endpoint != "" {
		target = r.Endpoint
	}
	fmt.Fprintf(&text, "\n%d passed, %d failed, %d skipped, ", r.Count(Passed), r.Count(Failed), r.Count(Skipped))
	if n := r.Count(Unproven); n > 0 {
		fmt.Fprintf(&text, "%d unproven, ", n)
	}
	fmt.Fprintf(&text, "against %s.\n", target)
	if r.Interrupted {
		text.WriteString("The run was interrupted.\n")
	}
	return text.String()
}

func (r *Report) table(w io.Writer) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "resource")
	for _, name := range names {
		fmt.Fprint(table, "\t", name)
	}
	for _, resource := range r.Resources {
		fmt.Fprint(table, "\n", resource.Name)
		for _, c := range resource.Checks {
			fmt.Fprint(table, "\t", c.cell())
		}
	}
	fmt.Fprintln(table)
	_ = table.Flush() // it writes to memory
}

func (r *Resource) details(learned bool) string {
	var text strings.Builder
	for _, c := range r.Checks {
		for _, finding := range c.Findings {
			fmt.Fprintf(&text, "FAIL %s: %s", c.Name, finding)
		}
	}
	if r.Status() == Unproven {
		var lacking []string
		for _, c := range r.Checks {
			if c.IsUnproven {
				lacking = append(lacking, string(c.Name))
			}
		}
		fmt.Fprintf(&text, "UNPROVEN: %s could not run\n", strings.Join(lacking, ", "))
	}
	r.skips(&text)
	verb := map[bool]string{true: "learned", false: "--learn would try"}[learned]
	for _, override := range r.Overrides {
		where := map[bool]string{true: ", as the provider's default"}[override.IsDefault]
		fmt.Fprintf(&text, "%s %s%s  # %s\n", verb, override, where, override.Comment())
	}
	for _, override := range r.Rejected {
		fmt.Fprintf(&text, "not kept: %s  # %s\n", override, override.Reason)
	}
	for _, leftover := range r.Leftovers {
		fmt.Fprintf(&text, "NOT REMOVED: %s\n", leftover)
	}
	return text.String()
}

// skips writes each reason once, with the checks that have it.
func (r *Resource) skips(w io.Writer) {
	var reasons []string
	checks := map[string][]string{}
	for _, c := range r.Checks {
		if c.Reason != "" && !slices.Contains(reasons, c.Reason) {
			reasons = append(reasons, c.Reason)
		}
		name := string(c.Name)
		if c.Status != Skipped {
			name = "part of " + name
		}
		checks[c.Reason] = append(checks[c.Reason], name)
	}
	for _, reason := range reasons {
		if len(checks[reason]) == len(names) {
			checks[reason] = []string{"every check"}
		}
		fmt.Fprintf(w, "skip %s: %s\n", strings.Join(checks[reason], ", "), reason)
	}
}

// String returns the finding on a few lines.
func (f Finding) String() string {
	text := strings.TrimPrefix(f.Attribute+": ", ": ") + f.Problem + "\n"
	for _, line := range [][2]string{{"sent: ", f.Sent}, {"got:  ", f.Got}, {"fix:  ", f.Fix}} {
		if line[1] != "" {
			text += "  " + line[0] + line[1] + "\n"
		}
	}
	return text
}

func indent(text string) string {
	var indented strings.Builder
	for line := range strings.Lines(text) {
		indented.WriteString("  " + line)
	}
	return indented.String()
}
