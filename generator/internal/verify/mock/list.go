package mock

import (
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// AddList serves a data source's list of a resource's objects. The parameters are the
// resource's attributes that fill the placeholders of its URL. It ignores filters.
func (s *Server) AddList(doc *spec.Document, resource string, op api.Operation, parameters []string) error {
	op.Query, op.Body = nil, "" // Their placeholders name the data source's attributes, not the resource's.
	list := newRoute(nil, reads, op, nil)
	for _, r := range s.routes {
		if r.role == reads && r.tag == list.tag && r.url.Unnamed() == list.url.Unnamed() && (!r.isList || r.collection.Name == resource) {
			return nil // It is served already.
		}
		if r.collection.Name == resource {
			list.collection = r.collection
		}
	}
	var err error
	if list.spec, err = doc.Operation(op.Call); err != nil {
		return err
	}
	list.isList, list.url.Names = true, parameters
	at := slices.IndexFunc(s.routes, func(r *route) bool { return r.url.specificity <= list.url.specificity })
	if at < 0 {
		at = len(s.routes)
	}
	s.routes = slices.Insert(s.routes, at, list)
	return nil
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
