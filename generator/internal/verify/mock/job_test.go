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

func TestAMonitorFollowsTheProvidersConventions(t *testing.T) {
	conventions := &api.Conventions{MonitorHeaders: []string{"*-Chore-Url"}, JobDone: api.Condition{"mood": {"capped"}}}
	pet := &model.Resource{API: api.Resource{
		Create: api.Operation{Call: "POST /pets", Wait: &api.Wait{Location: true}}, Read: api.Operation{Call: "GET /pets/{petId}"},
	}}
	pet.Name, pet.Root = "pet", &model.Attribute{Kind: model.Object}
	doc, err := spec.Load("testdata/spec.yaml")
	if err != nil {
		t.Fatal(err)
	}
	server, err := New(doc, []*model.Resource{pet}, conventions)
	if err != nil {
		t.Fatal(err)
	}
	create, created := httptest.NewRequest(http.MethodPost, "/pets", strings.NewReader(`{"name": "a"}`)), httptest.NewRecorder()
	create.Header = http.Header{"X-Tenant": {"a"}, "Content-Type": {"application/json"}}
	server.ServeHTTP(created, create)
	monitor := created.Header().Get("X-Chore-Url")
	if monitor == "" {
		t.Fatalf("got %d with the headers %v: %s", created.Code, created.Header(), created.Body)
	}
	if job := (pets{server, t}).send(http.MethodGet, monitor, "", http.StatusOK); !conventions.JobDone.Holds(value.MustParse(job)) {
		t.Errorf("the job %s is not done", job)
	}
}
