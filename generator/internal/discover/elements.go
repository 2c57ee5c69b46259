package discover

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// elementIn returns the element that an action takes. If that comes in an array, as in
// {records: [{value}]}, it also returns the array's name.
func (x *index) elementIn(call config.Call) (element *normal.Schema, array string) {
	request := x.taken(call)
	names := required(request)
	if len(names) == 0 {
		names = request.Names()
	}
	if len(names) == 1 && protocol.Objects(request.Property(names[0]).Items()).HasProperties() {
		return protocol.Objects(request.Property(names[0]).Items()), names[0]
	}
	return request, ""
}

// keysOf returns the fields by which a pair's delete says which element it means.
func (x *index) keysOf(p pair) []string {
	element, _ := x.elementIn(p.remove)
	keys := required(element)
	if len(keys) == 0 {
		added, _ := x.elementIn(p.add)
		keys = slices.DeleteFunc(element.Names(), func(wire string) bool {
			return added.Property(wire) == nil || element.Property(wire).Is(normal.Boolean)
		})
	}
	return keys
}

// elementsOf drafts the entries for what a parent has a list of. An element such as {type: server, server: {id}}
// has other keys for each type, and an identity has no optional parts, so each type is a resource of its own.
func (x *index) elementsOf(p pair) []*candidate {
	removed, _ := x.elementIn(p.remove)
	keys := x.keysOf(p)
	if len(keys) == 1 && removed.Property(keys[0]).Items().IsScalar() {
		return x.idsOf(p, keys[0])
	}
	var kinds []string
	if len(keys) == 1 && removed.Property(keys[0]) != nil {
		for _, kind := range removed.Property(keys[0]).Enum {
			if inner := removed.Property(kind.Text()); len(inner.Names()) == 1 {
				kinds = append(kinds, kind.Text())
			}
		}
	}
	var found []*candidate
	for _, kind := range kinds {
		entry := x.elementEntry(p, value.Null.Set(keys, value.String(kind)), []string{kind, removed.Property(kind).Names()[0]})
		if entry == nil {
			continue
		}
		entry.Override(naming.TopLevel(keys[0]), func(a *config.Attribute) { a.Const = new(value.String(kind)) })
		for _, other := range slices.DeleteFunc(slices.Clone(kinds), func(other string) bool { return other == kind }) {
			entry.Override(naming.TopLevel(other), func(a *config.Attribute) { a.Mode = config.ModeIgnore })
		}
		found = append(found, x.draftedElement(p, naming.Snake(kind), entry))
	}
	if kinds == nil {
		if entry := x.elementEntry(p, value.Null, slices.Collect(slices.Chunk(keys, 1))...); entry != nil {
			found = append(found, x.draftedElement(p, "", entry))
		}
	}
	if found == nil {
		return x.unread(p)
	}
	return found
}

// draftedElement returns the candidate for an element's entry, in which kind tells several of one pair apart.
func (x *index) draftedElement(p pair, kind string, entry *config.Resource) *candidate {
	c := x.drafted(p.named(kind), entry)
	added, _ := x.elementIn(p.add)
	updated, _ := x.elementIn(p.update)
	if entry.Update == nil && protocol.Likeness(updated, added) > 0 {
		c.unusedUpdate = fmt.Errorf("%s does not name an element as the read does", x.respell(p.update))
	}
	return c
}

// idsOf drafts the entry for one member, where a pair's calls take an array of bare ids such as {user_ids: [7]}.
// Each call is sent one id, so the members that others have added stay.
func (x *index) idsOf(p pair, array string) []*candidate {
	ids, member := x.taken(p.add).Property(array).Items(), naming.Singular(naming.TopLevel(array))
	if !ids.IsScalar() {
		return x.unread(p)
	}
	if convention.GenericParameters.Has(member) && !convention.AnyNouns.Has(p.noun) {
		member = p.noun + "_" + member
	}
	entry, body := p.entry(), value.Null.Set([]string{array}, value.List(template(member)))
	entry.Create.Body, entry.Delete.Body = &body, &body
	for _, list := range x.listsOf(p, member) {
		// The attribute is the field of the list that shows the member, made an input.
		path, holder := member, list.element
		if !list.element.IsScalar() {
			key := keyIn(list.element, member, cmp.Or(p.noun, convention.Stem(member)))
			path, holder = naming.TopLevel(key), list.element.Property(key)
		}
		if !holder.IsScalar() || holder.Kind != ids.Kind || member == naming.TopLevel(array) {
			continue
		}
		entry.Read = &config.Operation{Call: spelledLike(list.call, p.add), Unwrap: list.at, Match: []string{member}}
		entry.Override(naming.TopLevel(array), func(a *config.Attribute) { a.Mode = config.ModeIgnore })
		if requireInput(entry, path); path != member {
			entry.Override(path, func(a *config.Attribute) { a.Name = member })
		}
		return []*candidate{x.drafted(p.named(""), entry)}
	}
	return x.unread(p)
}

// listing is an array in the response to a call. element is nil if the response has none.
type listing struct {
	call    config.Call
	element *normal.Schema
	at      string
}

