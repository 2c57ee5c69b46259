package witness

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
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

// maxPages ends a list that never does.
const maxPages = 1000

var nextLink = regexp.MustCompile(`<([^>]+)>[^<]*rel="?next`)

// pages returns the items of a list, given the reply that holds its first page.
func (r *Resource) pages(op api.Operation, reply Reply, at value.Value) (items []value.Value, err error) {
	var previous value.Value
	for number := 1; number <= maxPages; number++ {
		page := reply.Body.At(op.Unwrap)
		if page.Len() == 0 || page.Equal(previous) {
			break
		}
		items, previous = append(items, page.Items()...), page
		next, hasMore := nextPage(request{Operation: op, at: at}, reply, number, items)
		if !hasMore {
			break
		}
		// Many APIs refuse a page that lies past the end. After any other failure, the list may have more.
		if reply, err = r.send(next); reply.IsAboutTheCaller() || reply.Status == http.StatusInternalServerError {
			return items, &Refused{op.Call, reply}
		} else if err != nil || !reply.OK() {
			break
		}
	}
	return items, err
}

func nextPage(next request, reply Reply, pages int, items []value.Value) (_ request, hasMore bool) {
	p := next.Paging
	if p == nil || p.More != "" && reply.Body.At(p.More).IsEmpty() {
		return next, false
	}
	var position value.Value
	switch p.By {
	case api.ByLink:
		if found := nextLink.FindStringSubmatch(reply.Header.Get("Link")); found != nil {
			next.target = found[1]
		}
		return next, next.target != ""
	case api.ByNextURL:
		next.target = reply.Body.At(p.Next).Text()
		return next, next.target != ""
	case api.ByPage:
		position = value.Int(int64(pages + count(!p.FromZero)))
	case api.ByOffset:
		position = value.Int(int64(len(items) + count(p.FromOne)))
	case api.ByCursor:
		position = reply.Body.At(p.Next)
		if p.Last != "" {
			position = items[len(items)-1].At(p.Last)
		} else if p.NextHeader != "" {
			position = value.String(reply.Header.Get(p.NextHeader))
		}
	}
	if p.InBody {
		next.body = value.Null.With(p.Param, position)
	} else {
		next.query = url.Values{p.Param: {position.Text()}}
	}
	return next, position.Text() != ""
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// Get reads any path, whose placeholders name attributes of at.
func (r *Resource) Get(path string, at value.Value) (Reply, error) {
	at, err := r.addressed(at)
	if err != nil {
		return Reply{}, err
	}
	return r.send(request{Operation: api.Operation{Call: "GET " + path, Route: r.API.Read.Route}, at: at})
}

// IsDeleted reports whether an object is gone, or says of itself that it is deleted. One that cannot be read is taken to be.
func (r *Resource) IsDeleted(at value.Value) (bool, error) {
	if !r.API.Read.Exists() {
		return true, nil
	}
	seen, err := r.Read(at)
	return err == nil && (!seen.Exists() || r.api.Conventions.Deleted.Holds(seen.Object)), err
}
