package discover

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// item gathers the operations around a route that ends in a parameter.
func (x *index) item(r route) *candidate {
	c := &candidate{read: x.call(r, get), delete: cmp.Or(x.call(r, remove), x.verb(r, convention.DeleteSegments, remove, post))}
	if c.delete == "" && (c.read == "" && x.call(r, patch, put) == "" || x.hasItems(r)) {
		return nil
	}
	collection := x.collection(r)
	c.list = cmp.Or(x.call(collection, get), x.verb(collection, convention.ListSegments, get), x.call(collection, spec.MethodQuery))
	c.list = cmp.Or(c.list, x.call(inPlural(collection), get))
	if c.delete == "" {
		c.delete, c.deleteField = x.deleteByBody(r, collection)
	}
	c.creates = x.creates(r, collection)
	c.updates = x.updates(r, collection, c.creates)
	if call := x.tuning(r, c.updates); call != "" && (len(c.creates) == 0 || c.creates[0] == c.updates[0]) {
		c.creates, c.updates, c.isTuned = c.updates, []config.Call{call}, true
	}
	if len(c.creates) > 0 && c.creates[0] == x.createAbove(r) {
		// Nothing says that a create at another path refuses a name that is taken.
		c.adjust = append(c.adjust, func(entry *config.Resource) { entry.Create.Upsert = new(true) })
	}
	c.needsDelete = len(c.creates) > 0 && x.call(collection, remove) != ""
	return c
}

// hasItems reports whether the route is a collection, with objects below it.
func (x *index) hasItems(r route) bool {
	return x.call(r.child(parameter), get, put, patch, remove) != ""
}

// creates lists the operations that may create an item, the preferred one first.
func (x *index) creates(item, collection route) []config.Call {
	calls := append(x.each(collection, post), x.verb(collection, convention.CreateSegments, post))
	calls = slices.DeleteFunc(calls, func(call config.Call) bool { return !x.mayCreate(call) })
	alone := len(calls) == 0
	// Users pick the name, so a call that takes no body and returns none can make no use of it.
	isMute := !alone && isNamed(x.call(item, get)) && !slices.ContainsFunc(calls, func(call config.Call) bool {
		return requestOf(x.operation(call)) != nil || x.operation(call).Result() != nil
	})
	for _, call := range x.each(item, post, put) {
		if x.createsInPlace(call, alone) || isMute && x.taken(call).HasProperties() && !says(x.operation(call), convention.UpdateVerbs...) {
			calls = append(calls, call)
		}
	}
	if call := x.call(collection, put); len(calls) == 0 && (declaresCreate(x.operation(call)) || x.addsOne(call, item)) {
		calls = append(calls, call)
	}
	if call := x.createAbove(item); len(calls) == 0 && call != "" {
		calls = append(calls, call)
	}
	if call := x.call(item, put); len(calls) == 0 && call != "" && x.setsByName(item) {
		calls = append(calls, call)
	}
	return calls
}

// createAbove finds POST /groups for an item whose path spells out what it is looked up by, as
// /groups/name/{name} and /groups/by-name/{name} do. The create must take that name.
func (x *index) createAbove(item route) config.Call {
	key, segment := naming.Snake(lastParameter(string(x.call(item, get)))), item.parent()
	if len(segment.segments) < 2 || key == "" || !convention.NamesLookupKey(naming.Snake(segment.last()), key) || convention.IDs.Has(key) {
		return ""
	}
	if call := x.call(segment.parent(), post); x.mayCreate(call) && x.taken(call).Property(wireOf(x.taken(call), key)).IsScalar() {
		return call
	}
	return ""
}

// tuning finds POST /things/{name}/config for an item whose only write is a POST that says that it creates,
// and not that it updates. Sent again, such a create is refused or does nothing.
func (x *index) tuning(item route, updates []config.Call) config.Call {
	if len(updates) != 1 || updates[0] != x.call(item, post) {
		return ""
	}
	create, call := x.operation(updates[0]), x.verb(item, convention.TuningSegments, post, put, patch)
	if !says(create, convention.FirstWriteVerbs...) || says(create, convention.RewriteVerbs...) || protocol.Likeness(x.taken(call), x.taken(updates[0])) == 0 {
		return ""
	}
	return call
}

