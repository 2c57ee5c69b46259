package adopt

import (
	"strings"
)

// Finding is something that the author must settle or check.
type Finding struct {
	// Kind is provider, resource, data source or ephemeral resource, and Name lacks the provider's prefix.
	Kind, Name string
	// Problem says what is open, and Fix names the keys that would settle it.
	Problem, Fix string
	// Subjects are the attributes or settings that have the problem.
	Subjects []string
	// IsUnmatched means that the whole resource or data source has no entry.
	IsUnmatched bool

	topic *topic
}

// listsEntries reports whether the subjects are YAML to paste. Each then has a line of its own, which is never broken.
func (f Finding) listsEntries() bool { return f.topic == unreadSetting }

func (f Finding) text() string {
	if f.listsEntries() {
		return f.Problem + ". " + f.Fix + ":"
	}
	if f.Subjects == nil {
		return f.Problem + ". " + f.Fix + "."
	}
	return f.Problem + ": " + strings.Join(f.Subjects, ", ") + ". " + f.Fix + "."
}

// topic is a kind of finding about some attributes or settings, which are listed after its problem.
type topic struct{ problem, fix string }

var (
	noInput         = &topic{"Inputs that no field takes", "Give each its field with `name` or `wire`, or `wire: none` and a hook that reads it"}
	noOutput        = &topic{"Outputs that no field holds", "Give each `{mode: computed, read: PATH}` or a `value`; or, if the API no longer has it, `{wire: none, mode: computed}` with its `type`"}
	ambiguous       = &topic{"Too close to call", "Give the right field `name`"}
	otherType       = &topic{"The API has another type", "Use `type`, `encoding` or `read`, or convert it in a hook"}
	otherAddress    = &topic{"The address has another form", "Give it `wire: none`, and the path's parameters a `lookup`"}
	onlyOutput      = &topic{"Inputs that only responses have", "If users set it, give it an `update`; if not, accept the change"}
	newlyRequired   = &topic{"Newly required", "Give each the `name` of an old attribute, or a `const`, `default`, `value` or `lookup`"}
	newlyNullable   = &topic{"New inputs that requests must hold, so an apply may clear them or be refused", "Tell users who set one by hand to configure it, or give it a `const`, `default` or `value`"}
	fromSetting     = &topic{"Newly required, and named like a setting", "List it under `provider.parameters`, or give it a `lookup`"}
	notInState      = &topic{"Old state lacks a part of the address", "Give it the `name` of an old attribute, a place in `id` or a `lookup`, or change `identity`"}
	notSent         = &topic{"An input of the API is an output, and is not sent", "If the old provider filled it in, give it a `value`, or `send: latest`"}
	refused         = &topic{"Refused, and left out", "Add each in a form that `generate` accepts"}
	guessedMatch    = &topic{"The names differ", "Check that the old provider made this call. If it did not, correct the entry's operations"}
	guessed         = &topic{"Matched by a guess", "Move `name` or `wire` if that is the wrong field"}
	guessedID       = &topic{"The id is a guess", "Check it with `providergen diff --state FILE`, and correct `id` and `import`"}
	unreadID        = &topic{"The ID's format has a part that is no attribute", "Write it as `id` or `import`"}
	notUpdated      = &topic{"Inputs that no update takes", "A change fails the plan until each has an `update`, or `on_change: replace` or `ignore`"}
	maybeDefault    = &topic{"Optional, and a dump shows no defaults", "If one had a `default`, write that in place of its `mode: optional`, or the first plan changes or replaces objects that left it unset"}
	maybeComputed   = &topic{"Blocks that may have been computed too", "If so, give the block `mode: optional_computed`"}
	shownSecret     = &topic{"Secrets that plans print, as they did", "Remove `sensitive: false` to hide it, which breaks outputs that are not sensitive"}
	noSetting       = &topic{"No setting can have this type", "Declare it in `Extensions.Settings` or, for a block, `Extensions.SettingBlocks`. Then accept its removal from the lock"}
	settingType     = &topic{"A built-in setting of this name has another type", "Accept the change, or give that setting a `name`"}
	unreadSetting   = &topic{"Settings that nothing would read, and that are left out", "If one is a built-in setting, or a credential that `provider.auth` can add, give that its `name`. If not, put its entry under `provider.settings`, and read it with `value`, `file` or hand-written code"}
	guessedEndpoint = &topic{"The endpoint is a guess", "If users give the base path themselves, take it out of `value`"}
	guessedServer   = &topic{"Users who set no endpoint get the spec's, and send it their credentials", "If the old provider had another default, write that as `provider.endpoint`; if it had none, write `none`"}

	// topics is the order of an entry's findings: first what differs, then what to check.
	topics = []*topic{
		noInput, noOutput, ambiguous, otherType, otherAddress, onlyOutput, newlyRequired, newlyNullable, fromSetting, notInState, noSetting, settingType, unreadSetting, refused,
		notSent, guessedMatch, guessed, guessedID, unreadID, guessedEndpoint, guessedServer, notUpdated, maybeDefault, maybeComputed, shownSecret,
	}
)

// notes holds what was found in one entry, by topic.
type notes map[*topic][]string

func (n *notes) add(t *topic, subjects ...string) {
	if *n == nil {
		*n = notes{}
	}
	(*n)[t] = append((*n)[t], subjects...)
}

func (n notes) findings(kind, name string) (all []Finding) {
	for _, t := range topics {
		if n[t] != nil {
			all = append(all, Finding{Kind: kind, Name: name, Problem: t.problem, Fix: t.fix, Subjects: n[t], topic: t})
		}
	}
	return all
}

// shownCandidates is the most candidates that a finding names.
const shownCandidates = 3

// unmatched is the finding for an old schema without a clear match.
func unmatched(kind, name, section string, ranked []*match) Finding {
	f := Finding{Kind: kind, Name: name, IsUnmatched: true, Problem: "Nothing in the spec is like it", Fix: "Write its entry under `" + section + "`, or keep it hand-written"}
	if len(ranked) == 0 {
		return f
	}
	f.Problem = "It may be " + strings.Join(mapItems(ranked[:min(len(ranked), shownCandidates)], func(m *match) string {
		if m.doubt == "" {
			return m.candidate.label
		}
		return m.candidate.label + ", but " + m.doubt
	}), "; or ")
	f.Fix = "If so, give that an entry under `" + section + "` with the old name"
	return f
}
