package convention

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/naming"
)

// State is a condition that actions take an object into and out of.
type State struct{ Enter, Leave Words }

// states holds, for a boolean's name, the verbs of the actions that make it true and false.
var states = map[string]State{
	"active":    {Words{"activate", "enable"}, Words{"deactivate", "disable"}},
	"archived":  {Words{"archive"}, Words{"unarchive"}},
	"disabled":  {Words{"disable"}, Words{"enable"}},
	"enabled":   {Words{"enable", "activate"}, Words{"disable", "deactivate"}},
	"locked":    {Words{"lock"}, Words{"unlock"}},
	"muted":     {Words{"mute"}, Words{"unmute"}},
	"paused":    {Words{"pause"}, Words{"resume", "unpause"}},
	"protected": {Words{"protect"}, Words{"unprotect"}},
	"published": {Words{"publish"}, Words{"unpublish"}},
	"suspended": {Words{"suspend"}, Words{"resume", "unsuspend"}},
}

// IsStateVerb reports whether a verb enters or leaves a State, or starts or stops an object.
func IsStateVerb(verb string) bool {
	for _, state := range states {
		if state.Enter.Has(verb) || state.Leave.Has(verb) {
			return true
		}
	}
	return Words{"start", "stop", "open", "close", "reopen"}.Has(verb)
}

// StateOf returns the State that a boolean such as paused or is_paused stands for. It has no verbs if there is none.
func StateOf(name string) State { return states[strings.TrimPrefix(name, "is_")] }

var (
	// SwitchVerbs say that a write turns something on.
	SwitchVerbs = Words{"enable", "activate", "turn"}
	// SwitchFields are true while a feature is on.
	SwitchFields = Words{"enabled", "is_enabled", "active", "is_active"}
)

// SwitchFlags ranks the booleans by which a parent shows that the feature with a name is on.
func SwitchFlags(name string) Words {
	return Words{name + "_enabled", naming.Plural(name) + "_enabled", "is_" + name + "_enabled", "has_" + name, name}
}