// addsOne reports whether a PUT on a collection takes one object and returns it with an id that
// it did not take. Any other may replace the whole collection.
func (x *index) addsOne(call config.Call, item route) bool {
	if call == "" {
		return false
	}
	object, _ := x.returned(x.call(item, get), nil)
	id, body := firstProperty(object, convention.IDs...), x.taken(call)
	return id != "" && body.Property(id) == nil && mostlyIn(body, object) && x.returns(call, object)
}

// setsByName reports whether an item is only ever written and deleted, under a name that users
// pick. Nothing else could make it, so its PUT does, even if that is called an edit.
func (x *index) setsByName(item route) bool {
	return x.call(item, get) == "" && x.call(item, remove) != "" && isNamed(x.call(item, put))
}

// isNamed reports whether a call on an item addresses it by a name.
func isNamed(call config.Call) bool {
	return convention.IsName(naming.Snake(lastParameter(string(call))))
}

// inPlural returns the route that lists a collection whose own path is in the singular: /rules for /rule/{id}.
func inPlural(collection route) route {
	return collection.parent().child(naming.Plural(collection.last()))
}

// preferCarryingCreates puts last the creates that take none of the object's fields. Such a
// call makes an empty object or does something else, while another takes what users configure.
func (x *index) preferCarryingCreates(c *candidate) {
	if len(c.creates) < 2 || c.entity != "" {
		return
	}
	object := x.objectOf(c)
	var carrying, others []config.Call
	for _, create := range c.creates {
		request := reduced(requestOf(x.operation(create)))
		body := protocol.Objects(request)
		isOther := body.HasProperties() && object != nil && protocol.Likeness(body, object) == 0 && len(body.Properties) > 1
		if request == nil || request.IsScalar() || protocol.IsJSONPatch(request) || isOther {
			others = append(others, create)
		} else {
			carrying = append(carrying, create)
		}
	}
	c.creates = append(carrying, others...)
}

// updates lists the operations that may update an item, the preferred one first.
func (x *index) updates(item, collection route, creates []config.Call) []config.Call {
	calls := slices.DeleteFunc(x.each(item, patch, put, post), func(call config.Call) bool {
		op := x.operation(call)
		isBare := len(properties(requestOf(op))) == 0 && !isArray(requestOf(op))
		return (call.Method() == post || isBare) && !says(op, convention.PlainUpdateVerbs...) && says(op, convention.CommandVerbs...)
	})
	if call := x.verb(item, convention.UpdateSegments, post, put, patch); call != "" {
		calls = append(calls, call)
	}
	for _, call := range x.each(collection, patch, put) {
		if len(creates) > 0 && x.updatesByBody(call, creates[0], item) {
			calls = append(calls, call)
		}
	}
	return calls
}

// updatesByBody reports whether a write to a collection takes what create does,
// with a field that says which object is meant.
func (x *index) updatesByBody(call, create config.Call, item route) bool {
	body, created := requestOf(x.operation(call)), requestOf(x.operation(create))
	fields, last := properties(body), lastParameter(string(x.call(item, get, remove)))
	return (fields["id"] != nil || fields[last] != nil) && (partOf(created, body) || partOf(body, created))
}

// collection returns the route that holds an item. Several parameters may name
// the item, as in /rrsets/{name}/{type}, unless the first already address another object.
func (x *index) collection(item route) route {
	r := item.parent()
	for r.isItem() && x.call(r, post, get, remove) == "" {
		r = r.parent()
	}
	return r
}

// mayCreate rules out a POST to a collection that says it does something else.
func (x *index) mayCreate(call config.Call) bool {
	op := x.operation(call)
	return call != "" && (declaresCreate(op) || !says(op, convention.NotCreateVerbs...))
}

// createsInPlace reports whether a write to an item's path can create it. If
// nothing else can, a PUT is taken to, unless it is called an update.
func (x *index) createsInPlace(call config.Call, alone bool) bool {
	op := x.operation(call)
	if call.Method() == post {
		return says(op, convention.CreateVerbs...)
	}
	return declaresCreate(op) || alone && !says(op, convention.UpdateVerbs...)
}

func declaresCreate(op *spec.Operation) bool {
	return says(op, convention.CreateVerbs...) || slices.ContainsFunc(op.Responses, func(r *spec.Response) bool { return r.Status == "201" })
}
