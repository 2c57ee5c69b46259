package runtime

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/value"
)

// notes lie in a team, which is looked up by a project. Only hooks know of published.
var notes = &Resource{
	Name: "note",
	API: api.Resource{
		Create: api.Operation{Call: "POST /{team}/notes"}, Read: api.Operation{Call: "GET /{team}/notes/{id}"}, Update: api.Operation{Call: "PATCH /{team}/notes/{id}"},
		Identity: []string{"team", "id"}, Lookups: []api.Lookup{{Path: "team", By: api.Operation{Call: "GET /projects/{project}"}, Take: "slug"}},
	},
	Attributes: []api.Attribute{{Path: "id", Stable: true}, {Path: "team", Local: true}, {Path: "project", Local: true}, {Path: "published", Local: true}, {Path: "pin", Returned: api.Never}},
	Schema: func() schema.Schema {
		in, out := schema.StringAttribute{Optional: true}, schema.StringAttribute{Computed: true}
		return schema.Schema{Attributes: map[string]schema.Attribute{
			"id": out, "team": out, "project": in, "title": in, "published": in, "pin": schema.StringAttribute{Optional: true, Sensitive: true},
		}}
	},
}

// writeNote creates a note, or updates the prior one, against an API that has these replies and refuses all else.
func writeNote(t *testing.T, def *Resource, hook func(context.Context, *Operation) error, prior value.Value, replies map[string]string) (state value.Value, failure string) {
	compiled := def.compile(api.Conventions{})
	compiled.Shape.Child("pin").ToAPI = func(v Value) Value { return value.String(strings.ToUpper(v.Text())) }
	m := &managed{def: def, hooks: Hooks{Create: hook, Update: hook}, compile: func() *compiledResource { return &compiled }}
	m.client = client.New(client.Config{Endpoint: &url.URL{Scheme: "http", Host: "127.0.0.1"}, Timeout: time.Minute, Transport: client.RoundTripFunc(func(r *http.Request) (*http.Response, error) {
		w, call := httptest.NewRecorder(), r.Method+" "+r.URL.Path
		w.Header().Set("Content-Type", "application/json")
		if replies[call] == "" {
			w.WriteHeader(http.StatusBadRequest)
		}
		_, _ = io.WriteString(w, replies[call])
		if r.Method == http.MethodPost {
			delete(replies, call)
		}
		return w.Result(), nil
	})})
	config := value.MustParse(`{"project": "7", "title": "b", "published": "yes", "pin": "new-pin"}`)
	plan := config.With("id", prior.Field("id").Or(value.Unknown)).With("team", value.Unknown)
	var resp resource.UpdateResponse
	if prior.IsNull() {
		created := resource.CreateResponse{State: tfsdk.State{Raw: m.stateOf(prior)}}
		m.Create(t.Context(), resource.CreateRequest{Config: tfsdk.Config{Raw: m.stateOf(config)}, Plan: tfsdk.Plan{Raw: m.stateOf(plan)}}, &created)
		resp.State, resp.Diagnostics = created.State, created.Diagnostics
	} else {
		m.Update(t.Context(), resource.UpdateRequest{Config: tfsdk.Config{Raw: m.stateOf(config)}, Plan: tfsdk.Plan{Raw: m.stateOf(plan)}, State: tfsdk.State{Raw: m.stateOf(prior)}}, &resp)
	}
	for _, d := range resp.Diagnostics.Errors() {
		if strings.HasPrefix(d.Summary(), "Cannot ") { // Only the framework can make private state, so storing that fails here.
			failure += d.Detail()
		}
	}
	return m.valueOf(resp.State.Raw), failure
}

