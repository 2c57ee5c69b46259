package mock

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// A lookup asks about an object that the mock may hold, as one of any resource. But a test may also name
// a parent that nothing has created, as repository = 1 does. The mock then has a stand-in for it.

// lookup is the route of one of a resource's lookups.
type lookup struct {
	*route
	api.Lookup
}

// lookupCall is a lookup with the values of its arguments.
type lookupCall struct {
	lookup
	arguments func(path string) value.Value
}

// standIn is an object that only lookups see. key is that of the calls which it answers.
type standIn struct {
	key string
	*object
}

func (s *Server) addLookups(doc *spec.Document, c *collection) error {
	for _, l := range c.API.Lookups {
		documented, err := doc.Operation(cmp.Or(c.SpecCalls[l.By.Call], l.By.Call))
		if err != nil {
			return err
		}
		s.lookups = append(s.lookups, lookup{newRoute(c, reads, l.By, documented), l})
	}
	return nil
}

// Assume says that an object of a resource is about to get some inputs, so that its lookups must find what those name.
func (s *Server) Assume(resource string, inputs value.Value) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, l := range s.lookups {
		if l.collection.Name != resource || !l.collection.IsDue(l.Lookup, inputs) {
			continue
		}
		lc := lookupCall{l, inputs.At}
		found := slices.DeleteFunc(s.held(lc), func(item value.Value) bool { return !lc.picks(item) })
		if len(found) == 0 {
			found = append(found, lc.show(s.standInFor(lc)))
		}
		inputs = inputs.With(l.Path, found[0].At(l.Take))
	}
}

// standInFor returns the stand-in that answers a call, and makes it if there is none. Lookups that differ only in what they take share one.
func (s *Server) standInFor(lc lookupCall) *object {
	i := slices.IndexFunc(s.standIns, func(other standIn) bool { return other.key == lc.key() && lc.picks(other.stored) })
	if i < 0 {
		s.serial += serialStep
		i, s.standIns = len(s.standIns), append(s.standIns, standIn{lc.key(), newObject(s.serial, lc.withWhere(value.Map(nil)))})
	}
	o := s.standIns[i].object
	if o.stored.At(lc.Take).IsNull() {
		s.serial += serialStep
		o.stored = put(o.stored, value.SplitPath(lc.Take), lc.collection.newID(lc.Path, s.serial))
	}
	return o
}

// key is the same for the calls that make the same request.
func (lc lookupCall) key() string {
	parts := []string{lc.url.Unnamed()}
	for _, path := range lc.By.AllArguments() {
		parts = append(parts, lc.arguments(path).Text())
	}
	return strings.Join(parts, "\n")
}

// wanted returns the text that the lookup's where asks for in a field.
func (lc lookupCall) wanted(field string) string {
	return lc.Where[field].Fill(func(path string) string { return lc.arguments(path).Text() })
}

// picks reports whether an element is the one that the call's where asks for.
func (lc lookupCall) picks(item value.Value) bool {
	return !slices.ContainsFunc(slices.Collect(maps.Keys(lc.Where)), func(field string) bool { return item.At(field).Text() != lc.wanted(field) })
}

// withWhere returns an element with the values that make the call pick it.
func (lc lookupCall) withWhere(item value.Value) value.Value {
	for field := range lc.Where {
		if item.At(field).Text() != lc.wanted(field) {
			item = put(item, value.SplitPath(field), value.String(lc.wanted(field)))
		}
	}
	return item
}

// schemas describe the object that the lookup finds.
func (l lookup) schemas() []*spec.Schema {
	if len(l.Where) > 0 {
		return flat.Either(l.unwrapped()...).Items()
	}
	return l.unwrapped()
}

// show returns a stand-in as the lookup's response holds it.
func (l lookup) show(o *object) value.Value {
	return renderer{serial: o.serial}.render(l.schemas(), o.stored)
}

// held returns the objects of the resources that are read, or for a list also created, at a call's URL.
func (s *Server) held(lc lookupCall) (items []value.Value) {
	var seen []*object
	for _, r := range s.routes {
		isList := r.role == creates || r.role == reads && (r.isList || len(r.Match) > 0)
		if r.role != reads && !isList || isList != (len(lc.Where) > 0) || r.Path().Unnamed() != lc.By.Path().Unnamed() {
			continue
		}
		bound := map[string]value.Value{}
		for i, name := range r.url.Names[:min(len(r.url.Names), len(lc.url.Names))] {
			bound[name] = lc.arguments(lc.url.Names[i])
		}
		for _, o := range r.collection.find(bound) {
			if !slices.Contains(seen, o) {
				seen, items = append(seen, o), append(items, r.collection.render(o, lc.schemas()))
			}
		}
	}
	return items
}

// own returns the objects of the lookup's own resource that a call may be about, as after an import by another id.
func (lc lookupCall) own() (items []value.Value) {
	if _, isAlways := lc.collection.LookupOf(lc.Path); isAlways {
		return nil
	}
	for _, o := range lc.collection.objects {
		about := lookupCall{lc.lookup, func(path string) value.Value { return lc.collection.shownAt(o, path) }}
		if about.key() == lc.key() {
			item := about.withWhere(lc.collection.render(o, lc.schemas()))
			items = append(items, put(item, value.SplitPath(lc.Take), lc.collection.get(o, lc.Path)))
		}
	}
	return items
}

// withLookups returns the answer to a request that may be a lookup's, given what the resources' own operations answer.
func (s *Server) withLookups(request received, answer reply) reply {
	isServed := answer.status != http.StatusNotImplemented
	for _, l := range s.lookups {
		c, ok := l.accept(request)
		if !ok || slices.ContainsFunc(s.offer(request), func(other call) bool { return other.url.specificity > c.url.specificity }) {
			continue
		}
		if err := c.parse(); err != nil {
			if !isServed {
				answer = failure(http.StatusBadRequest, "the request breaks the spec: "+err.Error())
			}
			continue
		}
		lc := lookupCall{l, func(path string) value.Value { return c.bound[path] }}
		items := slices.Concat(lc.own(), s.held(lc))
		for _, other := range s.standIns {
			if other.key == lc.key() {
				items = append(items, l.show(other.object))
			}
		}
		switch isFound := answer.status/100 == 2; {
		case len(l.Where) > 0 && isFound:
			answer.body = c.page(answer.body, l.distinct(slices.Concat(answer.body.At(l.Unwrap).Items(), items)))
		case len(l.Where) > 0 && (!isServed || len(items) > 0):
			answer = reply{status: http.StatusOK, body: c.page(c.envelope(0), l.distinct(items))}
		case !isFound && len(items) > 0:
			answer = reply{status: http.StatusOK, body: put(c.envelope(0), value.SplitPath(l.Unwrap), items[0])}
		case !isServed && !isFound:
			answer = c.notFound()
		}
	}
	return answer
}

// distinct keeps the first of the elements that one where would pick, and gives it the value to take if only a later one has that.
func (l lookup) distinct(items []value.Value) (kept []value.Value) {
	fields := slices.Collect(maps.Keys(l.Where))
	for _, item := range items {
		i := slices.IndexFunc(kept, func(other value.Value) bool {
			return !slices.ContainsFunc(fields, func(field string) bool {
				return !item.At(field).IsScalar() || item.At(field).Text() != other.At(field).Text()
			})
		})
		if i < 0 {
			kept = append(kept, item)
		} else if kept[i].At(l.Take).IsNull() {
			kept[i] = put(kept[i], value.SplitPath(l.Take), item.At(l.Take))
		}
	}
	return kept
}
