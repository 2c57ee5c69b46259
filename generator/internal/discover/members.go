package discover

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// listsByNoun returns the GETs that may list what an object belongs to, such as /users/{id}/teams.
func (x *index) listsByNoun() map[string][]config.Call {
	lists := map[string][]config.Call{}
	for _, r := range x.routes {
		if call := x.call(r, get); call != "" && !r.isItem() && r.parameterCount() > 0 {
			lists[noun(r)] = append(lists[noun(r)], call)
		}
	}
	return lists
}

// draftMembership drafts the entry of an item that has no GET, and that users name when they add it. It is read
// from its own list, else from the other side's, else from its parent, and else not at all.
func (x *index) draftMembership(c *candidate, lists map[string][]config.Call) {
	if c.read != "" || len(c.creates) == 0 {
		return
	}
	deletion, member := x.memberOf(c)
	if member == "" {
		return
	}
	entry := &config.Resource{Create: operation(spelledLike(c.creates[0], deletion)), Delete: operation(deletion)}
	if segment := convention.MemberLists[noun(c.route)]; c.list == "" && segment != "" {
		c.list = x.call(x.collection(c.route).parent().child(segment), get)
	}
	element, at := x.listed(c.list)
	takesFields := c.isAt(c.creates[0]) && x.taken(c.creates[0]).HasProperties() && !convention.IDs.Ends(member) && !convention.UserParameters.Has(member)
	switch {
	case element.HasProperties() && (takesFields || wireOf(element, member) != "" || c.route.parameterCount() == 1):
		return // It is an ordinary object that only a list shows.
	case readFromList(entry, spelledLike(c.list, deletion), element, at, member):
	case x.readFromOtherSide(entry, lists), x.readFromParent(entry, x.collection(c.route), member):
	case c.list != "" || !x.isPlainMembership(c):
		return
	default:
		withoutRead(entry)
	}
	c.draft, c.read = entry, cmp.Or(x.respell(entry.Read.Call), config.NoCall)
	c.updates = slices.Clone(c.updates)
	for i, update := range c.updates {
		c.updates[i] = spelledLike(update, deletion)
	}
}

// memberOf returns the attribute in which users name a member, and the delete with that as its last parameter. It
// is "" unless create plainly takes it: {id} in DELETE /members/{id} may be the server's id for the membership.
func (x *index) memberOf(c *candidate) (deletion config.Call, member string) {
	deletion, create := spelledOut(c.delete), c.creates[0]
	names, last := api.Placeholders(string(deletion)), naming.Snake(lastParameter(string(c.delete)))
	input := x.taken(create)
	switch wire := wireOf(input, last, strings.TrimSuffix(last, "_id"), last+"_id"); {
	case c.isAt(create) && input.Property(wire) == nil:
		return deletion, naming.TopLevel(names[len(names)-1])
	case !input.Property(wire).IsScalar() || !input.Requires(wire) && !c.isAt(create) && (convention.GenericParameters.Has(last) || x.operation(create).Result() != nil):
		return "", ""
	default:
		names[len(names)-1] = naming.TopLevel(wire)
		return spelledLike(deletion, config.Call("{"+strings.Join(names, "}{")+"}")), naming.TopLevel(wire)
	}
}

// isPlainMembership reports whether an item is little more than a name in its parent. Only that is worth having without a read.
func (x *index) isPlainMembership(c *candidate) bool {
	input := x.taken(c.creates[0])
	return c.route.parameterCount() > 1 && !c.route.parent().isItem() && !x.taken(c.delete).HasProperties() &&
		len(input.Names()) <= 2 && len(required(input)) <= 1 && !input.IsFreeForm()
}

// withoutRead says that nothing reads the object. Only the delete's own 404 can then show that it is gone already.
func withoutRead(entry *config.Resource) {
	entry.Read = operation(config.NoCall)
	if entry.Delete.Call.Method() == remove {
		entry.Delete.Gone = []config.Gone{{Status: http.StatusNotFound}}
	}
}

