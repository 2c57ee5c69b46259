package evolve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Report is what a change means for a provider's users and for its author.
type Report struct {
	// Bump is the part of the provider's version that must go up, or "none".
	Bump     string     `json:"bump"`
	Changes  []Change   `json:"changes"`
	Problems []Problem  `json:"problems"`
	Held     []NewField `json:"held"`
	Unused   []Unused   `json:"unused"`
	Offers   []Offer    `json:"offers,omitempty"`
	States   []State    `json:"states,omitempty"`
	// SchemaOnly means that the lock which was compared with records no behaviour.
	SchemaOnly bool `json:"schema_only,omitempty"`
}

// Problem is a part of providergen.yaml that no longer fits the spec.
type Problem struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	// LeftOut means that the block cannot be generated at all.
	LeftOut bool   `json:"left_out"`
	Message string `json:"message"`
}

// Unused is a resource that the spec allows and the provider lacks.
type Unused struct {
	Name  string   `json:"name"`
	Calls []string `json:"calls"`
	// Config is its entry for providergen.yaml.
	Config string `json:"config"`
}

// Offer is a value that opt_in lacks, with what adding it would change.
type Offer struct {
	OptIn   string   `json:"opt_in"`
	Changes []Change `json:"changes"`
}

const noBump = "none"

var (
	levels      = []Level{Breaking, Deprecated, Added, Changed}
	bumps       = map[Level]string{Breaking: "major", Deprecated: "minor", Added: "minor", Changed: "patch"}
	levelTitles = map[Level]string{Breaking: "Breaking", Deprecated: "Deprecated", Added: "Added", Changed: "Changed"}
)

// NewReport returns the report of the changes since a lock, the gravest first. The
// lock may be nil.
func NewReport(since *Lock, changes []Change) *Report {
	r := &Report{Changes: append([]Change{}, changes...), Problems: []Problem{}, Held: []NewField{}, Unused: []Unused{}}
	r.SchemaOnly = since != nil && !since.RecordsBehaviour()
	slices.SortStableFunc(r.Changes, func(a, b Change) int {
		return cmp.Compare(slices.Index(levels, a.Level), slices.Index(levels, b.Level))
	})
	r.setBump()
	return r
}

func (r *Report) setBump() {
	if r.Bump = noBump; len(r.Changes) > 0 {
		r.Bump = bumps[r.Changes[0].Level]
	}
}

// AddProblems adds what must be fixed in providergen.yaml. A block that could not be
// built is missing from the new lock, but is not reported as removed, since the fix
// may bring it back.
func (r *Report) AddProblems(problems []Problem) {
	r.Problems = append(r.Problems, problems...)
	r.Changes = slices.DeleteFunc(r.Changes, func(c Change) bool {
		return slices.ContainsFunc(problems, func(p Problem) bool { return p.LeftOut && p.Kind == c.Kind && p.Name == c.Name })
	})
	r.setBump()
}

// HasFindings reports whether the author must act before a release.
func (r *Report) HasFindings() bool {
	return len(r.Problems) > 0 || len(r.BreakingRules()) > 0 || slices.ContainsFunc(r.States, State.losesObjects)
}

// BreakingRules returns the ids that --allow-breaking needs.
func (r *Report) BreakingRules() []string {
	var rules []Rule
	for _, c := range r.at(Breaking) {
		rules = append(rules, c.Rule)
	}
	return ruleIDs(rules)
}

func (r *Report) at(level Level) []Change {
	return slices.DeleteFunc(slices.Clone(r.Changes), func(c Change) bool { return c.Level != level })
}

const schemaOnlyNote = "Only the schema was compared: the lock has format 1, which does not record operations, traits or the runtime."

// summary counts the changes, and names the version bump.
func (r *Report) summary() string {
	var counts []string
	if len(r.Problems) > 0 {
		counts = append(counts, fmt.Sprintf("%d to fix", len(r.Problems)))
	}
	for _, level := range levels {
		if n := len(r.at(level)); n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, level))
		}
	}
	summary := strings.Join(counts, ", ") + "."
	switch {
	case len(counts) == 0 && (r.SchemaOnly || slices.ContainsFunc(r.States, State.losesObjects)):
		summary = "Nothing changes in the provider's schema."
	case len(counts) == 0:
		summary = "Nothing changes for the provider's users."
	case r.Bump != noBump:
		summary += " This calls for a " + r.Bump + " version."
	}
	if r.SchemaOnly {
		summary += "\n" + schemaOnlyNote
	}
	for _, state := range r.States {
		summary += "\n" + state.summary()
	}
	return summary
}

