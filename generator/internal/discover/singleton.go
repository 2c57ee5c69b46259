package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// fixedObject gathers the operations on a route that ends in a fixed segment,
// if it is one object: a singleton, or one that a query parameter picks.
func (x *index) fixedObject(r route) *candidate {
	c := &candidate{read: x.call(r, get), updates: x.each(r, patch, put), delete: x.call(r, remove)}
	writes := x.each(r, post, put, patch)
	if c.read == "" || len(writes) == 0 || x.hasItems(r) {
		return nil
	}
	read := x.operation(c.read)
	if !returnsOneObject(read) || x.operation(c.delete).RequestRequired {
		return nil
	}
	if c.queryID = x.selector(r); c.queryID != "" {
		c.creates = x.each(r, post)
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
