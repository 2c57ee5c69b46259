package attributes

import (
	"net/http"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const note = "relay_note.it"

func TestHooksAroundOperations(t *testing.T) {
	s, w := start(t)
	s.Handle("POST /notes/{id}/publish", func(*fake.Request) fake.Reply { return fake.Reply{} })
	w.Apply(resource("note", `title = "a"`, `text = "hi"`, `color = "#0000ff"`), `data "relay_note" "it" { note_id = relay_note.it.id }`)
	harness.Expect(t, s.notes.Get("1"), "color", "255")
	harness.Expect(t, w.State("data."+note), "id", `"note/1"`)
	if got := s.Last(http.MethodPost).Header.Get("X-Title"); got != "a" {
		t.Errorf("the Request hook saw the title %q", got)
	}

	s.notes.Set("1", "text", `"hi!"`)
	w.NoChanges(resource("note", `title = "a"`, `text = "hi!!"`, `color = "#0000ff"`))
	w.Reimport(note, "https://example.com/notes/1")
	w.Reimport(note, "title:a")

	w.Apply(resource("note", `title = "b"`, `text = "ho"`, `color = "#000100"`, `keep = true`))
	harness.Expect(t, s.notes.Get("1"), ".", `{"color": 256, "id": "1", "text": "ho", "title": "b"}`)
	if got := s.Last(http.MethodPost).URL.Path; got != "/notes/1/publish" {
		t.Errorf("the last POST went to %s", got)
	}
	w.Destroy()
	harness.Expect(t, s.notes.Get("1"), "title", `"b"`)
}

func TestAHookInPlaceOfCreate(t *testing.T) {
	s, w := start(t)
	s.Handle("POST /templates/{name}", func(r *fake.Request) fake.Reply {
		if r.PathValue("name") != "a/b" {
			return fake.Error(http.StatusNotFound, "no such template")
		}
		r.JSON = r.JSON.With("text", value.String("copied")).With("revision", value.String("1"))
		return s.notes.Create(r)
	})
	w.ApplyFails(resource("note", `title = "a"`, `template = "none"`, `passphrase = "open-sesame"`)).Says("no such template").Omits("open-sesame")
	w.Apply(resource("note", `title = "a"`, `template = "a/b"`)).Says("The note is a copy")
	harness.Expect(t, w.State(note), "text", `"copied"`)

	s.notes.Set("1", "revision", `"trash"`)
	w.Plan().Change(note).Is(harness.Create)
}

func TestAttributesThatKeepAnOldSchema(t *testing.T) {
	const memo = "relay_memo.it"
	s, w := start(t)
	w.Apply(resource("memo", `title = "a"`, `passphrase_wo = "one"`, `passphrase_wo_version = "v1"`), `output "whole" { value = relay_memo.it }`)
	for path, want := range map[string]string{"heading": `"A"`, "is_legacy": "null", "is_draft": "false"} {
		harness.Expect(t, w.State(memo), path, want)
	}
	w.Apply(resource("memo", `title = "b"`, `passphrase_wo = "two"`, `passphrase_wo_version = "v2"`))
	harness.Expect(t, w.State(memo), "heading", `"B"`)
	harness.Expect(t, s.notes.Get("1"), ".", `{"color": 0, "id": "1", "passphrase": "two", "text": "", "title": "b"}`)

	// With a default, an imported zero is no change, whether it is configured or not.
	s.notes.Put("1", fake.Without(s.notes.Get("1"), "passphrase"))
	w.Reimport(memo, "1")
	w.NoChanges(resource("memo", `title = "b"`, `text = ""`))
}
