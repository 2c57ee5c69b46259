package lifecycle

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// design is how a random API works when it behaves.
type design struct {
	// Key is the attribute in an object's URL, and Envelope the field that holds each reply.
	Key, Envelope string
	Style         api.Style
	// HasID gives objects that are addressed by name an id too, and Revisions gives them a new one with each update.
	HasID, Revisions bool
	Listed, Renames  bool
	// Upsert creates by a PUT on the object's URL, and Silent answers writes with no body.
	Upsert, Silent bool
	// Careless accepts a name that is taken: a create then does nothing, and a rename overwrites.
	Careless bool
}

func drawDesign(t *rapid.T) design {
	flag := func(name string) bool { return rapid.Bool().Draw(t, name) }
	rare := func(name string) bool { return rapid.IntRange(0, 3).Draw(t, name) == 3 }
	d := design{
		Key:      rapid.SampledFrom([]string{"id", "name"}).Draw(t, "key"),
		Envelope: rapid.SampledFrom([]string{"", "result"}).Draw(t, "envelope"),
		Style:    rapid.SampledFrom([]api.Style{api.Put, api.Patch, api.MergePatch}).Draw(t, "style"),
		Listed:   rare("listed"), Renames: !rare("fixed name"),
	}
	if d.Key == "id" {
		d.HasID, d.Revisions = true, rare("revisions")
	} else {
		d.HasID, d.Silent, d.Careless, d.Upsert = flag("id"), flag("silent"), flag("careless"), rare("upsert")
	}
	return d
}

func (d design) resource() shape.Resource {
	rule := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "port", Kind: shape.Int64}, {Name: "action", Optional: true, Computed: true}}}
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "name"}, {Name: "region"}, {Name: "status", Computed: true}, {Name: "zone", Optional: true, Computed: true},
		{Name: "size", Kind: shape.Int64}, {Name: "labels", Kind: shape.Map, Optional: true, Element: &shape.Node{}},
		{Name: "rules", Kind: shape.List, Optional: true, Element: rule},
	}}
	table := []api.Attribute{{Path: "region", OnChange: api.Replace}, {Path: "rules", NaturalKey: "port"}}
	if d.HasID {
		root.Children, table = append(root.Children, &shape.Node{Name: "id", Computed: true}), append(table, api.Attribute{Path: "id", Stable: true})
	}
	if !d.Renames {
		table = append(table, api.Attribute{Path: "name", OnChange: api.Replace})
	}
	operations := addressedBy(d.Key, func(r *api.Resource) {
		if d.Upsert {
			r.Create = api.Operation{Call: "PUT /things/{name}?create=1", Upsert: true}
		}
		if d.Listed {
			r.Read = api.Operation{Call: "GET /things", Match: []string{d.Key}}
		}
		if r.Update.Style = d.Style; d.Style != api.Put {
			r.Update.Call = "PATCH /things/{" + d.Key + "}"
		}
		r.Create.Unwrap, r.Read.Unwrap, r.Update.Unwrap = d.Envelope, d.Envelope, d.Envelope
	})
	return shape.Resource{Shape: shape.Build(root, table, conventions), API: operations}
}

// item is an object on the server.
type item struct {
	wire value.Value
	// stale is what a replica that lags would show.
	stale  value.Value
	isOurs bool
}

// server is an API that holds other people's objects too, and notes each request that changes one.
type server struct {
	design
	items  []*item
	serial int
	// deletes counts the deletes of our objects, and trespass describes a change to any other.
	deletes  int
	trespass string
}

func (s *server) next(prefix string) value.Value {
	s.serial++
	return value.String(fmt.Sprint(prefix, s.serial))
}

func (s *server) find(key string) *item {
	if i := slices.IndexFunc(s.items, func(it *item) bool { return it.wire.Field(s.Key).Text() == key }); i >= 0 {
		return s.items[i]
	}
	return nil
}

func (s *server) add(body value.Value, isOurs bool) *item {
	if body = body.With("extra", s.next("extra")); s.HasID {
		body = body.With("id", s.next("thing-"))
	}
	it := &item{wire: s.filled(body), isOurs: isOurs}
	it.stale, s.items = it.wire, append(s.items, it)
	return it
}

