package driver

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/providergen/providergen/templates/runtime"
	"github.com/providergen/providergen/templates/runtime/api"
)

var farm = &runtime.Provider{Name: "farm", TableVersion: api.TableVersion, Resources: []*runtime.Resource{{
	Name: "gate",
	API: api.Resource{
		Create: api.Operation{Call: "POST /gates"}, Read: api.Operation{Call: "GET /gates/{id}"}, Delete: api.Operation{Call: "DELETE /gates/{id}"},
		Identity: []string{"id"},
	},
	Schema: func() schema.Schema {
		return schema.Schema{Attributes: map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}, "width": schema.Int64Attribute{Optional: true}}}
	},
}}}

// diagnosticOf has the runtime take a gate from a prior state to a planned one, and returns its one diagnostic.
func diagnosticOf(t *testing.T, handler http.HandlerFunc, prior, planned string) Diagnostic {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	json := func(text string) *tfprotov6.DynamicValue { return &tfprotov6.DynamicValue{JSON: []byte(text)} }
	provider := providerserver.NewProtocol6(farm.New("test", runtime.Extensions{}))()
	configured, err := provider.ConfigureProvider(t.Context(), &tfprotov6.ConfigureProviderRequest{Config: json(`{"endpoint": "` + server.URL + `", "max_retries": 0}`)})
	if err != nil || len(configured.Diagnostics) > 0 {
		t.Fatal(err, configured)
	}
	applied, err := provider.ApplyResourceChange(t.Context(), &tfprotov6.ApplyResourceChangeRequest{
		TypeName: "farm_gate", PriorState: json(prior), PlannedState: json(planned), Config: json(planned),
	})
	if err != nil || len(applied.Diagnostics) != 1 {
		t.Fatal(err, applied)
	}
	return Diagnostic{applied.Diagnostics[0].Summary, applied.Diagnostics[0].Detail}
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func TestFactsAreReadFromTheRuntimesOwnErrors(t *testing.T) {
	type facts struct{ timedOut, mayExist, isUnavailable bool }
	hang := func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	for name, test := range map[string]struct {
		api            http.HandlerFunc
		prior, planned string
		want           facts
	}{
		"a create that is refused":   {answering(http.StatusBadRequest, `{"message": "it is too wide"}`), "null", `{"width": 1}`, facts{}},
		"a create with no id":        {answering(http.StatusCreated, `{"width": 1}`), "null", `{"width": 1}`, facts{mayExist: true}},
		"a delete on a busy server":  {answering(http.StatusServiceUnavailable, `{}`), `{"id": "1"}`, "null", facts{isUnavailable: true}},
		"a delete that has no reply": {hang, `{"id": "1", "timeouts": {"delete": "50ms"}}`, "null", facts{timedOut: true}},
	} {
		t.Run(name, func(t *testing.T) {
			d := diagnosticOf(t, test.api, test.prior, test.planned)
			if got := (facts{d.TimedOut(), d.MayExist(), d.HasStatus(http.StatusServiceUnavailable)}); got != test.want {
				t.Errorf("got %+v from: %s", got, d)
			}
			if !d.namesType("farm_gate") || d.namesType("farm") {
				t.Errorf("the type is misread in: %s", d)
			}
		})
	}
}

func TestTheAttributeIsReadFromTheRuntimesOwnWarning(t *testing.T) {
	d := diagnosticOf(t, answering(http.StatusOK, `{"id": "1", "width": "wide"}`), "null", `{"width": 1}`)
	if d.Attribute() != "width" {
		t.Errorf("got %q from: %s", d.Attribute(), d)
	}
}
