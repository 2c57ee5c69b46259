package witness

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Seen is the outcome of a read.
type Seen struct {
	Reply
	// Object is as it is on the wire, without its envelope. It is null if the object is gone.
	Object value.Value
	// Written is the body of the reply to the write that came before the read, if one did.
	Written value.Value
}

// Exists reports whether the API has the object.
func (s Seen) Exists() bool { return !s.Object.IsNull() }

// Read fetches an object. A reply that shows neither the object nor that it is gone is a [*Refused].
func (r *Resource) Read(at value.Value) (Seen, error) {
	at, err := r.addressed(at)
	if errors.Is(err, errNothingFound) {
		return Seen{}, nil
	} else if err != nil {
		return Seen{}, err
	}
	return r.readAt(at)
}

// readAt is Read without the lookups.
func (r *Resource) readAt(at value.Value) (Seen, error) {
	op := r.API.Read
	reply, err := r.send(request{Operation: op, at: at})
	switch {
	case err != nil:
		return Seen{}, err
	case saysGone(op, reply):
		return Seen{Reply: reply}, nil
	case !reply.OK():
		return Seen{Reply: reply}, &Refused{op.Call, reply}
	}
	object, err := r.objectIn(op, reply, at)
	if err != nil || object.IsNull() || op.GoneIf.Holds(object) {
		return Seen{Reply: reply}, err
	}
	for _, more := range op.After {
		part, err := r.send(request{Operation: more, at: at})
		if err != nil {
			return Seen{Reply: reply}, err
		}
		if fields, err := r.objectIn(more, part, at); err == nil && part.OK() {
			object = fields.Merge(object)
		}
	}
	return Seen{Reply: reply, Object: object}, nil
}

// saysGone reports whether a failed reply means that the object does not exist.
func saysGone(op api.Operation, reply Reply) bool {
	statuses := op.Gone
	if len(statuses) == 0 {
		statuses = []int{http.StatusNotFound, http.StatusGone}
	}
	condition := op.GoneIf
	if reply.IsAboutTheCaller() {
		condition = condition.WithoutPatterns() // "* not found" would also match "token not found".
	}
	return slices.Contains(statuses, reply.Status) || reply.Status/100 == 4 && condition.Holds(reply.Body)
}

// objectIn returns the object in a successful reply, or null if the reply shows that there is none.
func (r *Resource) objectIn(op api.Operation, reply Reply, at value.Value) (value.Value, error) {
	held := Unwrapped(op, reply.Body)
	switch steps := value.SplitPath(op.Unwrap); {
	case op.OneField && api.IsSet(held):
		return value.Null.Set(steps[len(steps)-1:], held), nil
	case op.OneField:
		return value.Null, nil
	case len(op.Match) > 0:
		items, err := r.pages(op, reply, at)
		return r.pick(op, items, at), err
	case op.Field != "" && held.Kind() == value.KindList:
		items, err := r.pages(op, reply, at)
		return value.Null.Set([]string{op.Field}, value.List(items...)), err
	case op.Field != "":
		return value.Null.Set([]string{op.Field}, held), nil
	case held.Kind() != value.KindMap:
		return value.Map(nil), nil
	}
	return held, nil
}

// pick returns the element of a list that has the object's values in the attributes to match.
func (r *Resource) pick(op api.Operation, items []value.Value, at value.Value) value.Value {
	for _, item := range items {
		if item = flattened(op, item); op.ListsIDs && item.IsScalar() {
			item = value.Null.Set(r.Root.Find(op.Match[0]).ReadPath(), item)
		}
		differs := func(path string) bool {
			shown := Shown(r.Root, item, at).At(path).Or(item.Get(r.Root.Find(path).ReadPath()...))
			return !strings.EqualFold(shown.Text(), at.At(path).Text())
		}
		if !slices.ContainsFunc(op.Match, differs) {
			return item
		}
	}
	return value.Null
}

// Get reads any path, whose placeholders name attributes of at.
func (r *Resource) Get(path string, at value.Value) (Reply, error) {
	at, err := r.addressed(at)
	if err != nil {
		return Reply{}, err
	}
	return r.send(request{Operation: api.Operation{Call: "GET " + path, Route: r.API.Read.Route}, at: at})
}
