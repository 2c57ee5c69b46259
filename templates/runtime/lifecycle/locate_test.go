package lifecycle

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// readByID is read by its id, and written by its name.
var readByID = api.Resource{
	Read: api.Operation{Call: "GET /ids/{id}"}, Identity: []string{"id"},
	Update: api.Operation{Call: "PATCH /names/{name}", After: []api.Operation{{Call: "POST /names/{name}/apply"}}}, Delete: api.Operation{Call: "DELETE /names/{name}"},
}

func named(name string) string { return `{"id": "1", "name": "` + name + `"}` }

func TestARenameGoesToTheOldName(t *testing.T) {
	for name, now := range map[string]string{"as in state": "a", "renamed since the refresh": "z"} {
		run(t, name, func(t *testing.T) {
			r := things(t, readByID, answer("GET /ids/1", 200, named(now)), answer("PATCH /names/"+now, 200, named("b")),
				answer("POST /names/b/apply", 204, ""), answer("GET /ids/1", 200, named("b")))
			result, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`), Prior: record.Stored{State: value.MustParse(named("a"))}})
			expect(t, result.State, "name", "b", err, "")
		})
	}
}

func TestADeleteByNameGoesToTheObjectWithTheID(t *testing.T) {
	gone := answer("GET /ids/1", 404, `{"error": "no"}`).as("application/json")
	for name, script := range map[string][]step{
		"renamed": {answer("GET /ids/1", 200, named("z")), answer("DELETE /names/z", 204, ""), gone},
		"gone":    {gone},
	} {
		run(t, name, func(t *testing.T) {
			_, err := things(t, readByID, script...).Delete(t.Context(), record.Stored{State: value.MustParse(named("a"))})
			expectError(t, err, "")
		})
	}
}

// reshaped gives a resource other attributes beside name and note.
func reshaped(r Resource, table []api.Attribute, more ...*shape.Node) Resource {
	r.Shape = shape.Build(&shape.Node{Kind: shape.Object, Children: append(more, &shape.Node{Name: "name"}, &shape.Node{Name: "note", Optional: true})}, table, conventions)
	return r
}

func TestAValueAfterTheIDIsNoLocator(t *testing.T) {
	resized := addressedBy("id", func(r *api.Resource) { r.Update.Call = "PUT /things/{id}/name/{name}" })
	r := things(t, resized, answer("GET /things/1", 200, named("a")), answer("PUT /things/1/name/b", 200, named("b")), answer("GET /things/1", 200, named("b")))
	result, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`), Prior: stored})
	expect(t, result.State, "name", "b", err, "")
}

func TestANameAfterAnOwnerInTheIdentityIsALocator(t *testing.T) {
	operations := readByID
	operations.Identity, operations.Update = []string{"id", "note"}, api.Operation{Call: "PATCH /{note}/{name}"}
	state := value.MustParse(named("a")).With("note", value.String("me"))
	r := things(t, operations, answer("GET /ids/1", 200, state.String()), answer("PATCH /me/a", 204, ""), answer("GET /ids/1", 200, state.With("name", value.String("b")).String()).always())
	result, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b", "note": "me"}`), Prior: record.Stored{State: state}})
	expect(t, result.State, "name", "b", err, "")
}

func TestAHooksCallGetsThePresentName(t *testing.T) {
	prior := record.Stored{State: value.MustParse(named("a"))}
	state, err := things(t, readByID, answer("GET /ids/1", 200, named("z"))).Locate(t.Context(), prior, "POST /names/{name}/archive")
	expect(t, state, "name", "z", err, "")
	state, err = things(t, readByID).Locate(t.Context(), prior, "POST /ids/{id}/archive")
	expect(t, state, "name", "a", err, "")
}

func TestADeleteFollowsAnObjectToItsNewOwner(t *testing.T) {
	operations := readByID
	operations.Delete.Call = "DELETE /{owner}/{name}"
	r := reshaped(things(t, operations, answer("GET /ids/1", 200, `{"id": "1", "name": "a", "user": {"login": "new"}}`), answer("DELETE /new/a", 204, ""), answer("GET /ids/1", 404, "{}")),
		[]api.Attribute{{Path: "owner", Local: true, Read: "user.login"}}, &shape.Node{Name: "id", Computed: true}, &shape.Node{Name: "owner"})
	_, err := r.Delete(t.Context(), record.Stored{State: value.MustParse(named("a")).With("owner", value.String("old"))})
	expectError(t, err, "")
}

