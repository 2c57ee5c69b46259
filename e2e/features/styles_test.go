package features

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// fromForm reads a[b]=c as JSON, and an empty field as null.
func fromForm(r *fake.Request) *fake.Request {
	form, _ := url.ParseQuery(string(r.Raw))
	decoded := &fake.Request{Request: r.Request}
	for name := range form {
		field := value.Null
		if text := form.Get(name); text != "" {
			field = value.String(text)
		}
		decoded.JSON = decoded.JSON.With(strings.NewReplacer("[", ".", "]", "").Replace(name), field)
	}
	return decoded
}

func TestFormsAndIdempotencyKeys(t *testing.T) {
	api, w := start(t)
	customers, replies := &fake.Collection{}, map[string]fake.Reply{}
	api.Handle("POST /customers", func(r *fake.Request) fake.Reply {
		key := r.Header.Get("Idempotency-Key")
		if reply, seen := replies[key]; seen && key != "" {
			return reply
		}
		replies[key] = customers.Create(fromForm(r))
		return fake.Error(http.StatusBadGateway, "the reply was lost")
	})
	api.Handle("GET /customers/{id}", customers.Read)
	api.Handle("POST /customers/{id}", func(r *fake.Request) fake.Reply { return customers.Patch(fromForm(r)) })
	w.ApplyOnly(resource("customer", `description = "a&b=c"`, `labels = { team = "x", tier = "1" }`))
	same(t, "customers", len(customers.IDs()), 1)
	harness.Expect(t, customers.Get("1"), "description", `"a&b=c"`)

	w.Apply(resource("customer", `labels = { team = "y" }`))
	harness.Expect(t, customers.Get("1"), "", `{"id": "1", "labels": {"team": "y"}}`)
}

// serveUsers answers a create with no body: only Location holds the id.
func serveUsers(api *fake.Server) *fake.Collection {
	users := &fake.Collection{}
	api.Handle("POST /realms/main/users", func(r *fake.Request) fake.Reply {
		return pointTo(http.StatusCreated, api.URL+"/realms/main/users/"+users.Create(r).JSON.At("id").Text())
	})
	api.Handle("GET /realms/main/users", users.List)
	api.Handle("GET /realms/main/users/{id}", users.Read)
	return users
}

func TestIDFromLocation(t *testing.T) {
	api, w := start(t)
	serveUsers(api)
	w.Apply(resource("user", `realm = "main"`, `name = "a"`))
	harness.Expect(t, w.State("acme_user.it"), "id", `"1"`)
}

func TestSingleton(t *testing.T) {
	api, w := start(t)
	var store fake.Store
	store.Put("", json(`{"theme": "light", "language": "en"}`))
	api.Handle("/settings", func(r *fake.Request) fake.Reply {
		if r.Method == http.MethodPut {
			store.Put("", r.JSON)
		}
		return fake.Reply{JSON: store.Get("")}
	})
	w.Apply(resource("settings", `theme = "dark"`))
	w.Destroy()
	harness.Expect(t, store.Get(""), "", `{"theme": "dark", "language": "en"}`)
	same(t, "writes", len(api.Requests("PUT", "DELETE")), 1)
}

func TestJSONAPI(t *testing.T) {
	api, w := start(t)
	api.Mount("/teams", &fake.Collection{IDField: "data.id"})
	w.ApplyOnly(resource("team", `name = "a"`))
	harness.Expect(t, api.Last("POST").JSON, "data", `{"type": "teams", "attributes": {"name": "a"}}`)
	w.Apply(resource("team", `name = "b"`))
	harness.Expect(t, api.Last("PATCH").JSON, "data", `{"type": "teams", "id": "1", "attributes": {"name": "b"}}`)
}

func TestUpsertRefusesAnExistingObject(t *testing.T) {
	api, w := start(t)
	variables := &fake.Collection{}
	variables.Put("taken", json(`{"value": "theirs"}`))
	api.Handle("GET /variables/{id}", variables.Read)
	api.Handle("PUT /variables/{id}", func(r *fake.Request) fake.Reply {
		variables.Put(r.PathValue("id"), r.JSON)
		return variables.Read(r)
	})
	w.ApplyFails(resource("variable", `name = "taken"`, `value = "ours"`)).Says("import", "taken")
	harness.Expect(t, variables.Get("taken"), "value", `"theirs"`)
	w.Apply(resource("variable", `name = "a b/c"`, `value = "ours"`))
	harness.Expect(t, variables.Get("a b/c"), "value", `"ours"`)
}

func TestErrorPointsAtTheAttribute(t *testing.T) {
	api, w := start(t)
	api.Handle("POST /widgets", func(*fake.Request) fake.Reply {
		return fake.Reply{
			Status: http.StatusUnprocessableEntity, Header: http.Header{"X-Request-Id": {"req-42"}},
			JSON: json(`{"message": "hunter2-pw is weak", "errors": [{"field": "maxSize", "message": "is too large"}]}`),
		}
	})
	w.ApplyFails(resource("widget", `name = "a"`, `password = "hunter2-pw"`, `max_size = 99`)).
		Says("422", "is weak", "is too large", "req-42", "4: max_size = 99").Omits("hunter2-pw")
}
