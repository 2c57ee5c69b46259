package mock

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

type pets struct {
	*Server
	t *testing.T
}

func newPets(t *testing.T) pets {
	doc, err := spec.Load("testdata/spec.yaml")
	if err != nil {
		t.Fatal(err)
	}
	pet := &model.Resource{SpecCalls: map[string]string{}, API: api.Resource{
		Create:   api.Operation{Call: "POST /pets", Unwrap: "pet"},
		Read:     api.Operation{Call: "GET /pets/{id}", Unwrap: "pet"},
		Update:   api.Operation{Call: "PUT /pets/{id}", Unwrap: "pet", Style: api.Put},
		Delete:   api.Operation{Call: "DELETE /pets/{id}"},
		Identity: []string{"id"},
	}}
	pet.Root = &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{{Name: "id", Kind: model.Int64, Mode: model.Computed}}}
	for _, method := range []string{"GET", "PUT", "DELETE"} {
		pet.SpecCalls[method+" /pets/{id}"] = method + " /pets/{petId}"
	}
	server, err := New(doc, []*model.Resource{pet}, &api.Conventions{})
	if err != nil {
		t.Fatal(err)
	}
	return pets{server, t}
}

// send expects a status. A body that is no JSON object goes as a form.
func (p pets) send(method, path, body string, status int) string {
	p.t.Helper()
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	request.Header.Set("X-Tenant", "a")
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.HasPrefix(body, "{") {
		request.Header.Set("Content-Type", "application/json")
	}
	response := httptest.NewRecorder()
	if p.ServeHTTP(response, request); response.Code != status {
		p.t.Fatalf("%s %s: %d %s, want %d", method, path, response.Code, response.Body, status)
	}
	return response.Body.String()
}

func (p pets) shows(want string) {
	p.t.Helper()
	if got := value.MustParse(p.send("GET", "/pets/100", "", http.StatusOK)).Field("pet"); !got.Equal(value.MustParse(want)) {
		p.t.Errorf("got %s, want %s", got, want)
	}
}

func TestResponsesFollowTheirSchema(t *testing.T) {
	p := newPets(t)
	p.send("POST", "/pets", `{"name": "Rex", "breed": "pug", "chip": "7"}`, http.StatusCreated)
	p.shows(`{"id": 100, "name": "Rex", "legs": 4, "state": "awake", "breed": {"name": "pug"}}`)
	p.send("PUT", "/pets/100", `{"name": "Max", "legs": 3}`, http.StatusOK)
	p.shows(`{"id": 100, "name": "Max", "legs": 3, "state": "awake"}`)
	p.send("DELETE", "/pets/100", "", http.StatusNoContent)
	p.send("GET", "/pets/100", "", http.StatusNotFound)
	p.send("PUT", "/pets/100", `{"name": "Max"}`, http.StatusNotFound)
}

func TestFormsTakeTheSchemasTypes(t *testing.T) {
	p := newPets(t)
	p.send("POST", "/pets", "name=7&legs=2&meals[0]=8&meals[1]=18&labels[a]=1", http.StatusCreated)
	p.shows(`{"id": 100, "name": "7", "legs": 2, "state": "awake", "meals": [8, 18], "labels": {"a": "1"}}`)
}

func TestRequestsThatBreakTheSpecAreRefused(t *testing.T) {
	p := newPets(t)
	for _, c := range [][4]string{
		{"POST", "/pets", `{}`, "name"},
		{"POST", "/pets", `{"name": "Rex", "legs": 9}`, "legs"},
		{"POST", "/pets", `{"name": "Rex", "chip": null}`, "chip"},
		{"PUT", "/pets/100", `name=Rex`, "does not take"},
		{"GET", "/pets/rex", ``, "petId"},
	} {
		if message := p.send(c[0], c[1], c[2], http.StatusBadRequest); !strings.Contains(message, c[3]) {
			t.Errorf("%s: got %s, want a word on %s", c[2], message, c[3])
		}
	}
	response := httptest.NewRecorder()
	if p.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/pets", nil)); !strings.Contains(response.Body.String(), "X-Tenant") {
		t.Errorf("a missing header gave %s", response.Body)
	}
}

func TestMapsAreShuffled(t *testing.T) {
	p := newPets(t)
	first := p.send("POST", "/pets", `{"name": "Rex", "labels": {"a": "", "b": "", "c": "", "d": ""}}`, http.StatusCreated)
	for range 20 {
		if p.send("GET", "/pets/100", "", http.StatusOK) != first {
			return
		}
	}
	t.Error("every read gave the same bytes")
}

func TestConstantsTellActionsApart(t *testing.T) {
	template := value.MustParse(`{"type": "resize", "size": "{size}", "disks": [{"grow": true}]}`)
	for sent, want := range map[string]bool{
		`{"type": "resize", "size": 2, "disks": [{"grow": true}]}`: true,
		`{"type": "rename", "disks": [{"grow": true}]}`:            false,
		`{"type": "resize", "size": 2}`:                            false,
	} {
		if n, areSent := constantsOf(template, value.MustParse(sent)); n != 2 || areSent != want {
			t.Errorf("%s: there are %d constants, and that they are sent is %t", sent, n, areSent)
		}
	}
}

func TestAPanicDoesNotBlockLaterRequests(t *testing.T) {
	p := newPets(t)
	routes := p.routes
	p.routes = []*route{nil}
	func() {
		defer func() { _ = recover() }() // as net/http does
		p.send("GET", "/pets/100", "", http.StatusNotFound)
	}()
	if p.routes = routes; !p.mu.TryLock() {
		t.Error("the server is still locked")
	}
}
