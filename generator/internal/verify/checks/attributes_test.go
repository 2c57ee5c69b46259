package checks

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func fixtureWith(name string, operations api.Resource, attributes ...*model.Attribute) *Fixture {
	root := &model.Attribute{Kind: model.Object}
	for _, a := range attributes {
		root.Add(a)
	}
	return newFixture(&model.Resource{Block: model.Block{Name: name, Root: root}, API: operations}, "")
}

func text(name string, mode model.Mode, traits api.Attribute) *model.Attribute {
	return &model.Attribute{Name: name, Kind: model.String, Mode: mode, Traits: traits}
}

func TestWhatAParentIsLookedUpByIsNeverMadeUpOnARealAPI(t *testing.T) {
	newKey := func() *Fixture {
		return fixtureWith("key", api.Resource{
			Create: api.Operation{Call: "POST /repos/{slug}/keys"}, Delete: api.Operation{Call: "DELETE /repos/{slug}/keys/{id}"}, Identity: []string{"slug", "id"},
			Lookups: []api.Lookup{{Path: "slug", By: api.Operation{Call: "GET /repositories/{repo}"}}},
		}, text("id", model.Computed, api.Attribute{}), text("slug", model.Computed, api.Attribute{Local: true}), text("repo", model.Required, api.Attribute{Local: true}))
	}
	alone := newKey()
	if alone.avoidOtherObjects(&model.Provider{}, []*Fixture{alone}, nil); !strings.HasPrefix(alone.Skip, "repo names another object") {
		t.Errorf("without a parent, it is skipped with %q", alone.Skip)
	}
	key, repo := newKey(), fixtureWith("repo", api.Resource{Read: api.Operation{Call: "GET /repositories/{id}"}, Delete: api.Operation{Call: "DELETE /repositories/{id}"}})
	if key.avoidOtherObjects(&model.Provider{}, []*Fixture{fixtureWith("fork", repo.API), key, repo}, nil); key.Skip != "" || key.values["repo"].Text() != "{repo.id}" {
		t.Errorf("with a parent, it has %v and is skipped with %q", key.values, key.Skip)
	}
}

func TestAChangeThatIsOnlyStoredDoesNotProveTheUpdate(t *testing.T) {
	force, title := text("force", model.Optional, api.Attribute{Local: true}), text("title", model.Optional, api.Attribute{Returned: api.Never})
	for want, fixture := range map[report.Status]*Fixture{
		report.Passed:   fixtureWith("a", api.Resource{}, force),
		report.Unproven: fixtureWith("b", api.Resource{}, force, title),
	} {
		s := &script{fixture: fixture, result: report.NewResource(fixture.Name)}
		s.record(report.Required, nil)
		s.record(report.Update, nil)
		if s.markUnproven(); s.result.Status() != want {
			t.Errorf("%s is %s, want %s", fixture.Name, s.result.Status(), want)
		}
	}
}

func TestAnInputTakesThePlaceOfItsRival(t *testing.T) {
	image := text("image", model.Optional, api.Attribute{ExactlyOneOf: []string{"image", "volume"}})
	volume := text("volume", model.Optional, api.Attribute{})
	in := &instance{fixture: fixtureWith("a", api.Resource{}, image, volume), first: value.MustParse(`{"image": "i"}`)}
	set := change{input: input{Attribute: volume, path: "volume"}, to: value.String("v")}
	swapped := in.changed(in.first, set)
	if back := in.changed(swapped, set.reversed()); swapped.String() != `{"image":null,"volume":"v"}` || back.String() != `{"image":"i","volume":null}` {
		t.Errorf("got %s, and then %s", swapped, back)
	}
}

func TestADerivedValueThatDoesNotReachTheAPIFails(t *testing.T) {
	title := text("title", model.Optional, api.Attribute{Local: true})
	fixture := fixtureWith("a", api.Resource{}, title, text("label", model.Computed, api.Attribute{From: []api.TextTemplate{"<{title}>"}}))
	for label, findings := range map[string]int{"<a>": 1, "<b>": 0} {
		in := &instance{
			fixture: fixture, suite: &Suite{Scrub: func(text string, _ []string) string { return text }}, formerDerived: map[string][]value.Value{},
			inputs: value.MustParse(`{"title": "b"}`), remote: value.Null.With("label", value.String(label)),
		}
		o := outcome{change: change{input: input{Attribute: title, path: "title"}}}
		in.judgeDerived(&o, value.MustParse(`{"title": "a"}`), value.MustParse(`{"label": "<a>"}`))
		if planted := in.withDerived(nil); len(o.findings) != findings || len(planted) != 1-findings {
			t.Errorf("%s gives %v, and the drift %v", label, o.findings, planted)
		}
	}
}

func TestNoOtherObjectsIDIsMadeUpUnderAnotherName(t *testing.T) {
	local, lookups := api.Attribute{Local: true}, []api.Lookup{{Path: "slug", By: api.Operation{Call: "GET /accounts/{owner}"}}}
	for name, c := range map[string]struct {
		create    string
		lookups   []api.Lookup
		owner     api.Attribute
		accountID []api.TextTemplate
	}{
		"looked up for the last part of the URL": {"PUT /admins/{slug}", lookups, local, nil},
		"looked up for another URL":              {"POST /keys", lookups, api.Attribute{}, nil},
		"derived":                                {"POST /keys", nil, local, []api.TextTemplate{"{owner}"}},
		"renamed":                                {"POST /keys", nil, api.Attribute{Wire: "ownerId"}, nil},
		"flattened":                              {"POST /keys", nil, api.Attribute{Wire: "config.owner_id", Flattened: true}, nil},
	} {
		operations := api.Resource{Create: api.Operation{Call: c.create}, Delete: api.Operation{Call: "DELETE /keys/{slug}"}, Identity: []string{"slug"}, Lookups: c.lookups}
		r := fixtureWith("key", operations, text("slug", model.Computed, local), text("owner", model.Required, c.owner), text("account_id", model.Computed, api.Attribute{From: c.accountID}))
		if r.avoidOtherObjects(&model.Provider{}, []*Fixture{r}, nil); !strings.HasPrefix(r.Skip, "owner names another object") {
			t.Errorf("%s: it is skipped with %q", name, r.Skip)
		}
	}
}

// With another size, the request would go to the object that has that name.
func TestNoDriftIsPlantedInWhatTheAddressIsDerivedFrom(t *testing.T) {
	name := text("name", model.Computed, api.Attribute{From: []api.TextTemplate{"slot-{size}"}})
	fixture := fixtureWith("a", api.Resource{Identity: []string{"name"}}, name, text("size", model.Required, api.Attribute{}), text("note", model.Optional, api.Attribute{}))
	if got := driftPaths(&instance{fixture: fixture}, value.MustParse(`{"size": "2", "note": "b"}`).Fields()); strings.Join(got, " ") != "note" {
		t.Errorf("it changes %q", got)
	}
}
