package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// fixedObject gathers the operations on a route that ends in a fixed segment,
// if it is one object: a singleton, or one that a query parameter picks.
func (x *index) fixedObject(r route) *candidate {
	c := &candidate{read: x.call(r, get), updates: x.each(r, patch, put), delete: x.call(r, remove)}
	writes := x.each(r, post, put, patch)
	if c.read == "" || len(writes) == 0 {
		return nil
	}
	if x.hasItems(r) || x.hasItems(r.parent().child(naming.Singular(r.last()))) {
		return x.defaultItem(r)
	}
	// A DELETE that needs fields removes some of what is there.
	needsFields := x.operation(c.delete).RequestRequired && !x.takesNothing(c.delete)
	if needsFields || !returnsOneObject(x.operation(c.read)) && !x.writesWhatItReads(c) {
		return nil
	}
	if c.queryID = x.selector(r); c.queryID != "" {
		c.creates, c.needsDelete = x.each(r, post), true
		if x.operation(c.delete).Parameter(spec.InQuery, c.queryID) == nil {
			c.delete = "" // Without the parameter, it might delete every object.
		}
		return c
	}
	if len(c.updates) == 0 {
		// A route with only GET and POST is far more often a collection than a singleton.
		if op := x.operation(writes[0]); c.delete == "" && (declaresCreate(op) || !says(op, convention.SingletonVerbs...)) {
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

// takesNothing reports whether a call's body is one that the spec requires and leaves empty.
func (x *index) takesNothing(call config.Call) bool {
	body := requestOf(x.operation(call))
	return len(properties(body)) == 0 && !isArray(body)
}

// writesWhatItReads reports whether a read with paging returns just what the update requires,
// such as {names}. Users then configure all of it, so no write sends back one page of a list.
func (x *index) writesWhatItReads(c *candidate) bool {
	if len(c.updates) == 0 {
		return false
	}
	body := x.taken(c.updates[0])
	object, _ := x.returned(c.read, body)
	return allIn(object, body) && !slices.ContainsFunc(object.Names(), func(name string) bool { return !body.Requires(name) }) && object.Kubernetes.Kind == ""
}

// defaultItem finds the one object that a collection's own path reads and updates, such as
// the default policy at /policy, beside the others at /policy/{id}.
func (x *index) defaultItem(r route) *candidate {
	c := &candidate{read: x.call(r, get), updates: x.each(r, patch, put), singleton: true}
	if len(c.updates) == 0 || !returnsOneObject(x.operation(c.read)) {
		return nil
	}
	body := x.taken(c.updates[0])
	object, _ := x.returned(c.read, body)
	if !mostlyIn(body, object) || !slices.ContainsFunc(body.Names(), func(name string) bool { return object.Property(name).IsScalar() }) {
		return nil
	}
	c.creates, c.isDefault = c.updates, x.call(r, post) != ""
	return c
}

// selector returns the query parameter by which GET picks one of a route's
// objects: an id, or else one that it and DELETE require and POST does not take.
func (x *index) selector(r route) string {
	create, deletion := x.operation(x.call(r, post)), x.operation(x.call(r, remove))
	other := ""
	for _, p := range x.operation(x.call(r, get)).Parameters {
		inDelete, name := deletion.Parameter(spec.InQuery, p.Name), naming.Snake(p.Name)
		switch {
		case p.In != spec.InQuery:
		case name == "id":
			return p.Name
		case create.Method == "" || create.Parameter(spec.InQuery, p.Name) != nil || inDelete == nil:
		case name == noun(r)+"_id":
			return p.Name
		case p.Required && inDelete.Required && properties(requestOf(create))[p.Name] != nil:
			other = p.Name
		}
	}
	return other
}

// returnsOneObject rules out lists, and Kubernetes' status and scale, which are views of another object.
func returnsOneObject(read *spec.Operation) bool {
	pages := slices.ContainsFunc(read.Parameters, func(p *spec.Parameter) bool {
		return p.In == spec.InQuery && convention.PagingWords.HasAny(naming.Words(p.Name))
	})
	result := read.Result()
	return !pages && result != nil && !isArray(result) && result.Kubernetes.Kind == ""
}