// The name that was asked for is another object's, which is why the server has picked its own.
func TestLaterWritesGoToTheNameThatTheServerPicked(t *testing.T) {
	operations := readByID
	operations.Create = api.Operation{Call: "POST /names", After: operations.Update.After}
	run(t, "create", func(t *testing.T) {
		r := things(t, operations, answer("POST /names", 201, named("b-2")), answer("POST /names/b-2/apply", 204, ""), answer("GET /ids/1", 200, named("b-2")).always())
		_, err := r.Create(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`)})
		expectError(t, err, "")
	})
	run(t, "create that returns only the id", func(t *testing.T) {
		r := things(t, operations, answer("POST /names", 201, `{"id": "1"}`), answer("GET /ids/1", 200, named("b-2")).always(), answer("POST /names/b-2/apply", 204, ""))
		_, err := r.Create(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`)})
		expectError(t, err, "")
	})
	run(t, "rename", func(t *testing.T) {
		r := things(t, operations, answer("GET /ids/1", 200, named("a")), answer("PATCH /names/a", 200, named("b-2")),
			answer("POST /names/b-2/apply", 204, ""), answer("GET /ids/1", 200, named("b-2")).always())
		_, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`), Prior: stored})
		expectError(t, err, "")
	})
}

func TestTheAPIsIDStillGuardsAnObjectWithADerivedID(t *testing.T) {
	r := reshaped(things(t, addressedBy("name"), answer("GET /things/a", 200, `{"id": "2", "name": "a"}`)),
		[]api.Attribute{{Path: "id", Local: true, From: []api.TextTemplate{"{name}"}}, {Path: "thing_id", Wire: "id", Stable: true}},
		&shape.Node{Name: "id", Computed: true}, &shape.Node{Name: "thing_id", Computed: true})
	_, err := r.Delete(t.Context(), record.Stored{State: value.MustParse(`{"id": "a", "thing_id": "1", "name": "a"}`)})
	expectError(t, err, "another object")
}

func TestALocatorIsToldFromAValueHoweverTheReadFindsTheObject(t *testing.T) {
	byQuery := func(call string) api.Operation {
		return api.Operation{Call: call, Query: map[string]string{"id": "{id}"}}
	}
	for name, c := range map[string]struct {
		read          api.Operation
		update, wants string
	}{
		"a value, read by a query":     {byQuery("GET /things"), "PUT /things/{id}/name/{name}", ""},
		"a value, read below a parent": {api.Operation{Call: "GET /{note}/things/{id}"}, "PUT /things/{id}/name/{name}", ""},
		"a value, read with a query":   {api.Operation{Call: "GET /things/{id}", Query: map[string]string{"in": "{note}"}}, "PUT /things/{id}/name/{name}", ""},
		"a value, read from a list":    {api.Operation{Call: "GET /{note}/things", Match: []string{"id"}}, "PUT /things/{id}/name/{name}", ""},
		"a name, read by a query":      {byQuery("GET /{note}/things"), "PATCH /{note}/things/{name}", "name"},
		"a name, read from a list":     {api.Operation{Call: "GET /{note}/things", Match: []string{"id"}}, "PATCH /{note}/things/{name}", "name"},
	} {
		o := things(t, api.Resource{Read: c.read, Identity: []string{"note", "id"}}).object(stored)
		if got := strings.Join(o.locators(api.Operation{Call: c.update}, ""), " "); got != c.wants {
			t.Errorf("%s: the locators are %q, want %q", name, got, c.wants)
		}
	}
}

// The object may have been deleted or given away, and its name taken by another.
func TestADeleteByNameNeedsAReadThatShowsTheObject(t *testing.T) {
	for name, refusal := range map[string][]step{
		"404": {answer("GET /ids/1", 404, "no such thing").as("text/plain").always(), answer("GET /ids", 404, "no such thing").as("text/plain").always()},
		"403": {answer("GET /ids/1", 403, `{"error": "not yours"}`).as("application/json").always()},
	} {
		run(t, name, func(t *testing.T) {
			_, err := things(t, readByID, refusal...).Delete(t.Context(), record.Stored{State: value.MustParse(named("a"))})
			expectError(t, err, "GET /ids/")
		})
	}
}

// State keeps the name that the user wrote, and that is another object's.
func TestAWriteGoesToTheNameThatTheServerPickedEarlier(t *testing.T) {
	operations := readByID
	operations.Create, operations.Update.After = api.Operation{Call: "POST /names"}, nil
	run(t, "b-2 for b", func(t *testing.T) {
		read, noted := answer("GET /ids/1", 200, named("b-2")), `{"id": "1", "name": "b-2", "note": "n"}`
		r := things(t, operations, answer("POST /names", 201, named("b-2")), read,
			read, answer("PATCH /names/b-2", 200, noted), answer("GET /ids/1", 200, noted),
			read, answer("DELETE /names/b-2", 204, ""), answer("GET /ids/1", 404, "{}"))
		created, err := r.Create(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`)})
		expect(t, created.State, "name", "b", err, "")
		updated, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b", "note": "n"}`), Prior: created.Stored})
		expect(t, updated.State, "name", "b", err, "")
		_, err = r.Delete(t.Context(), updated.Stored)
		expectError(t, err, "")
	})
}

