package discover

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/spec"
)

const (
	get    = http.MethodGet
	post   = http.MethodPost
	put    = http.MethodPut
	patch  = http.MethodPatch
	remove = http.MethodDelete
)

// candidate is a set of operations that look like one resource.
type candidate struct {
	name string
	// route addresses one object, and call is an operation on it.
	route route
	call  config.Call

	// creates and updates are alternatives, the preferred one first.
	creates, updates []config.Call
	// read is empty when only list returns the object.
	read, list, delete config.Call
	// deleteField is the field of delete's body that takes the id, if its path does not.
	deleteField string
	// queryID is the query parameter that takes the id, if no path does.
	queryID   string
	singleton bool

	// lack says why the operations do not make a resource.
	lack string
}

// candidates returns all that looks like a resource, sorted by route. Those
// that lack nothing have names.
func (x *index) candidates() []*candidate {
	var found []*candidate
	for _, r := range x.routes {
		var c *candidate
		if r.isItem() {
			c = x.item(r)
		} else {
			c = x.fixedObject(r)
		}
		if c != nil {
			c.route, c.call = r, x.call(r, get, remove, put, patch, post)
			found = append(found, c)
		}
	}
	x.findDistantCreates(found)
	found = slices.DeleteFunc(found, func(c *candidate) bool {
		return len(c.creates) == 0 && len(c.updates) == 0 && (c.delete == "" || c.read == "")
	})
	var whole []*candidate
	for _, c := range found {
		if c.lack = c.lacks(); c.lack == "" {
			whole = append(whole, c)
		}
	}
	assignNames(whole)
	return found
}

func (c *candidate) lacks() string {
	switch {
	case len(c.creates) == 0:
		return "no operation creates it"
	case c.read == "" && c.list == "":
		return "no operation reads it"
	case c.delete == "" && !c.singleton:
		return "no operation deletes it"
	}
	return ""
}

// item gathers the operations around a route that ends in a parameter.
func (x *index) item(r route) *candidate {
	c := &candidate{read: x.call(r, get), delete: cmp.Or(x.call(r, remove), x.verb(r, deleteVerbs, remove, post))}
	if c.delete == "" && (c.read == "" || x.hasItems(r)) {
		return nil
	}
	collection := x.collection(r)
	c.list = cmp.Or(x.call(collection, get), x.verb(collection, []string{"list"}, get))
	if c.delete == "" {
		c.delete, c.deleteField = x.deleteByBody(r, collection)
	}
	c.creates = x.creates(r, collection)
	c.updates = x.updates(r, collection, c.creates)
	return c
}

func (x *index) hasItems(r route) bool {
	return x.call(r.child(parameter), get, put, patch, remove) != ""
}

func (x *index) creates(item, collection route) []config.Call {
	calls := append(x.each(collection, post), x.verb(collection, []string{"create", "new", "add"}, post))
	calls = slices.DeleteFunc(calls, func(call config.Call) bool { return !x.mayCreate(call) })
	for _, call := range x.each(item, post, put) {
		if x.createsInPlace(call) {
			calls = append(calls, call)
		}
	}
	if call := x.call(collection, put); len(calls) == 0 && declaresCreate(x.operation(call)) {
		calls = append(calls, call)
	}
	return calls
}

func (x *index) updates(item, collection route, creates []config.Call) []config.Call {
	calls := x.each(item, patch, put, post)
	if call := x.verb(item, []string{"update", "edit"}, post, put, patch); call != "" {
		calls = append(calls, call)
	}
	if len(calls) > 0 || len(creates) == 0 {
		return calls
	}
	// At the collection, only an id in the body can say which object is meant.
	return slices.DeleteFunc(x.each(collection, patch, put), func(call config.Call) bool {
		body := requestOf(x.operation(call))
		return properties(body)["id"] == nil || !sameObject(body, requestOf(x.operation(creates[0])))
	})
}

// collection returns the route that holds an item. An item may have several
// parameters of its own, unless the first ones already address another object.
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
	return call != "" && (declaresCreate(op) || !says(op, "search", "query", "update", "delete", "list", "get"))
}

// createsInPlace reports whether a write to an item's own path can create it.
// Most that cannot say so: they are called updates.
func (x *index) createsInPlace(call config.Call) bool {
	op := x.operation(call)
	if call.Method() == post {
		return says(op, createWords...)
	}
	return declaresCreate(op) || !says(op, "update", "edit", "modify", "change", "replace", "rename")
}

var createWords = []string{"create", "add", "upsert", "new", "register"}

func declaresCreate(op *spec.Operation) bool {
	return says(op, createWords...) || slices.ContainsFunc(op.Responses, func(r *spec.Response) bool { return r.Status == "201" })
}

// fixedObject gathers the operations on a route that ends in a fixed segment,
// if it is one object: a singleton, or one that a query parameter picks.
func (x *index) fixedObject(r route) *candidate {
	c := &candidate{read: x.call(r, get), updates: x.each(r, patch, put), delete: x.call(r, remove)}
	writes := x.each(r, post, put, patch)
	if c.read == "" || len(writes) == 0 || x.hasItems(r) {
		return nil
	}
	read := x.operation(c.read)
	if isArray(read.Result()) || isSubresource(read.Result()) {
		return nil
	}
	if id := read.Parameter(spec.InQuery, "id"); id != nil {
		c.creates, c.queryID = x.each(r, post), id.Name
		return c
	}
	if len(c.updates) == 0 {
		// With GET and POST alone, it is far more often a collection.
		if op := x.operation(writes[0]); c.delete == "" && (declaresCreate(op) || !says(op, "update", "set", "modify")) {
			return nil
		}
		c.updates = writes
	}
	c.singleton, c.creates = true, writes
	if c.delete == "" {
		// What cannot be deleted is always there, so a POST beside an update would conflict.
		c.creates = c.updates
	}
	return c
}

// isSubresource finds Kubernetes' status and scale, which are views of another object.
func isSubresource(result *spec.Schema) bool { return result != nil && result.Kubernetes.Kind != "" }