func TestHooksThatGoHalfway(t *testing.T) {
	const note = `{"id": "1", "title": "b"}`
	made, errLater := value.MustParse(`{"id": "1"}`), errors.New("a later step failed")
	prior := value.MustParse(`{"id": "1", "team": "old", "project": "7", "title": "a", "pin": "old-pin"}`)
	for name, test := range map[string]struct {
		prior value.Value
		hook  func(context.Context, *Operation) error
		// refused is a call that the API refuses. want has attributes of the new state.
		refused, want, wantErr string
	}{
		"a create that fails after it has made the object": {
			hook: func(_ context.Context, o *Operation) error { o.State = made; return errLater },
			want: `{"id": "1", "project": "7"}`, wantErr: errLater.Error(),
		},
		"a create that leaves no id": {
			hook: func(_ context.Context, o *Operation) error { o.State = value.MustParse(`{"title": "b"}`); return nil },
			want: "null", wantErr: lifecycle.MayExistMessage,
		},
		"a create that takes over after a refusal": {
			hook:    func(ctx context.Context, o *Operation) error { _ = o.Run(ctx); o.State = made; return nil },
			refused: "POST /web/notes", want: `{"id": "1", "team": "web", "title": "b", "project": "7"}`,
		},
		"a create that is run again": {
			hook:    func(ctx context.Context, o *Operation) error { _ = o.Run(ctx); return o.Run(ctx) },
			refused: "GET /web/notes/1", want: `{"id": "1"}`, wantErr: "ran the create again",
		},
		"a create that calls what is looked up": {
			hook: func(ctx context.Context, o *Operation) (err error) {
				o.State, err = o.Call(ctx, "POST /{team}/notes", value.Null)
				return err
			},
			want: `{"id": "1", "team": "web"}`,
		},
		"an update that calls what is looked up": {
			prior: prior,
			hook: func(ctx context.Context, o *Operation) error {
				_, err := o.Call(ctx, "PATCH /{team}/notes/{id}", value.Null)
				return err
			},
			want: `{"team": "web", "title": "b"}`,
		},
		"an update whose own part fails": {
			prior: prior,
			hook: func(ctx context.Context, o *Operation) error {
				return errors.Join(o.Run(ctx), errors.New("old-pin is not NEW-PIN"))
			},
			want: `{"title": "b", "published": null}`, wantErr: "(sensitive) is not (sensitive)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			replies := map[string]string{"GET /projects/7": `{"slug": "web"}`, "POST /web/notes": note, "GET /web/notes/1": note, "PATCH /web/notes/1": note}
			delete(replies, test.refused)
			state, failure := writeNote(t, notes, test.hook, test.prior, replies)
			want := value.MustParse(test.want)
			isAsWanted := state.IsNull() == want.IsNull()
			for name, field := range want.Fields() {
				isAsWanted = isAsWanted && state.Field(name).Equal(field)
			}
			if !isAsWanted || (failure == "") != (test.wantErr == "") || !strings.Contains(failure, test.wantErr) {
				t.Errorf("got %s and the error %q, want %s and %q", state, failure, want, test.wantErr)
			}
		})
	}
}

func TestAnElementTakesItsUnknownsFromItself(t *testing.T) {
	rule := func(port string, id value.Value) value.Value {
		return value.Null.With("port", value.String(port)).With("id", id)
	}
	state := value.List(rule("80", value.Int(1)), rule("443", value.Int(2)))
	got := fillUnknowns(value.List(rule("22", value.Unknown), rule("443", value.Unknown), rule("80", value.Unknown)), state)
	if want := value.List(rule("22", value.Null), rule("443", value.Int(2)), rule("80", value.Int(1))); !got.Equal(want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The name in the plan is another object's, which is why the server has picked its own.
func TestACreateHooksCallGoesToTheNameThatTheServerPicked(t *testing.T) {
	byTitle, hook := *notes, func(ctx context.Context, o *Operation) error {
		err := o.Run(ctx)
		if err == nil {
			_, err = o.Call(ctx, "PUT /{team}/titles/{title}/star", value.Null)
		}
		return err
	}
	byTitle.API.Update.Call = "PATCH /{team}/titles/{title}"
	const note = `{"id": "1", "title": "b-2"}`
	replies := map[string]string{"GET /projects/7": `{"slug": "web"}`, "POST /web/notes": note, "GET /web/notes/1": note, "PUT /web/titles/b-2/star": "{}"}
	if _, failure := writeNote(t, &byTitle, hook, value.Null, replies); failure != "" {
		t.Error(failure)
	}
}