// listsOf returns the arrays that are named after a pair's elements: the lists below the
// parent, and last the parent's own field. key is the attribute that names an element.
func (x *index) listsOf(p pair, key string) []listing {
	var lists []listing
	plural, own := naming.Plural(p.noun), parseRoute(p.add.Path())
	for _, r := range []route{p.parent.child(plural), p.parent.child(strings.ReplaceAll(plural, "_", "-")), own, own.parent()} {
		if call := cmp.Or(x.call(r, get), x.verb(r, convention.ListSegments, get)); call != "" && !r.isItem() && noun(r) == p.noun {
			element, at := x.listed(call)
			lists = append(lists, listing{call, element, at})
		}
	}
	read := x.call(p.parent, get)
	parent, at := x.returned(read, nil)
	wire := wireOf(parent, plural, p.noun+"_ids", naming.Plural(key), naming.Plural(convention.Stem(key)))
	return append(lists, listing{read, protocol.Objects(parent.Property(wire).Items()), below(at, wire)})
}

// elementEntry drafts the entry for an element whose delete takes a fixed body and the keys, each
// of which is the steps of a wire path. It is nil if the keys cannot be known.
func (x *index) elementEntry(p pair, body value.Value, keys ...[]string) *config.Resource {
	entry := p.entry()
	added, addedIn := x.elementIn(p.add)
	removed, removedIn := x.elementIn(p.remove)
	created, _ := x.returned(p.add, added)
	var match []string
	for i, key := range keys {
		schema := removed.At(value.JoinPath(key...))
		if naming.Snake(key[0]) == p.noun+"_id" && added.Property(key[0]) == nil && wireOf(created, p.noun+"_id") == "" {
			keys[i] = []string{"id"} // The element's own name for it.
		}
		path := attributePath(keys[i])
		switch {
		case !schema.IsScalar():
			return nil
		case schema.Is(normal.Boolean) || added.At(value.JoinPath(key...)) == nil && len(schema.Enum) > 0:
			continue // It says how to delete, and not what.
		case added.At(value.JoinPath(key...)) != nil && !added.Requires(key[0]):
			requireInput(entry, attributePath(key[:1]))
		}
		match, body = append(match, path), body.Set(key, template(path))
	}
	if removedIn != "" {
		body = value.Null.Set([]string{removedIn}, value.List(body))
	}
	if entry.Delete.Body = &body; addedIn != "" {
		entry.Create.Wrap = value.JoinPath(addedIn, "0")
	}
	if len(match) == 0 || !x.readElement(entry, p, added, keys, match) {
		return nil
	}
	if updated, updatedIn := x.elementIn(p.update); updated.At(value.JoinPath(keys[0]...)) != nil && len(updated.Names()) > len(keys) {
		if entry.Update = operation(p.update); updatedIn != "" {
			entry.Update.Wrap = value.JoinPath(updatedIn, "0")
		}
	}
	return entry
}

func attributePath(wire []string) string {
	steps := []string{naming.TopLevel(wire[0])}
	for _, step := range wire[1:] {
		steps = append(steps, naming.Snake(step))
	}
	return strings.Join(steps, ".")
}

// readElement finds the array that shows an element: a list below the parent, or a field of the parent. One that is
// not named after the element must be the only one whose elements have its keys, or a plan would go by the wrong list.
func (x *index) readElement(entry *config.Resource, p pair, added *normal.Schema, keys [][]string, match []string) bool {
	hasKeys := func(element *normal.Schema) bool {
		return element.HasProperties() && !slices.ContainsFunc(keys, func(key []string) bool {
			return slices.Contains(match, attributePath(key)) && !element.Listed(value.JoinPath(key...)).IsScalar()
		})
	}
	isServers := func(key []string) bool {
		return slices.Contains(match, attributePath(key)) && added.At(value.JoinPath(key...)) == nil
	}
	use := func(call config.Call, element *normal.Schema, at string) bool {
		if call = spelledLike(call, p.add); hasKeys(element) {
			// An id that the server makes must come from the element itself. The parent's would lead to another element.
			if slices.ContainsFunc(keys, isServers) && !x.returns(p.add, element) {
				return false
			}
			entry.Read = &config.Operation{Call: call, Unwrap: at, Match: match}
			return true
		}
		return len(keys) == 1 && len(keys[0]) == 1 && added.Property(keys[0][0]) != nil && readFromList(entry, call, element, at, match[0])
	}
	lists := x.listsOf(p, match[0])
	if slices.ContainsFunc(lists, func(list listing) bool { return use(list.call, list.element, list.at) }) {
		return true
	}
	read, isListed := x.call(p.parent, get), len(lists) > 1
	parent, at := x.returned(read, nil)
	elementOf := func(wire string) *normal.Schema { return protocol.Objects(parent.Property(wire).Items()) }
	fitting := slices.DeleteFunc(parent.Names(), func(wire string) bool { return !hasKeys(elementOf(wire)) })
	if len(fitting) == 1 && !convention.GenericParameters.Has(match[0]) {
		return use(read, elementOf(fitting[0]), below(at, fitting[0]))
	}
	// With no read, only what users give can say what to delete.
	withoutRead(entry)
	return !isListed && len(fitting) == 0 && !slices.ContainsFunc(keys, isServers)
}
