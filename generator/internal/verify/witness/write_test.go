package witness

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAWriteByNameGoesToTheObjectWithTheID(t *testing.T) {
	var writes []string
	title := "picked"
	r := hooksAt(t, func(r *http.Request) (int, string) {
		switch {
		case r.URL.Path == "/orgs":
			return http.StatusOK, `[{"id": 3, "slug": "acme"}]`
		case r.Method != http.MethodGet:
			body, _ := io.ReadAll(r.Body)
			sent, _ := value.Parse(body)
			writes, title = append(writes, r.Method+" "+r.URL.Path), sent.Field("title").Or(value.String(title)).Text()
		case slices.Contains(writes, "DELETE /titles/new"):
			return http.StatusNotFound, "{}"
		}
		return http.StatusOK, `{"id": 7, "title": "` + title + `"}`
	})
	r.API.Update.Call, r.API.Update.After = "PATCH /titles/{title}", []api.Operation{{Call: "POST /titles/{title}/apply"}}
	r.API.Delete.Call = "DELETE /titles/{title}"
	at := value.MustParse(`{"org_id": 3, "id": 7, "title": "asked"}`)
	_, updateErr := r.Update(at.With("title", value.String("new")), []string{"title"}, nil)
	_, deleteErr := r.Delete(at)
	_, againErr := r.Delete(at)
	want := []string{"PATCH /titles/picked", "POST /titles/new/apply", "DELETE /titles/new"}
	if err := errors.Join(updateErr, deleteErr, againErr); err != nil || !slices.Equal(writes, want) {
		t.Errorf("got %v and %q", err, writes)
	}
}

func TestLiftingAProtectionLeavesTheAddressAlone(t *testing.T) {
	var writes []string
	r := hooksAt(t, func(r *http.Request) (int, string) {
		if r.Method == http.MethodGet {
			return http.StatusOK, storedHook
		}
		writes = append(writes, r.Method+" "+r.URL.Path)
		return http.StatusConflict, "{}"
	})
	r.API.Lookups, r.API.Identity = nil, []string{"label"}
	r.API.Read.Call, r.API.Update.Call, r.API.Delete.Call = "GET /labels/{label}", "PATCH /labels/{label}", "DELETE /labels/{label}"
	_, _ = r.Discard(value.MustParse(`{"title": "ours", "place": {"zone": "eu"}}`), value.MustParse(`{"title": "other", "place": {"zone": "eu"}, "script": "s"}`))
	if want := []string{"DELETE /labels/ours in eu", "PATCH /labels/ours in eu", "DELETE /labels/ours in eu"}; !slices.Equal(writes, want) {
		t.Errorf("got %q", writes)
	}
}

func TestAnActionThatRenamesHasThePresentNameInItsPathOnly(t *testing.T) {
	var write string
	r := hooksAt(t, func(r *http.Request) (int, string) {
		if r.URL.Path == "/orgs" {
			return http.StatusOK, `[{"id": 3, "slug": "acme"}]`
		}
		if body, _ := io.ReadAll(r.Body); r.Method == http.MethodPost {
			write = r.URL.RequestURI() + " " + string(body)
		}
		if write != "" {
			return http.StatusOK, `{"id": 7, "title": "new"}`
		}
		return http.StatusOK, `{"id": 7, "title": "old"}`
	})
	const call = "POST /titles/{title}/rename"
	for want, action := range map[string]api.Operation{
		`"to":"new"`: {Call: call, Body: `{"to": "{title}"}`},
		"?to=new":    {Call: call, Query: map[string]string{"to": "{title}"}},
	} {
		write, r.API.AttributeUpdates, r.Root.Child("title").Traits.UpdatedBy = "", []api.Operation{action}, call
		_, err := r.Update(value.MustParse(`{"org_id": 3, "id": 7, "title": "new"}`), []string{"title"}, nil)
		if err != nil || !strings.HasPrefix(write, "/titles/old/rename") || !strings.Contains(write, want) {
			t.Errorf("got %v and %s", err, write)
		}
	}
}
