package mock

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// read answers a read. Where resources share the call, the reply is the parent
// object with the lists of its children in it.
func read(calls []call) reply {
	if calls[0].isList {
		return listAll(calls)
	}
	body, found := value.Null, false
	parent := &object{}
	lists := map[string][]value.Value{} // by wire path, since several kinds of child may share one
	slices.SortStableFunc(calls, func(a, b call) int { return a.depth() - b.depth() })
	for _, c := range calls {
		if c.role != reads {
			continue
		}
		objects := c.collection.find(c.bound)
		switch {
		case c.Download != "" && len(objects) > 0:
			return reply{status: http.StatusOK, file: append([]byte{}, c.collection.files[objects[0].stored.Field(c.Download).Text()]...)}
		case c.OneField:
			body, found = c.withField(c.orEnvelope(body), parent, objects), found || len(objects) > 0 || len(calls) == 1
		case len(objects) > 0 && c.NoContent:
			return c.success(value.Bool(true))
		case len(c.Match) > 0 && (len(objects) > 0 || len(calls) == 1):
			lists[c.Unwrap] = append(lists[c.Unwrap], c.elements(objects)...)
			body, found = c.page(c.orEnvelope(body), lists[c.Unwrap]), true
		case len(objects) > 0 && !found:
			body, found, parent = markDone(c.withObject(objects[0]), objects[0].lastWait), true, objects[0]
		}
	}
	if !found {
		return calls[0].notFound()
	}
	return calls[0].success(body)
}

// depth is 0 for a read of a whole response, and 1 for one of something inside it.
// Where resources share a call, the parent is rendered first and its children are put into it.
func (c call) depth() int {
	if len(c.Match) > 0 || c.OneField {
		return 1
	}
	return 0
}

// withField sets the field of a parent's body that shows an attachment or a switch. Without
// one the field is not set, unless the parent's own requests have set it.
func (c call) withField(body value.Value, parent *object, objects []*object) value.Value {
	steps, schemas := value.SplitPath(c.Unwrap), c.unwrapped()
	last, field := steps[len(steps)-1], value.Null
	switch {
	case len(objects) > 0:
		field = c.collection.render(objects[0], flat.At(c.spec.Result(), value.JoinPath(steps[:len(steps)-1]...))).Field(last)
	case parent.stored.Has(last) || len(steps) > 1 && parent.stored.Has(steps[len(steps)-2]):
		return body
	case flat.Either(schemas...).Is(spec.Boolean):
		field = value.Bool(false)
	case len(steps) > 1 && last == "id":
		steps = steps[:len(steps)-1] // The whole reference is null, as in {"server": null}.
	}
	return put(body, steps, field)
}

// elements returns objects as the call's list shows them.
func (c call) elements(objects []*object) (items []value.Value) {
	schemas := flat.Either(c.unwrapped()...).Items()
	for _, o := range objects {
		if c.ListsIDs {
			items = append(items, renderer{}.render(schemas, c.collection.get(o, c.Match[0])))
		} else {
			items = append(items, c.collection.render(o, schemas))
		}
	}
	return items
}

// page puts items into a list's response, if the first page was asked for.
func (c call) page(body value.Value, items []value.Value) value.Value {
	if p := c.Paging; p != nil {
		for path, v := range map[string]value.Value{p.Next: value.Null, p.More: value.Bool(false), p.Total: value.Int(int64(len(items)))} {
			if path != "" {
				body = body.With(path, v)
			}
		}
		page := cmp.Or(c.request.URL.Query().Get(p.Param), c.body.Field(p.Param).Text())
		if page != "" && page != "0" && (page != "1" || p.By != api.ByPage || p.FromZero) && (page != "1" || !p.FromOne) {
			items = nil
		}
	}
	return put(body, value.SplitPath(c.Unwrap), value.List(items...))
}

// listAll answers with the objects of every resource that shares the list.
func listAll(calls []call) reply {
	var items []value.Value
	for _, c := range calls {
		schemas := flat.Either(flat.Either(c.unwrapped()...).Items()...)
		for _, o := range c.collection.find(c.bound) {
			if len(schemas.Types()) > 0 && !schemas.Is(spec.Object) {
				items = append(items, c.collection.get(o, c.collection.API.Identity[len(c.collection.API.Identity)-1]))
			} else {
				items = append(items, c.collection.render(o, schemas))
			}
		}
	}
	return reply{status: http.StatusOK, body: calls[0].page(calls[0].envelope(0), items)}
}

// readPart answers a read whose response holds a part of the object. A collection
// that is a resource of its own is there, and empty, before anything is written to it.
func (s *Server) readPart(calls []call) reply {
	c := calls[0]
	for _, other := range calls {
		if len(other.collection.find(other.bound)) > 0 {
			c = other
			break
		}
	}
	objects := c.collection.find(c.bound)
	if len(objects) == 0 && c.role == reads {
		s.serial += serialStep
		c.body = value.List()
		objects = append(objects, c.collection.create(c, s.serial))
	}
	switch {
	case len(objects) == 0:
		return c.notFound()
	case c.Field == "":
		return c.success(c.withObject(objects[0]))
	}
	stored, schemas := withReadPaths(c.collection.Root, objects[0].stored).Field(c.Field), c.unwrapped()
	if c.Paging == nil {
		return c.success(put(c.envelope(0), value.SplitPath(c.Unwrap), renderer{serial: objects[0].serial}.render(schemas, stored)))
	}
	r := renderer{serial: objects[0].serial, inputs: flat.Either(c.collection.inputs.Field(c.Field)...)}
	if c.collection.API.Create.Field != "" {
		r.inputs = c.collection.inputs
	}
	return c.success(c.page(c.envelope(0), r.render(schemas, stored.Or(value.List())).Items()))
}
