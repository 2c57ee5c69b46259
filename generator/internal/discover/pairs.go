package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// pair is the actions by which a parent adds, changes and removes one kind of thing.
type pair struct {
	parent              route
	verbs               convention.Opposites
	noun                string
	add, update, remove config.Call
}

// actionPairs finds the things that exist only through a parent's actions.
func (x *index) actionPairs() []*candidate {
	var found []*candidate
	for _, p := range x.pairs() {
		p.add = spelledOut(p.add)
		p.update, p.remove = spelledLike(p.update, p.add), spelledLike(p.remove, p.add)
		switch {
		case !p.parent.isItem():
		case p.verbs.IsSwitch():
			found = append(found, x.switchOf(p)...)
		case len(x.keysOf(p)) > 0:
			found = append(found, x.elementsOf(p)...)
		default:
			found = append(found, x.attachmentOf(p)...)
		}
	}
	return found
}

// pairs finds those that methods make, and then those that verbs make.
func (x *index) pairs() []pair {
	type topic struct{ parent, noun string }
	calls := map[topic]byVerb{}
	var found, adds []pair
	for _, r := range x.routes {
		call := x.call(r, post, put, patch, remove)
		if call == "" || r.isItem() || x.hasItems(r) {
			continue
		}
		found = append(found, x.pairsOfMethods(r)...)
		parent, phrases := actionAt(r)
		for _, said := range phrases {
			about := topic{parent.String(), said.noun}
			if calls[about] == nil {
				calls[about] = byVerb{}
			}
			calls[about][said.verb] = call
			if verbs, ok := convention.OppositesOf(said.verb); ok {
				adds = append(adds, pair{parent: parent, verbs: verbs, noun: said.noun, add: call})
			}
		}
	}
	for _, p := range adds {
		others := calls[topic{p.parent.String(), p.noun}]
		p.update = others.first(convention.ElementUpdateVerbs)
		for _, verb := range p.verbs.Remove {
			if undo := others[verb]; undo != "" && !x.mayDeleteParent(phrase{verb, p.noun}, undo, p.add) {
				p.remove = cmp.Or(p.remove, undo)
			}
		}
		if p.remove != "" {
			found = append(found, p)
		}
	}
	return found
}

// pairsOfMethods finds a write and a DELETE on one path below an object. They add and remove an element if
// the DELETE's body says which. With no body and no GET, they may attach the one thing that the parent shows in a field.
func (x *index) pairsOfMethods(r route) []pair {
	p := pair{parent: r.parent(), noun: noun(r), remove: x.call(r, remove)}
	if p.remove == "" || !p.parent.isItem() {
		return nil
	}
	switch removed, isPlural := x.taken(p.remove), p.noun != naming.Snake(r.last()); {
	case isPlural && removed.HasProperties():
		p.add = x.call(r, post, put)
		p.verbs, _ = convention.OppositesOf("add")
	case removed == nil && x.call(r, get) == "" && len(x.taken(x.call(r, put, post)).Names()) == 1:
		p.add, p.verbs.Noun = x.call(r, put, post), convention.AttachmentNoun
	}
	if p.add == "" {
		return nil
	}
	return []pair{p}
}

// actionAt returns the object that a route acts on, and the ways to read what it does: add_route, route_add and routes/add.
func actionAt(r route) (parent route, phrases []phrase) {
	words := slices.DeleteFunc(strings.Split(naming.Snake(r.last()), "_"), convention.Prepositions.Has)
	parent = r.parent()
	if len(words) == 1 && !parent.isItem() && parent.parent().isItem() && !convention.ActionSegments.Has(parent.last()) {
		words, parent = append(words, naming.Snake(parent.last())), parent.parent()
	}
	if convention.ActionSegments.Has(parent.last()) {
		parent = parent.parent()
	}
	if len(words) == 0 || parent.parameterCount() == 0 {
		return parent, nil
	}
	return parent, slices.Compact([]phrase{verbFirst(words), verbLast(words)})
}

// entry returns the pair's writes. Many parents take one action at a time, so they lock it.
func (p pair) entry() *config.Resource {
	return &config.Resource{Create: operation(p.add), Delete: operation(p.remove), Lock: naming.TopLevel(p.lock())}
}

// lock returns the parameter that names the parent. Of several, as in /rrsets/{name}/{type}, the first tells most.
func (p pair) lock() string {
	r := p.parent
	for r.parent().isItem() {
		r = r.parent()
	}
	return api.Placeholders(string(p.add))[r.parameterCount()-1]
}

// named returns the route that gives the pair's resource its name, in which kind tells several apart.
func (p pair) named(kind string) route {
	name := p.noun
	if convention.AnyNouns.Has(name) {
		name = p.verbs.Noun
	}
	return p.parent.child(naming.Plural(strings.TrimPrefix(kind+"_"+name, "_"))).child(parameter)
}

// unread returns a candidate that is listed as left out, since nothing shows what its actions do.
func (x *index) unread(p pair) []*candidate {
	return []*candidate{{route: p.named(""), call: x.respell(p.add), creates: []config.Call{x.respell(p.add)}, delete: x.respell(p.remove)}}
}

// switchOf drafts the entry for a pair such as enable_backups and disable_backups, whose parent has a flag for it.
func (x *index) switchOf(p pair) []*candidate {
	entry := p.entry()
	if p.noun == "" || x.feature(parseRoute(p.add.Path()).parent()) != nil || !x.readFlagOfParent(entry, p.parent, p.noun) {
		return nil
	}
	return []*candidate{x.drafted(p.parent.child(p.noun), entry)}
}

// attachmentOf drafts the entry for something that a parent has one of, and shows in a field: a volume's server.
func (x *index) attachmentOf(p pair) []*candidate {
	input, read := x.taken(p.add), x.call(p.parent, get)
	parent, at := x.returned(read, nil)
	wires := required(input)
	if len(wires) == 0 {
		wires = input.Names()
	}
	for _, wire := range wires {
		attribute := naming.TopLevel(wire)
		field := wireOf(parent, attribute, convention.Stem(attribute), attribute+"_id")
		steps, shown := []string{field}, protocol.Objects(parent.Property(field))
		if inner := fields.ReferenceFields(attribute, input.Property(wire), shown); inner != nil {
			steps, shown = append(steps, inner[0]), shown.Property(inner[0])
		}
		isReference := convention.Stem(attribute) != attribute || len(wires) == 1
		if !input.Property(wire).IsScalar() || !shown.IsScalar() || shown.Is(normal.Boolean) || len(shown.Enum) > 0 || !isReference {
			continue
		}
		entry := p.entry()
		entry.Read = &config.Operation{Call: spelledLike(read, p.add), Unwrap: below(at, steps...)}
		readAt(entry, attribute, value.JoinPath(steps[len(steps)-1]))
		if !input.Requires(wire) || input.Property(wire).Nullable {
			requireInput(entry, attribute)
		}
		r := p.named("")
		if !convention.AnyNouns.Has(p.noun) {
			r = p.parent.child(p.noun + "_" + naming.Plural(convention.AttachmentNoun)).child(parameter)
		}
		return []*candidate{x.drafted(r, entry)}
	}
	if p.verbs.Add == "" {
		return nil // No verb says that it attaches, so it may as well be a switch.
	}
	return x.unread(p)
}

func requireInput(entry *config.Resource, path string) {
	entry.Override(path, func(a *config.Attribute) { a.Mode = config.ModeRequired })
}