// listed returns the elements of a list, which are objects or bare ids, and the array's wire path. It is nil if the call lists nothing.
func (x *index) listed(call config.Call) (element *normal.Schema, at string) {
	response := reduced(x.operation(call).Result())
	if response == nil {
		return nil, ""
	}
	at, ok := protocol.Items(response, noun(parseRoute(call.Path()))+"s")
	if !ok {
		object, inside := x.returned(call, nil)
		arrays := slices.DeleteFunc(object.Names(), func(wire string) bool { return !object.Property(wire).Items().IsScalar() })
		if at = inside; len(arrays) == 1 {
			at = below(inside, arrays[0])
		}
	}
	return protocol.Objects(protocol.Array(response.At(at)).Items()), at
}

// readFromList has an entry pick its object out of an array by one attribute. It reports whether the elements show that.
func readFromList(entry *config.Resource, list config.Call, element *normal.Schema, at, attribute string) bool {
	holder := noun(parseRoute(list.Path()))
	if steps := value.SplitPath(at); parseRoute(list.Path()).isItem() && len(steps) > 0 {
		holder = word(steps[len(steps)-1])
	}
	path := keyIn(element, attribute, holder)
	if path == "" && !element.IsScalar() {
		return false
	}
	entry.Read = &config.Operation{Call: list, Unwrap: at, Match: []string{attribute}}
	readAt(entry, attribute, path)
	return true
}

// readAt says where responses hold an attribute, if that is not under its own name.
func readAt(entry *config.Resource, attribute, path string) {
	if path != "" && naming.TopLevel(path) != attribute || strings.Contains(path, ".") {
		entry.Override(attribute, func(a *config.Attribute) { a.Read = path })
	}
}

// keyIn returns the wire path at which an element shows whom an attribute such as user_id names, or "". A user
// inside the element comes first, since an id beside it is the membership's own.
func keyIn(element *normal.Schema, attribute, listNoun string) string {
	stem, keys := convention.Stem(attribute), convention.ListedKeys(attribute, listNoun)
	if wire := wireOf(element, attribute, stem+"_id"); element.Property(wire).IsScalar() && (naming.Snake(wire) == attribute || attribute == stem) {
		return value.JoinPath(wire)
	}
	if attribute == stem && convention.MemberNouns.Has(listNoun) {
		keys = append(keys, "id")
	} else if strings.HasPrefix(attribute, listNoun+"_") {
		keys = append(keys, listNoun)
	}
	holder, at := element, ""
	if wire := wireOf(element, stem); element.Property(wire).IsScalar() {
		return value.JoinPath(wire)
	} else if wire != "" {
		holder, at, keys = protocol.Objects(element.Property(wire)), value.JoinPath(wire), convention.ListedKeys(attribute, stem)
	}
	if wire := wireOf(holder, keys...); holder.Property(wire).IsScalar() {
		return below(at, wire)
	}
	return ""
}

// readFromOtherSide reads /teams/{team_id}/members/{user_id} from /users/{user_id}/teams. That list would not
// tell a team's admins from its other members, so the collection must be of plain members or be named after a side.
func (x *index) readFromOtherSide(entry *config.Resource, lists map[string][]config.Call) bool {
	names := api.Placeholders(string(entry.Delete.Call))
	collection := noun(parseRoute(entry.Delete.Call.Path()))
	isSide := func(name string) bool { return convention.Stem(naming.Snake(name)) == collection }
	if !convention.MemberNouns.Has(collection) && !slices.ContainsFunc(names, isSide) {
		return false
	}
	for i, name := range names {
		others := slices.Sorted(slices.Values(slices.Delete(slices.Clone(names), i, i+1)))
		for _, list := range lists[convention.Stem(naming.Snake(name))] {
			list = spelledOut(list)
			isOtherSide := slices.Equal(slices.Sorted(slices.Values(api.Placeholders(string(list)))), others) && lastParameter(string(list)) == names[len(names)-1]
			if element, at := x.listed(list); isOtherSide && readFromList(entry, list, element, at, naming.TopLevel(name)) {
				return true
			}
		}
	}
	return false
}

// readFromParent reads a member from the parent's array that is named after the collection.
func (x *index) readFromParent(entry *config.Resource, collection route, member string) bool {
	read := x.call(collection.parent(), get)
	parent, at := x.returned(read, nil)
	wire := wireOf(parent, naming.Plural(noun(collection)), noun(collection)+"_ids")
	element := protocol.Objects(parent.Property(wire).Items())
	return collection.parent().isItem() && element != nil && readFromList(entry, spelledLike(read, entry.Delete.Call), element, below(at, wire), member)
}
