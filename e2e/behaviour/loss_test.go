package behaviour

import (
	"net/http"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// These tests show that neither a plan nor a write destroys, drops or hides something on a guess.

func TestAReadThatSaysLittleReplacesNothing(t *testing.T) {
	l := open(t, "book", &fake.Collection{})
	l.ApplyOnly(l.it(`language = "en"`, `pages = 100`))
	l.tamper("language", `null`)
	l.tamper("pages", `"many"`)
	l.NoChanges().Says("The API did not return a value: language", "The API returned another type: pages")
	l.tamper("language", `"fr"`)
	l.change().Is(harness.Replace)
}

func TestAnIgnoredWriteOfASimilarStringShows(t *testing.T) {
	l := open(t, "patron", storing(func(old, next value.Value) value.Value { return old.Or(next) }))
	l.ApplyOnly(l.it(`name = "Ada"`, `branch = "north"`, `nickname = "1.3"`))
	l.ApplyOnly(l.it(`name = "Ada"`, `branch = "north-east"`, `nickname = "1.30"`)).Says("The write did not take: branch", "The write did not take: nickname")
	l.change().Changes("branch", "nickname")
}

func TestAnEditedElementKeepsWhatTheServerHasForIt(t *testing.T) {
	l := open(t, "shelf", &fake.Collection{})
	l.ApplyOnly(l.it(`name = "a"`, `queue = [{ title = "Emma", desk = "1" }]`))
	l.tamper("queue", `[{"id": "7", "title": "Emma", "desk": "1", "unlisted": true}]`)
	l.Apply(l.it(`name = "a"`, `queue = [{ title = "Emma", desk = "2" }]`))
	l.serverHas("queue", `[{"id": "7", "title": "Emma", "desk": "2", "unlisted": true}]`)
}

func TestAMaskUnderIgnoreChangesIsNotSent(t *testing.T) {
	catalogs := &fake.Collection{Show: func(_ *fake.Request, stored value.Value) value.Value {
		return stored.With("labels.feed_token", value.String("xxxxxxxx"))
	}}
	l := open(t, "catalog", catalogs)
	catalogs.Put("main", value.MustParse(`{"name": "main", "labels": {"feed_token": "real"}}`))
	l.Apply(`import {
		to = library_catalog.it
		id = "b/main"
	}`, l.it(`branch_id = "b"`, `name = "main"`, `labels = { team = "x", feed_token = "other" }`, `lifecycle { ignore_changes = [labels["feed_token"]] }`))
	l.serverHas("labels", `{"team": "x", "feed_token": "real"}`)
}

func TestASecretThatAnUpdateRotatesReachesState(t *testing.T) {
	l := open(t, "patron", &fake.Collection{Show: func(r *fake.Request, stored value.Value) value.Value {
		if r.Method == http.MethodGet || stored.Field("note").IsNull() {
			return stored.With("api_key", value.String(""))
		}
		return stored.With("api_key", value.String("key-"+stored.Field("note").Text()))
	}})
	l.Apply(l.it(`name = "Ada"`, `note = "1"`))
	l.Apply(l.it(`name = "Ada"`, `note = "2"`))
	l.stateHas("api_key", `"key-2"`)
}
