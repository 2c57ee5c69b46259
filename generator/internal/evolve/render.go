package evolve

import (
	"fmt"
	"regexp"
	"slices"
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

// GenerateText returns what generate tells of a provider that it writes, or "". It
// leaves out additions, which the author can see in the docs that are written.
func (r *Report) GenerateText() string {
	return r.writtenText("These are accepted, and call for a major version.")
}

// DraftText is GenerateText for a run that leaves the lock as it is.
func (r *Report) DraftText() string {
	return r.writtenText("These are not accepted yet.") + "This is a draft, and the lock is unchanged. Run providergen generate before you release.\n"
}

func (r *Report) writtenText(aboutBreaks string) string {
	breaks := r.changesAt(Breaking)
	breaks.note = aboutBreaks
	text := ""
	for _, s := range slices.DeleteFunc([]section{breaks, r.changesAt(Changed), r.heldBack()}, section.isEmpty) {
		text += s.text()
	}
	return text
}

// Refusal returns the report of the refused changes. It has the changes of behaviour
// too, since the author decides on the whole release.
func (r *Report) Refusal(refused []Change) *Report {
	refusal := NewReport(nil, slices.Concat(refused, r.at(Changed)))
	refusal.SchemaOnly = r.SchemaOnly
	return refusal
}

func (s section) text() string {
	var out strings.Builder
	fmt.Fprintln(&out, strings.TrimSpace(strings.TrimSpace(s.title+" "+s.file)+". "+s.note))
	for _, l := range s.lines {
		fmt.Fprintf(&out, "  %s\n", l.text())
	}
	for _, g := range s.groups {
		fmt.Fprintf(&out, "  %s %s\n", g.kind, g.name)
		for _, l := range g.lines {
			fmt.Fprintf(&out, "    %s\n", l.text())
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
	fmt.Fprintln(&out, prose(r.summary()))
	for _, s := range r.sections() {
		if s.folded {
			fence := "```" + longestTicks(s.yaml)
			fmt.Fprintf(&out, "\n<details><summary>%s</summary>\n\n%s\n\n%syaml\n%s%[3]s\n\n</details>\n", s.title, s.note, fence, s.yaml)
			continue
		}
		fmt.Fprintf(&out, "\n### %s\n\n", strings.TrimSpace(s.title+" "+code(s.file)))
		if s.note != "" {
			fmt.Fprintf(&out, "%s\n\n", s.note)
		}
		for _, l := range s.lines {
			fmt.Fprintf(&out, "- %s\n", l.markdown())
		}
		for _, g := range s.groups {
			fmt.Fprintf(&out, "- %s %s\n", g.kind, code(g.name))
			for _, l := range g.lines {
				fmt.Fprintf(&out, "  - %s\n", l.markdown())
				if l.state != "" {
					fmt.Fprintf(&out, "    - State: %s.\n", prose(l.state))
				}
			}
		}
	}
	return out.String()
}

// text writes a line for a terminal, as in "disk.{size, type}: new input [attribute-added]".
func (l line) text() string {
	names := strings.Join(l.names, ", ")
	if len(l.names) > 1 && l.parent != "" {
		names = "{" + names + "}"
	}
	return spellLine(join(l.parent, names), l.message, l.rule)
}

// markdown gives each attribute its whole path in a code span of its own, so that a search finds it.
func (l line) markdown() string {
	paths := make([]string, len(l.names))
	for i, name := range l.names {
		paths[i] = code(join(l.parent, name))
	}
	return spellLine(strings.Join(paths, ", "), prose(l.message), code(l.rule))
}

func spellLine(subject, message, rule string) string {
	if subject != "" {
		message = subject + ": " + message
	}
	if rule != "" {
		message += " [" + rule + "]"
	}
	return message
}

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
	if s == "" {
		return ""
	}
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
