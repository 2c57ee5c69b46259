package evolve

import (
	"fmt"
	"regexp"
	"strings"
)

// Text returns the report for a terminal.
func (r *Report) Text() string {
	var out strings.Builder
	for _, s := range r.sections() {
		out.WriteString(s.text())
	}
	return out.String() + r.summary() + "\n"
}

// BehaviourText returns only the changes of behaviour, for a terminal, or "". The
// author can see a new attribute in the docs that generate writes, but not these.
func (r *Report) BehaviourText() string {
	text := ""
	if s := r.changesAt(Changed); len(s.groups) > 0 {
		text = s.text()
	}
	if r.SchemaOnly {
		text += schemaOnlyNote + "\n"
	}
	return text
}

func (s section) text() string {
	var out strings.Builder
	fmt.Fprintln(&out, strings.TrimSpace(s.title+". "+s.note))
	for _, l := range s.lines {
		fmt.Fprintf(&out, "  %s\n", l.spell(plain, plain))
	}
	for _, g := range s.groups {
		fmt.Fprintf(&out, "  %s %s\n", g.kind, g.name)
		for _, l := range g.lines {
			fmt.Fprintf(&out, "    %s\n", l.spell(plain, plain))
			if l.state != "" {
				fmt.Fprintf(&out, "      State: %s.\n", l.state)
			}
		}
	}
	fmt.Fprintln(&out, s.yaml)
	return out.String()
}

// Markdown returns the report as a pull request's comment, or release notes.
func (r *Report) Markdown() string {
	var out strings.Builder
	fmt.Fprintln(&out, r.summary())
	for _, s := range r.sections() {
		if s.folded {
			fence := "```" + longestTicks(s.yaml)
			fmt.Fprintf(&out, "\n<details><summary>%s</summary>\n\n%s\n\n%syaml\n%s%[3]s\n\n</details>\n", s.title, s.note, fence, s.yaml)
			continue
		}
		fmt.Fprintf(&out, "\n### %s\n\n", s.title)
		if s.note != "" {
			fmt.Fprintf(&out, "%s\n\n", s.note)
		}
		for _, l := range s.lines {
			fmt.Fprintf(&out, "- %s\n", l.spell(code, prose))
		}
		for _, g := range s.groups {
			fmt.Fprintf(&out, "- %s %s\n", g.kind, code(g.name))
			for _, l := range g.lines {
				fmt.Fprintf(&out, "  - %s\n", l.spell(code, prose))
				if l.state != "" {
					fmt.Fprintf(&out, "    - State: %s.\n", prose(l.state))
				}
			}
		}
	}
	return out.String()
}

// spell writes a line, with one function for its names and another for its prose.
func (l line) spell(name, text func(string) string) string {
	spelled := text(l.message)
	switch names := strings.Join(l.names, ", "); {
	case len(l.names) > 1 && l.parent != "":
		spelled = name(l.parent+".{"+names+"}") + ": " + spelled
	case len(l.names) > 0:
		spelled = name(join(l.parent, names)) + ": " + spelled
	}
	if l.rule != "" {
		spelled += " [" + name(l.rule) + "]"
	}
	return spelled
}

func plain(s string) string { return s }

var (
	ticks = regexp.MustCompile("`+")
	// literals are the quoted parts of a message, which may come from a spec.
	literals = regexp.MustCompile("`[^`]+`" + `|"(?:[^"\\]|\\.)*"`)
	markup   = regexp.MustCompile("[\\\\`*_<>\\[\\]&~@]")
)

// prose turns a message into Markdown. Quoted parts become code and all other markup
// is escaped, so text from a spec cannot add HTML, links or mentions to a pull
// request.
func prose(message string) string {
	var out strings.Builder
	done := 0
	for _, span := range literals.FindAllStringIndex(message, -1) {
		out.WriteString(markup.ReplaceAllString(message[done:span[0]], `\$0`) + code(strings.Trim(message[span[0]:span[1]], "`")))
		done = span[1]
	}
	return out.String() + markup.ReplaceAllString(message[done:], `\$0`)
}

func code(s string) string {
	fence := "`" + longestTicks(s)
	return fence + s + fence
}

func longestTicks(s string) string {
	longest := ""
	for _, run := range ticks.FindAllString(s, -1) {
		longest = max(longest, run)
	}
	return longest
}