// filled gives an object the values that the server chooses. Each is new, so that one which was lost shows.
func (s *server) filled(wire value.Value) value.Value {
	wire = wire.With("status", value.String("ready")).With("zone", wire.Field("zone").Or(s.next("zone")))
	if rules := wire.Field("rules"); !rules.IsNull() {
		wire = wire.With("rules", rules.Each(func(rule value.Value) value.Value {
			return rule.With("action", rule.Field("action").Or(s.next("action")))
		}))
	}
	return wire
}

func (s *server) touch(it *item, request string) {
	if !it.isOurs {
		s.trespass = request + " changed " + it.wire.String()
	}
}

func (s *server) remove(it *item, request string) {
	s.touch(it, request)
	s.items = slices.DeleteFunc(s.items, func(other *item) bool { return other == it })
}

func (s *server) reply(status int, v value.Value) step {
	if s.Envelope != "" {
		v = value.Null.With("ok", value.Bool(true)).With(s.Envelope, v)
	}
	return answer("", status, v.String())
}

func (s *server) written(status int, it *item) step {
	if s.Silent {
		return answer("", http.StatusNoContent, "")
	}
	return s.reply(status, it.wire)
}

func (s *server) list(show func(*item) value.Value) step {
	var wires []value.Value
	for _, it := range s.items {
		if wire := show(it); !wire.IsNull() {
			wires = append(wires, wire)
		}
	}
	return s.reply(http.StatusOK, value.List(wires...))
}

func isCreate(r *http.Request) bool {
	return r.Method == http.MethodPost || r.URL.Query().Has("create")
}

func keyOf(r *http.Request) string {
	return strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/things"), "/")
}

// handle answers as the API does when it behaves.
func (s *server) handle(r *http.Request, body value.Value) step {
	it, request := s.find(keyOf(r)), r.Method+" "+r.URL.Path
	var holder *item
	if s.Key == "name" {
		holder = s.find(body.Field("name").Text())
	}
	switch {
	case r.URL.Path == "/login":
		return answer("", http.StatusOK, page).as("text/html")
	case r.Method == http.MethodGet && keyOf(r) == "":
		return s.list(func(it *item) value.Value { return it.wire })
	case holder != nil && holder != it && !s.Careless:
		return answer("", http.StatusConflict, `{"message": "that name is taken"}`)
	case isCreate(r) && holder != nil && !s.Upsert:
		return s.written(http.StatusOK, holder)
	case isCreate(r):
		if holder != nil {
			s.remove(holder, request)
		}
		return s.written(http.StatusCreated, s.add(body, true))
	case it == nil:
		return answer("", http.StatusNotFound, `{"message": "no such thing"}`)
	case r.Method == http.MethodGet:
		return s.reply(http.StatusOK, it.wire)
	case r.Method == http.MethodDelete:
		s.deletes++
		s.remove(it, request)
		return answer("", http.StatusNoContent, "")
	case holder != nil && holder != it:
		s.remove(holder, request)
	}
	s.touch(it, request)
	s.change(it, s.updated(it.wire, body))
	return s.written(http.StatusOK, it)
}

func (s *server) change(it *item, wire value.Value) {
	// A replica lags in an object's values, but an address leads only to what is there.
	it.stale, it.wire = it.wire.With(s.Key, wire.Field(s.Key)), wire
}

func (s *server) updated(old, body value.Value) value.Value {
	wire := old
	switch s.Style {
	case api.MergePatch:
		wire = old.Merge(body)
	case api.Put:
		wire = body
	default:
		for name, field := range body.Fields() {
			wire = wire.Set([]string{name}, field)
		}
	}
	for _, name := range []string{"id", "region"} {
		wire = wire.With(name, old.Field(name))
	}
	if s.Revisions {
		wire = wire.With("id", s.next("thing-"))
	}
	return withoutNulls(s.filled(wire.With("name", wire.Field("name").Or(old.Field("name")))))
}

func withoutNulls(v value.Value) value.Value {
	if v.Kind() != value.KindMap {
		return v.Each(withoutNulls)
	}
	fields := map[string]value.Value{}
	for name, field := range v.Fields() {
		if !field.IsNull() {
			fields[name] = withoutNulls(field)
		}
	}
	return value.Map(fields)
}