// section is a report's part, in a form that text and Markdown share.
type section struct {
	title string
	// file follows the title of a section that is about a state file.
	file   string
	note   string
	lines  []line
	groups []group
	yaml   string
	// folded makes Markdown collapse the section, which is long and only for the author.
	folded bool
}

// group is what a section says of one block.
type group struct {
	kind  Kind
	name  string
	lines []line
}

// line is one message about a block, or about some attributes with the same parent.
type line struct {
	parent               string
	names                []string
	message, rule, state string
}

// add appends a line under its block. Sibling attributes with the same message share
// one line, as in "disk.{size, type}: new input".
func (s *section) add(kind Kind, name, path string, l line) {
	if parent, attribute := splitLast(path); path != "" {
		l.parent, l.names = parent, []string{attribute}
	}
	if n := len(s.groups); n == 0 || s.groups[n-1].kind != kind || s.groups[n-1].name != name {
		s.groups = append(s.groups, group{kind: kind, name: name})
	}
	g := &s.groups[len(s.groups)-1]
	for i, other := range g.lines {
		if len(l.names) > 0 && len(other.names) > 0 && other.parent == l.parent && other.message == l.message && other.rule == l.rule && other.state == l.state {
			g.lines[i].names = append(other.names, l.names...)
			return
		}
	}
	g.lines = append(g.lines, l)
}

func (r *Report) sections() []section {
	problems := section{title: "To fix in providergen.yaml", note: "Point each entry at what the spec has now, or remove it; generate fails until then."}
	for _, p := range r.Problems {
		problems.add(p.Kind, p.Name, "", line{message: p.Message})
	}
	sections := []section{problems}
	for _, level := range levels {
		sections = append(sections, r.changesAt(level))
		if level == Breaking {
			sections = append(sections, r.remedies())
		}
	}
	sections = append(sections, r.heldBack())
	for _, offer := range r.Offers {
		sections = append(sections, offer.section())
	}
	unused := section{title: "Operations that no resource uses", note: "To add one, copy it under resources:.", folded: true}
	for _, u := range r.Unused {
		unused.yaml += u.Config
	}
	sections = append(sections, unused)
	for _, state := range r.States {
		sections = append(sections, state.sections()...)
	}
	return slices.DeleteFunc(sections, section.isEmpty)
}

func (s section) isEmpty() bool { return len(s.groups)+len(s.lines) == 0 && s.yaml == "" }

func (r *Report) heldBack() section {
	s := section{title: "Held back", note: "An entry under attributes:, even an empty one, opts a field in."}
	for _, h := range r.Held {
		s.add(h.Kind, h.Name, h.Path, line{message: "new in the spec"})
	}
	return s
}

func (o Offer) section() section {
	bump := NewReport(nil, o.Changes).Bump
	s := section{title: "On offer: " + o.OptIn, note: "Adding it to opt_in would make these changes, and call for a " + bump + " version."}
	for _, c := range o.Changes {
		s.add(c.Kind, c.Name, c.Path, line{message: c.Message, rule: c.ID})
	}
	return s
}

func (r *Report) changesAt(level Level) section {
	s := section{title: levelTitles[level]}
	for _, c := range r.at(level) {
		s.add(c.Kind, c.Name, c.Path, line{message: c.Message, rule: c.ID, state: c.State})
	}
	return s
}

// remedies gives each rule's advice once, however many changes it has.
func (r *Report) remedies() section {
	s := section{title: "Overrides that avoid a break"}
	for _, c := range r.at(Breaking) {
		if remedy := c.remedy(); remedy != "" && !slices.ContainsFunc(s.lines, func(l line) bool { return l.message == remedy }) {
			s.lines = append(s.lines, line{names: []string{c.ID}, message: remedy})
		}
	}
	slices.SortStableFunc(s.lines, func(a, b line) int { return slices.Compare(a.names, b.names) })
	return s
}
