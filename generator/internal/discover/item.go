package discover

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/spec"
)

// item gathers the operations around a route that ends in a parameter.
func (x *index) item(r route) *candidate {
	c := &candidate{read: x.call(r, get), delete: cmp.Or(x.call(r, remove), x.verb(r, convention.DeleteSegments, remove, post))}
	if c.delete == "" && (c.read == "" || x.hasItems(r)) {
		return nil
	}
	collection := x.collection(r)
	c.list = cmp.Or(x.call(collection, get), x.verb(collection, convention.ListSegments, get), x.call(collection, spec.MethodQuery))
	if c.delete == "" {
		c.delete, c.deleteField = x.deleteByBody(r, collection)
	}
	c.creates = x.creates(r, collection)
	c.updates = x.updates(r, collection, c.creates)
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
	for _, call := range x.each(item, post, put) {
		if x.createsInPlace(call, alone) {
			calls = append(calls, call)
		}
	}
	if call := x.call(collection, put); len(calls) == 0 && declaresCreate(x.operation(call)) {
		calls = append(calls, call)
	}
	return calls
}

// updates lists the operations that may update an item, the preferred one first.
func (x *index) updates(item, collection route, creates []config.Call) []config.Call {
	calls := slices.DeleteFunc(x.each(item, patch, put, post), func(call config.Call) bool {
		op := x.operation(call)
		return call.Method() == post && !says(op, "update") && says(op, convention.CommandVerbs...)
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
// creates lists the operations that may create an item, the preferred one first.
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
