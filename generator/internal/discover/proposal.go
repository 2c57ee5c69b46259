package discover

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
)

// Proposal is a configuration and the account of how it came about.
type Proposal struct {
	YAML []byte
	// Config is what YAML spells.
	Config *config.Config
	// Resources, DataSources and Actions are sorted names.
	Resources, DataSources, Actions []string
	// Offered names the resources whose entries are comments.
	Offered []string
	Skipped []Skipped
	// Notes say where a converted configuration differs from its source.
	Notes []string
}

// Skipped is something that looked like a resource and cannot be one.
type Skipped struct {
	// Name is empty when it lacks an operation.
	Name   string
	Call   string
	Reason string
}

// The summary stays within a screen; the configuration holds the rest.
const (
	shownNames   = 8
	shownReasons = 5
)

// Summary says in a few lines what was found and what was left out.
func (p *Proposal) Summary() string {
	lines := []string{"Found " + listed(p.Resources, "resource")}
	if len(p.DataSources) > 0 {
		lines = append(lines, "Found "+listed(p.DataSources, "data source"))
	}
	if len(p.Actions) > 0 {
		lines = append(lines, "Found "+listed(p.Actions, "action"))
	}
	if len(p.Offered) > 0 {
		lines = append(lines, "Offered, as comments in providergen.yaml, "+listed(p.Offered, "resource"))
	}
	if len(p.Resources)+len(p.DataSources) == 0 {
		lines = append(lines, "Name each resource's operations under resources: in providergen.yaml, then run providergen generate.")
	}
	if len(p.Skipped) > 0 {
		lines = append(lines, fmt.Sprintf("Left out %d, listed at the end of providergen.yaml:", len(p.Skipped)))
	}
	for i, group := range p.byReason() {
		if i == shownReasons {
			lines = append(lines, "  and more")
			break
		}
		which := group[0].Call
		if len(group) > 1 {
			which += fmt.Sprintf(" and %d more", len(group)-1)
		}
		lines = append(lines, "  "+which+": "+group[0].Reason)
	}
	for _, note := range p.Notes {
		lines = append(lines, "Note: "+note)
	}
	return strings.Join(lines, "\n") + "\n"
}

func listed(names []string, kind string) string {
	switch {
	case len(names) == 0:
		return "no " + kind + "s."
	case len(names) == 1:
		return "1 " + kind + ": " + names[0]
	case len(names) > shownNames:
		return fmt.Sprintf("%d %ss: %s and %d more", len(names), kind, strings.Join(names[:shownNames], ", "), len(names)-shownNames)
	}
	return fmt.Sprintf("%d %ss: %s", len(names), kind, strings.Join(names, ", "))
}

// byReason groups what was skipped, the largest group first.
func (p *Proposal) byReason() [][]Skipped {
	groups := map[string][]Skipped{}
	for _, s := range p.Skipped {
		groups[s.Reason] = append(groups[s.Reason], s)
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b []Skipped) int {
		return cmp.Or(len(b)-len(a), cmp.Compare(a[0].Reason, b[0].Reason))
	})
}

func (p *Proposal) skippedComment() []string {
	var lines []string
	for _, group := range p.byReason() {
		lines = append(lines, "Left out: "+group[0].Reason)
		for _, s := range group {
			line := "  " + s.Call
			if strings.HasPrefix(s.Name, "data.") {
				line += ", as a data source"
			}
			lines = append(lines, line)
		}
	}
	return lines
}
