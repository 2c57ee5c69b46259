package mock

import (
	"cmp"
	"net/http"
	"slices"
	"sync"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
)

// serialStep is the gap between the serial numbers of objects: 100, 200 and so on.
// The elements of an object's lists get the numbers between, and no id equals the
// 1 or 2 that a sample sends.
const serialStep = 100

// Server is the API of some resources, as an http.Handler.
type Server struct {
	routes  []*route
	lookups []lookup

	mu       sync.Mutex
	serial   int
	standIns []standIn
}

// New returns an API that has no objects yet. It points to its jobs, and reports their end, as the conventions expect.
func New(doc *spec.Document, resources []*model.Resource, conventions *api.Conventions) (*Server, error) {
	s := &Server{}
	for _, r := range resources {
		c := &collection{Resource: r, conventions: conventions, parameters: map[string]flat.View{}, files: map[string][]byte{}}
		operations := map[role][]api.Operation{
			creates: {r.API.Create}, reads: {r.API.Read}, updates: {r.API.Update}, updatesAttribute: r.API.AttributeUpdates, deletes: {r.API.Delete},
		}
		if err := s.addLookups(doc, c); err != nil {
			return nil, err
		}
		if r.API.IsOnlyElements() {
			delete(operations, creates)
		}
		for _, u := range r.API.ElementUpdates {
			operations[addsElement], operations[removesElement] = append(operations[addsElement], u.Add), append(operations[removesElement], u.Remove)
		}
		for role := reads; role <= creates; role++ {
			for i, op := range operations[role] {
				first := len(s.routes)
				if err := s.addWithSteps(doc, c, role, op); err != nil {
					return nil, err
				}
				if role == addsElement || role == removesElement {
					s.routes[first].attribute = r.API.ElementUpdates[i].Path
				}
			}
		}
	}
	slices.SortStableFunc(s.routes, func(a, b *route) int { return cmp.Or(b.url.specificity-a.url.specificity, int(a.role-b.role)) })
	return s, nil
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	received, err := receive(request)
	if err != nil {
		return
	}
	s.answer(received).write(w)
}

// offer returns the calls of the most specific routes that match a request. There may be
// several, since resources can share a call: subnets are read from their network's GET.
func (s *Server) offer(request received) (calls []call) {
	for _, r := range s.routes {
		if len(calls) > 0 && r.url.specificity < calls[0].url.specificity {
			break
		}
		if c, ok := r.accept(request); ok {
			calls = append(calls, c)
		}
	}
	if len(calls) > 1 {
		if likely := slices.DeleteFunc(slices.Clone(calls), func(c call) bool { return !c.isLikelyMeant() }); len(likely) > 0 {
			return likely
		}
	}
	return calls
}

func (s *Server) answer(request received) reply {
	s.mu.Lock()
	defer s.mu.Unlock() // net/http survives a panic, and the requests of all other resources must too.
	return s.withLookups(request, s.operate(request))
}

// operate answers a request as the resources' own operations do.
func (s *Server) operate(request received) reply {
	var calls []call
	var refusal error
	offered := s.offer(request)
	for _, c := range offered {
		isAction := c.role == updatesAttribute || c.role == addsElement || c.role == removesElement
		if err := c.parse(); err != nil {
			refusal = cmp.Or(refusal, err)
		} else if n, areSent := constantsOf(c.template, c.body); isAction && n > 0 && areSent {
			calls = slices.Insert(calls, 0, c) // A body such as {type: resize} picks it among those that share a call.
		} else {
			calls = append(calls, c)
		}
	}
	switch {
	case len(offered) == 0:
		return failure(http.StatusNotImplemented, "no resource has this operation")
	case len(calls) == 0:
		return failure(http.StatusBadRequest, "the request breaks the spec: "+refusal.Error())
	case calls[0].role == readsPart, calls[0].role == reads && calls[0].Field != "":
		return s.readPart(calls)
	case calls[0].role == reads:
		return read(calls)
	}
	return s.write(calls)
}
