package convention

import "slices"

// Opposites is a verb by which a parent gains something, with those by which it loses it again.
type Opposites struct {
	Add    string
	Remove Words
	// Noun names what is added where the operation does not, as in POST /volumes/{id}/attach. It is "" for a switch.
	Noun string
}

// IsSwitch reports whether the verbs turn something on and off, and add nothing.
func (o Opposites) IsSwitch() bool { return o.Noun == "" }

// OppositeVerbs are the pairs of actions that discovery makes a resource of.
var OppositeVerbs = []Opposites{
	{"add", Words{"delete", "remove"}, "member"},
	{"create", Words{"delete", "remove"}, "member"},
	{"attach", Words{"detach"}, "attachment"},
	{"apply", Words{"remove", "unapply"}, "attachment"},
	{"assign", Words{"unassign", "deassign", "remove"}, "assignment"},
	{"associate", Words{"disassociate", "dissociate"}, "association"},
	{"bind", Words{"unbind"}, "binding"},
	{"connect", Words{"disconnect"}, "connection"},
	{"grant", Words{"revoke"}, "grant"},
	{"link", Words{"unlink"}, "link"},
	{"register", Words{"deregister", "unregister"}, "registration"},
	{"enable", Words{"disable"}, ""},
	{"activate", Words{"deactivate"}, ""},
}

// OppositesOf returns the pair in which a verb adds something or turns it on, and whether there is one.
func OppositesOf(verb string) (Opposites, bool) {
	for _, pair := range OppositeVerbs {
		if pair.Add == verb {
			return pair, true
		}
	}
	return Opposites{}, false
}

// AddsOrRemoves reports whether a verb is of a pair that is no switch, as attach and detach are.
func AddsOrRemoves(verb string) bool {
	return slices.ContainsFunc(OppositeVerbs, func(pair Opposites) bool { return !pair.IsSwitch() && (pair.Add == verb || pair.Remove.Has(verb)) })
}

var (
	// ActionSegments stand between an object and its actions: POST /networks/{id}/actions/add_route.
	ActionSegments = Words{"actions", "action", "lifecycle"}

	// ActionFields say which action is meant, where one call has them all.
	ActionFields = Words{"type", "action", "command", "operation"}

	// Prepositions are all that tells the object of attach_to_network from that of detach_from_network.
	Prepositions = Words{"to", "from", "with", "on", "a"}

	// AnyNouns do not say what an action adds, as in apply_to_resources.
	AnyNouns = Words{"", "resource", "item", "object"}

	// AnyFields are fields that any object may have. In a request below an object they may well be another's.
	AnyFields = GenericParameters.With("type", "kind", "description", "value", "status", "state", "enabled")

	// MemberNouns name a collection that holds every member, and not only those of one role.
	MemberNouns = Words{"member", "membership"}

	// MemberLists holds, for the noun of a collection that has no list of its own, the segment beside it that lists
	// the same objects. A team's users are its members.
	MemberLists = map[string]string{"user": "members"}
	// ElementUpdateVerbs rank the verbs of an action that changes one element, beside the pair that adds and removes it.
	ElementUpdateVerbs = UpdateVerbs.Without("rename", "replace")
)

// AttachmentNoun ends the name of a resource for what a parent has only one of, such as its placement group.
const AttachmentNoun = "attachment"
