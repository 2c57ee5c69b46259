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

// action is a write below an object that is named by a verb, such as POST /networks/{id}/actions/add_route.
type action struct {
	// parent is the route of the object, and noun the singular of what the verb is about, or "".
	parent     string
	verb, noun string
}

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
		case p.verbs.Noun == "":
			found = append(found, x.switchOf(p)...)
		case len(x.keysOf(p)) > 0:
			found = append(found, x.elementsOf(p)...)
		default:
			found = append(found, x.attachmentOf(p)...)
		}
	}
	return found
}

func (x *index) pairs() []pair {
	calls, parents := map[action]config.Call{}, map[string]route{}
	var actions []action
	var found []pair
	for _, r := range x.routes {
		if r.isItem() || x.hasItems(r) {
			continue
		}
		// POST and DELETE on one collection are a pair too, if the DELETE's body says what to remove.
		if add, deletion := x.call(r, post, put), x.call(r, remove); add != "" && deletion != "" && r.parent().isItem() && noun(r) != naming.Snake(r.last()) && x.taken(deletion).HasProperties() {
			found = append(found, pair{parent: r.parent(), verbs: convention.OppositeVerbs[0], noun: noun(r), add: add, remove: deletion})
		}
		// With neither that nor a GET, they may attach the one thing that the parent shows in a field.
		if add, deletion := x.call(r, put, post), x.call(r, remove); deletion != "" && x.call(r, get) == "" && r.parent().isItem() && len(x.taken(add).Names()) == 1 && x.taken(deletion) == nil {
			found = append(found, pair{parent: r.parent(), verbs: convention.Opposites{Noun: convention.AttachmentNoun}, noun: noun(r), add: add, remove: deletion})
		}
		if call := x.call(r, post, put, patch, remove); call != "" {
			for _, a := range x.actionsAt(r, parents) {
				calls[a], actions = call, append(actions, a)
			}
		}
	}
	for _, a := range actions {
		first := func(verbs convention.Words) (call config.Call) {
			for _, verb := range verbs {
				call = cmp.Or(call, calls[action{a.parent, verb, a.noun}])
			}
			return call
		}
		for _, verbs := range convention.OppositeVerbs {
			if deletion := first(verbs.Remove); verbs.Add == a.verb && deletion != "" {
				found = append(found, pair{parents[a.parent], verbs, a.noun, calls[a], first(convention.UpdateVerbs.Without("rename", "replace")), deletion})
			}
		}
	}
	return found
}

// actionsAt returns the ways to read a route as an action: add_route, route_add and routes/add. It adds their parent to parents.
func (x *index) actionsAt(r route, parents map[string]route) []action {
	words := slices.DeleteFunc(strings.Split(naming.Snake(r.last()), "_"), convention.Prepositions.Has)
	parent := r.parent()
	if len(words) == 1 && !parent.isItem() && parent.parent().isItem() && !convention.ActionSegments.Has(parent.last()) {
		words, parent = append(words, naming.Snake(parent.last())), parent.parent()
	}
	if convention.ActionSegments.Has(parent.last()) {
		parent = parent.parent()
	}
	if len(words) == 0 || parent.parameterCount() == 0 {
		return nil
	}
	parents[parent.String()] = parent
	last := len(words) - 1
	return slices.Compact([]action{
		{parent.String(), words[0], naming.Singular(strings.Join(words[1:], "_"))},
		{parent.String(), words[last], naming.Singular(strings.Join(words[:last], "_"))},
	})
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
		field := wireOf(parent, attribute, stemOf(attribute), attribute+"_id")
		steps, shown := []string{field}, protocol.Objects(parent.Property(field))
		if inner := fields.ReferenceFields(attribute, input.Property(wire), shown); inner != nil {
			steps, shown = append(steps, inner[0]), shown.Property(inner[0])
		}
		isReference := stemOf(attribute) != attribute || len(wires) == 1
		if !input.Property(wire).IsScalar() || !shown.IsScalar() || shown.Is(normal.Boolean) || len(shown.Enum) > 0 || !isReference {
			continue
		}
		entry := p.entry()
		entry.Read = &config.Operation{Call: spelledLike(read, p.add), Unwrap: below(at, steps...)}
		readAt(entry, attribute, value.JoinPath(steps[len(steps)-1]))
		if !input.Requires(wire) {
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
	override(&entry.Block, path, func(a *config.Attribute) { a.Mode = config.ModeRequired })
}
