package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
)

// bindState gives a boolean such as paused the actions that enter and leave that state: /pause and /resume.
func (x *index) bindState(t *trial, input *model.Attribute, actions []action) bool {
	enter, leave := stateActions(input, actions, true), stateActions(input, actions, false)
	if len(enter) != 1 || len(leave) != 1 || !enter[0].takesOnlyOptions() || !leave[0].takesOnlyOptions() {
		return false
	}
	return x.tryOverride(t, input.Name, func(o *config.Attribute) { o.Add, o.Remove = enter[0].operation(), leave[0].operation() })
}

// takesOnlyOptions reports whether an action's request has at most optional booleans. Any
// other field may name what it acts on, as the paths of a /lock do, and without it the action may act on all.
func (a action) takesOnlyOptions() bool {
	request := flat.Either(a.request)
	return !isArray(a.request) && !slices.ContainsFunc(request.Names(), func(wire string) bool {
		return request.Requires(wire) || !flat.Either(request.Property(wire)...).Is(spec.Boolean)
	})
}

// stateActions returns the actions whose verb says that they give a boolean a value.
func stateActions(input *model.Attribute, actions []action, to bool) []action {
	state := convention.StateOf(input.Name)
	verbs := state.Leave
	if to {
		verbs = state.Enter
	}
	return slices.DeleteFunc(slices.Clone(actions), func(a action) bool {
		return input.Kind != model.Bool || a.Method == remove || !a.isBareVerb() || !verbs.Has(a.verb)
	})
}

// changesState reports whether an action takes the object into a state or out of one, as /lifecycle/deactivate does.
func (a action) changesState() bool { return a.isBareVerb() && convention.IsStateVerb(a.verb) }