func TestAParentKeepsItsNameIfRepliesGiveItsID(t *testing.T) {
	const shown = `{"id": "1", "name": "a", "note": "1234"}`
	for _, path := range []string{"/{note}/{name}", "/{note}/{id}"} {
		run(t, path, func(t *testing.T) {
			operations, at := readByID, strings.NewReplacer("{note}", "acme", "{name}", "a", "{id}", "1").Replace(path)
			operations.Create, operations.Delete.Call = api.Operation{Call: "POST /names", After: []api.Operation{{Call: "POST " + path}}}, "DELETE "+path
			r := things(t, operations, answer("POST /names", 201, shown), answer("POST "+at, 204, ""), answer("GET /ids/1", 200, shown),
				answer("GET /ids/1", 200, shown), answer("DELETE "+at, 204, ""), answer("GET /ids/1", 404, "{}"))
			created, err := r.Create(t.Context(), Change{Config: value.MustParse(`{"name": "a", "note": "acme"}`)})
			expectError(t, err, "")
			_, err = r.Delete(t.Context(), created.Stored)
			expectError(t, err, "")
		})
	}
}

func TestTheCallsAfterARenameGoToTheNameThatReadsShow(t *testing.T) {
	old := answer("GET /ids/1", 200, named("a"))
	for name, rest := range map[string][]step{
		"ignored":        {old.always(), answer("POST /names/a/apply", 204, "")},
		"slow to show":   {old, answer("GET /ids/1", 200, named("b")).always(), answer("POST /names/b/apply", 204, "")},
		"under its pick": {answer("GET /ids/1", 200, named("b-2")).always(), answer("POST /names/b-2/apply", 204, "")},
	} {
		run(t, name, func(t *testing.T) {
			r := things(t, readByID, append([]step{old, answer("PATCH /names/a", 204, "")}, rest...)...)
			_, err := r.Update(t.Context(), Change{Config: value.MustParse(`{"name": "b"}`), Prior: stored})
			expectError(t, err, "")
		})
	}
}

func TestTheCallsAroundARenameByIDGoToThePresentName(t *testing.T) {
	operations := readByID
	operations.Update.Call, operations.Update.Before = "PATCH /ids/{id}", []api.Operation{{Call: "POST /names/{name}/stop"}}
	old := answer("GET /ids/1", 200, named("z"))
	r := things(t, operations, old, answer("POST /names/z/stop", 204, ""), old,
		answer("PATCH /ids/1", 200, named("b-2")), answer("POST /names/b-2/apply", 204, ""), answer("GET /ids/1", 200, named("b-2")))
	_, err := r.Update(t.Context(), rename)
	expectError(t, err, "")
}

func TestAnActionWithoutABodyHasTheNewValueInItsPath(t *testing.T) {
	action, operations := api.Operation{Call: "PUT /names/{name}/holder/{id}"}, readByID
	operations.AttributeUpdates = []api.Operation{action}
	r := reshaped(things(t, operations, answer("GET /ids/1", 200, named("a")), answer("PUT /names/b/holder/1", 204, ""), answer("GET /ids/1", 200, named("b")).always()),
		[]api.Attribute{{Path: "name", UpdatedBy: action.Call}}, &shape.Node{Name: "id", Computed: true})
	result, err := r.Update(t.Context(), rename)
	expect(t, result.State, "name", "b", err, "")
}

func TestTheRestOfAnObjectIsReadUnderItsPresentName(t *testing.T) {
	operations := readByID
	operations.Read.After = []api.Operation{{Call: "GET /names/{name}/details"}}
	r := things(t, operations, answer("GET /ids/1", 200, named("z")), answer("GET /names/z/details", 200, `{"note": "n"}`))
	result, err := r.Read(t.Context(), stored)
	expect(t, result.State, "name", "z", err, "")
}

func TestNothingIsSentToTheNameOfAnObjectThatWasGoneBeforeItsDelete(t *testing.T) {
	onlyInSteps := readByID
	onlyInSteps.Update, onlyInSteps.Delete = api.Operation{}, api.Operation{Call: "DELETE /ids/{id}", Before: []api.Operation{{Call: "POST /names/{name}/stop"}}}
	for _, operations := range []api.Resource{readByID, onlyInSteps} {
		operations.Delete.After = []api.Operation{{Call: "DELETE /names/{name}/backups"}, {Call: "DELETE /trash/{id}"}}
		warnings, err := things(t, operations, answer("GET /ids/1", 404, "{}"), answer("DELETE /trash/1", 204, "")).Delete(t.Context(), stored)
		expectError(t, err, "")
		if len(warnings) != 1 || !strings.Contains(warnings[0].Detail, "DELETE /names/{name}/backups was not sent") {
			t.Errorf("got the warnings %v", warnings)
		}
	}
}

