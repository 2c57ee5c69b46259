package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
)

// Text draws the report as a tree for each block.
func (r *Report) Text() string {
	var t tree
	if len(r.Reasons) > 0 {
		t.line("", "provider "+r.Provider)
		t.reasons("    ", r.Reasons)
	}
	for _, block := range r.Blocks {
		if t.Len() > 0 {
			t.line("", "")
		}
		t.block(block)
	}
	return t.String()
}

type tree struct{ strings.Builder }

func (t *tree) line(indent, text string) { t.WriteString(indent + printable(text) + "\n") }

// printable replaces control characters by spaces. The text may come from a spec,
// whose escape sequences a terminal would obey.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if strconv.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}

func (t *tree) block(b Block) {
	const indent = "│   "
	t.line("", b.Kind+" "+b.Name)
	for _, o := range b.Operations {
		t.line(indent, fmt.Sprintf("%-7s %s", o.Role, o.Call))
	}
	if b.ImportID != "" {
		t.line(indent, "import  "+b.ImportID)
	}
	t.reasons(indent, b.Reasons)
	t.attributes("", b.Attributes)
}

func (t *tree) attributes(indent string, attributes []Attribute) {
	for i, a := range attributes {
		branch, below := "├── ", indent+"│   "
		if i == len(attributes)-1 {
			branch, below = "└── ", indent+"    "
		}
		summary := append([]string{a.Type, string(a.Mode)}, a.Traits...)
		t.line(indent+branch, a.Path+": "+strings.Join(summary, ", "))

		details := below + "    "
		if len(a.Attributes) > 0 {
			details = below + "│   "
		}
		if s := a.Source; s != nil {
			t.line(details, strings.TrimSpace(fault.Position{File: s.File, Line: s.Line}.String()+" "+s.Pointer))
		}
		t.reasons(details, a.Reasons)
		t.attributes(below, a.Attributes)
	}
}

func (t *tree) reasons(indent string, reasons []Reason) {
	for _, r := range reasons {
		if r.Note {
			r.Decision = "Note: " + r.Decision
		}
		t.line(indent, r.Decision+", because "+r.Because)
		if r.Override != "" {
			t.line(indent, "  to change it: "+r.Override)
		}
	}
}
