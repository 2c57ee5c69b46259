package discover

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Memberships, switches, pairs of actions, whole sets and RPC calls need more in their entries than
// four calls: what to match, what to send, what means gone. Their candidates come with a drafted entry.

// withDrafted completes the candidates that are memberships or upserts, and adds those that no item's path suggests.
func (x *index) withDrafted(found []*candidate) []*candidate {
	lists := x.listsByNoun()
	for _, c := range found {
		if c.route.isItem() && c.delete != "" && c.deleteField == "" {
			x.findCreateByPost(c)
			x.draftMembership(c, lists)
		}
	}
	for _, c := range slices.Concat(x.switches(), x.actionPairs(), x.procedures()) {
		// An object that has its own URL is better managed there than through its parent's actions.
		i := slices.IndexFunc(found, func(other *candidate) bool { return other.route.String() == c.route.String() })
		if i < 0 {
			found = append(found, c)
		} else if !c.route.isItem() || found[i].checkOperations() != nil {
			found[i] = c
		}
	}
	return found
}

// findCreateByPost takes a POST on an item's own path for its create, if nothing else creates it. A POST
// with a body to /things/{id} is not taken: the server makes ids, so that only updates.
func (x *index) findCreateByPost(c *candidate) {
	call := x.call(c.route, post)
	if call == "" || len(c.creates) > 0 {
		return
	}
	op := x.operation(call)
	isByID := convention.IDs.Ends(naming.Snake(lastParameter(call.Path())))
	isMembership := c.route.parameterCount() > 1 && (requestOf(op) == nil || x.operation(c.read).Result() == nil)
	if (!isByID || isMembership) && !isArray(requestOf(op)) && !says(op, convention.CommandVerbs...) && !says(op, convention.UpdateVerbs...) {
		c.creates = []config.Call{call}
	}
}

// drafted returns the candidate for an entry. Its route need not be in the spec, since it only gives the name.
func (x *index) drafted(r route, entry *config.Resource) *candidate {
	create := x.respell(entry.Create.Call)
	return &candidate{
		route: r, call: create, creates: []config.Call{create}, read: cmp.Or(x.respell(entry.Read.Call), config.NoCall), delete: x.respell(entry.Delete.Call), draft: entry,
	}
}

// evaluateDraft tries a drafted entry, and goes without its list or its update if that cannot be used.
func (x *index) evaluateDraft(c *candidate) trial {
	entry := *c.draft
	entry.Name = c.name
	isSet, unusedUpdate := c.isWholeSet(), c.unusedUpdate
	t := x.try(entry)
	if t.err != nil && entry.List != nil {
		entry.List = nil
		t = x.try(entry)
	}
	if entry.Update != nil && !isSet {
		if unusedUpdate = t.err; t.err == nil {
			unusedUpdate = t.checkUpdateTakesFields()
		}
		if unusedUpdate != nil {
			entry.Update = nil
			t = x.try(entry)
		}
	}
	switch {
	case t.err != nil:
		return t
	case isSet && t.count(isReadBack) == 0:
		return trial{err: errNotReadBack}
	case unusedUpdate != nil:
		t = x.refusingChanges(t, unusedUpdate)
	case entry.Update == nil:
		t = x.withBestUpdate(t, c)
	}
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		if t.lacksUpdate(a) {
			x.ignoreCreationFlag(&t, c, a)
		}
	}
	t = x.inSpecsSpelling(t)
	if entry.Delete == nil {
		t.entry.Notes = append(t.entry.Notes, forgetsNote)
	}
	if entry.Read.Call == config.NoCall {
		t.entry.Notes = append(t.entry.Notes, "No read was found, so a plan does not show a change that is made outside Terraform.")
	}
	t.entry.Notes = append(t.entry.Notes, c.notes...)
	return t
}

// inSpecsSpelling gives an entry's parameters their names in the spec again, as far as that leaves it the same resource.
func (x *index) inSpecsSpelling(t trial) trial {
	restored := func(op *config.Operation) *config.Operation {
		if op == nil || op.Call == config.NoCall {
			return op
		}
		same := *op
		same.Call = x.respell(op.Call)
		return &same
	}
	writes := t.entry
	writes.Create, writes.Update, writes.Delete = restored(writes.Create), restored(writes.Update), restored(writes.Delete)
	all, bound := writes, writes
	all.Read = restored(all.Read)
	if writes.Delete != nil {
		bound.Identity = map[string]string{lastParameter(string(writes.Delete.Call)): naming.TopLevel(lastParameter(string(t.entry.Delete.Call)))}
	}
	for _, entry := range []config.Resource{all, writes, bound} {
		if slices.Equal(callsOf(&entry), callsOf(&t.entry)) {
			return t
		}
		if with := x.try(entry); with.err == nil && reflect.DeepEqual(with.model.API, t.model.API) {
			return with
		}
	}
	return t
}

// spelledOut names each parameter of a call that does not say whose it is: /teams/{id}/members becomes
// /teams/{team_id}/members. The calls of one entry then agree, although {id} is a user in another of them.
func spelledOut(call config.Call) config.Call {
	t := api.ParseTemplate(string(call))
	return config.Call(t.Rename(func(i int, name string) string {
		before := config.Call(strings.Join(t.Literals[:i+1], parameter))
		if owner := noun(parseRoute(before.Path())); convention.GenericParameters.Has(naming.Snake(name)) && owner != "" {
			return owner + "_" + strings.TrimPrefix(naming.Snake(name), "_")
		}
		return name
	}))
}

// spelledLike gives the first parameters of a call the names that another call has for them.
func spelledLike(call, other config.Call) config.Call {
	names := api.Placeholders(string(other))
	return config.Call(api.ParseTemplate(string(call)).Rename(func(i int, name string) string {
		if i < len(names) {
			return names[i]
		}
		return name
	}))
}

// wireOf returns the name under which an object has the first of the attributes, or "".
func wireOf(object *normal.Schema, attributes ...string) string {
	wires := object.Names()
	for _, name := range attributes {
		if i := slices.IndexFunc(wires, func(wire string) bool { return naming.Snake(wire) == name || wire == name }); i >= 0 {
			return wires[i]
		}
	}
	return ""
}

// required returns the names of the properties that a request needs.
func required(request *normal.Schema) []string {
	return slices.DeleteFunc(request.Names(), func(wire string) bool { return !request.Requires(wire) })
}

// below appends a wire name to a wire path.
func below(path string, wires ...string) string {
	return value.JoinPath(append(value.SplitPath(path), wires...)...)
}

func template(attribute string) value.Value { return value.String("{" + attribute + "}") }
