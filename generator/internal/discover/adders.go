package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindPair gives an input the two actions that add and remove its elements, such as attach_to_network and detach_from_network.
func (x *index) bindPair(t *trial, input *model.Attribute, actions []action) bool {
	for _, add := range actions {
		for _, undo := range actions {
			// Of assignee_id and assignee_type, only the first is assigned. The other goes along with it.
			isUsed := slices.ContainsFunc(t.model.API.ElementUpdates, func(u api.ElementUpdate) bool {
				return t.model.SpecCalls[u.Add.Call] == string(add.call) && (add.body == nil || strings.Contains(u.Add.Body, strings.Trim(add.body.String(), "{}")))
			})
			if isUsed || !add.adds(input) || !undo.undoes(add) || undo.deletesChild(input) || x.mayDeleteParent(undo.phrase, undo.call, add.call) {
				continue
			}
			return x.tryOverride(t, input.Name, func(o *config.Attribute) {
				o.Add, o.Remove = add.operation(), undo.operation()
				if input.Traits.Returned == api.Never {
					o.Read = shownAt(x.readObject(*t), input)
				}
			})
		}
	}
	return false
}

// deletesChild reports whether a write deletes an object that has its own URL and settings, as a cluster's node pool
// has. To edit such an element by removing and adding it would destroy it, in a plan that shows an update.
func (a action) deletesChild(input *model.Attribute) bool {
	isSetting := func(field *model.Attribute) bool {
		return isInput(field) && !convention.IDs.Ends(field.Name) && !convention.ReferenceDetails.Has(field.Name)
	}
	return (a.Method == remove || convention.DeleteSegments.Has(a.verb)) && a.isOnElement && input.Element != nil && slices.ContainsFunc(input.Element.Attributes, isSetting)
}

// isOnCollection reports whether an action's path names the input itself, as in PUT /hosts/{id}/networks/{network}.
func (a action) isOnCollection(input *model.Attribute) bool {
	return input.Element != nil && strings.Join(a.words, "_") == naming.Plural(referredNoun(input.Name))
}

// referredNoun returns what an attribute or a field is about: network for networks, network_id and network_ids.
func referredNoun(name string) string {
	return strings.TrimSuffix(naming.Singular(naming.Snake(name)), "_id")
}

// adds reports whether an action adds one element to an input, or sets or turns on one that has none.
func (a action) adds(input *model.Attribute) bool {
	noun, element := referredNoun(input.Name), cmp.Or(input.Element, input)
	verbs, isAdding := convention.OppositesOf(a.verb)
	switch {
	case a.Method == remove || input.Kind == model.Map || input.Kind == model.Object || input.Traits.JSON:
		return false
	case a.isOnElement:
		isAddingVerb := isAdding && input.Element != nil && a.noun == noun
		return (a.isOnCollection(input) || isAddingVerb) && len(a.takes) == 0 && element.Kind != model.Object
	case input.Kind == model.Bool:
		return isAdding && verbs.IsSwitch() && a.noun == noun && len(a.takes) == 0
	case !a.isOnCollection(input) && (!isAdding || verbs.IsSwitch()):
		return false
	}
	request := flat.Either(a.request)
	for wire, field := range a.takes {
		if !request.Requires(wire) && a.noun == "" && slices.ContainsFunc(request.Names(), request.Requires) && a.body == nil {
			continue // It only says how to attach what the request requires.
		}
		if referredNoun(wire) == noun && (hasShapeOf(field, element) || hasShapeOf(field, input)) {
			// The noun, if there is one, must be the attribute: add_subnet takes an ip_range, but does not add one.
			return a.noun == "" || a.noun == noun || input.Element != nil
		}
	}
	return element.Kind == model.Object && (a.noun == noun || a.isOnCollection(input)) && hasShapeOf(a.request, element)
}

// undoes reports whether an action removes what another adds. A DELETE on the same path must say which element it means.
func (a action) undoes(add action) bool {
	if slices.Equal(a.words, add.words) {
		return a.Method == remove && (a.isOnElement || len(a.takes) > 0 || isArray(a.request))
	}
	verbs, _ := convention.OppositesOf(add.verb)
	return verbs.Remove.Has(a.verb) && a.noun == add.noun
}

// readObject returns the schema of the object in the response to a resource's read.
func (x *index) readObject(t trial) flat.View {
	return flat.Either(flat.At(x.operation(t.entry.Read.Call).Result(), t.model.API.Read.Unwrap)...)
}

// shownAt returns the one wire path at which an object shows a list input under another name, or "".
// networks may come back as private_net.*.network, and apply_to as applied_to.
func shownAt(object flat.View, input *model.Attribute) string {
	var found []string
	for _, name := range object.Names() {
		list := flat.Either(object.Property(name)...)
		if input.Element == nil || len(list.Items()) == 0 {
			continue
		}
		element := flat.Either(list.Items()...)
		if input.Element.Kind == model.Object && hasShapeOf(list.Items()[0], input.Element) {
			found = append(found, value.JoinPath(name))
		}
		for _, field := range element.Names() {
			isIt := strings.TrimSuffix(naming.Snake(field), "_id") == referredNoun(input.Name)
			if isIt && input.Element.Kind != model.Object && hasShapeOf(element.Property(field)[0], input.Element) {
				found = append(found, value.JoinPath(name, value.Any, field))
			}
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}