func TestOnlyAnIDOrAReferenceIsStillUsedWhenTheObjectWasGone(t *testing.T) {
	operations := api.Resource{Read: readByID.Read, Identity: readByID.Identity, Delete: api.Operation{
		Call: "DELETE /ids/{id}", Before: []api.Operation{{Call: "POST /disks/{note}/detach"}}, After: []api.Operation{{Call: "DELETE /disks/{note}"}},
	}}
	for name, c := range map[string]struct {
		note             string
		isOutput, isSent bool
		ref              []string
	}{
		"an id that the server made":   {note: "42", isOutput: true, isSent: true},
		"a reference":                  {note: "data", ref: []string{"name"}, isSent: true},
		"a name that the server made":  {note: "web", isOutput: true},
		"a name that looks like an id": {note: "2024"},
	} {
		t.Run(name, func(t *testing.T) {
			script := []step{answer("GET /ids/1", 404, "{}")}
			if c.isSent {
				script = append(script, answer("DELETE /disks/"+c.note, 204, ""))
			}
			r, prior := things(t, operations, script...), stored
			note := r.Shape.Child("note")
			note.Optional, note.Computed, note.Ref = !c.isOutput, c.isOutput, c.ref
			prior.State = stored.State.With("note", value.String(c.note))
			warnings, err := r.Delete(t.Context(), prior)
			if expectError(t, err, ""); (warnings == nil) != c.isSent {
				t.Errorf("got the warnings %v", warnings)
			}
		})
	}
}

func TestAnActionThatRenamesHasTheOldNameInItsPath(t *testing.T) {
	action := api.Operation{Call: "POST /names/{name}/rename", Body: `{"to": "{name}"}`}
	operations := readByID
	operations.AttributeUpdates = []api.Operation{action}
	name, r := "a", reshaped(things(t, operations), []api.Attribute{{Path: "name", UpdatedBy: action.Call}}, &shape.Node{Name: "id", Computed: true})
	r.Client = clientOf(func(w http.ResponseWriter, request *http.Request) error {
		if request.Method == http.MethodPost {
			body, _ := io.ReadAll(request.Body)
			if name = value.MustParse(string(body)).Field("to").Text(); request.URL.Path != "/names/a/rename" || name != "b" {
				t.Fatalf("got %s with %s", request.URL.Path, body)
			}
		}
		return answer("", 200, named(name)).serve(w)
	})
	result, err := r.Update(t.Context(), rename)
	expect(t, result.State, "name", "b", err, "")
}

func TestAnActionThatRenamesTheIdentityHasTheNewNameInItsBody(t *testing.T) {
	run(t, "a to b", func(t *testing.T) {
		action := api.Operation{Call: "POST /things/{name}/rename", Body: `{"to": "{name}"}`}
		operations := addressedBy("name", func(r *api.Resource) { r.AttributeUpdates = []api.Operation{action} })
		name, r := "a", reshaped(things(t, operations), []api.Attribute{{Path: "name", UpdatedBy: action.Call}}, &shape.Node{Name: "id", Computed: true})
		r.Client = clientOf(func(w http.ResponseWriter, request *http.Request) error {
			if request.Method == http.MethodPost && request.URL.Path == "/things/a/rename" {
				body, _ := io.ReadAll(request.Body)
				name = value.MustParse(string(body)).Field("to").Text()
			} else if request.URL.Path != "/things/"+name {
				return answer("", 404, "{}").serve(w)
			}
			return answer("", 200, named(name)).serve(w)
		})
		result, err := r.Update(t.Context(), rename)
		expect(t, result.State, "name", "b", err, "")
	})
}

func TestACallBeforeADeleteByIDGoesToThePresentName(t *testing.T) {
	for _, update := range []api.Operation{readByID.Update, {Call: "PATCH /ids/{id}"}, {}} {
		operations := readByID
		operations.Update, operations.Delete = update, api.Operation{Call: "DELETE /ids/{id}", Before: []api.Operation{{Call: "POST /names/{name}/stop"}}}
		r := things(t, operations, answer("GET /ids/1", 200, named("z")), answer("POST /names/z/stop", 204, ""), answer("DELETE /ids/1", 204, ""), answer("GET /ids/1", 404, "{}"))
		_, err := r.Delete(t.Context(), stored)
		expectError(t, err, "")
	}
}
