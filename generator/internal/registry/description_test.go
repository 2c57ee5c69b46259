package registry

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/templates/runtime/value"
)

func fromSpec(name, typeName, text string) *model.Attribute {
	return &model.Attribute{Name: name, Kind: model.String, Mode: model.Optional, Manual: model.Manual{IsFromSpec: true, Text: text, TypeName: typeName}}
}

func itemText(a *model.Attribute) string {
	_, text, _ := strings.Cut((&page{name: "resources/disk.md"}).item(a, []string{a.Name}), "(String) ")
	return text
}

func TestAttributeText(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"owner", "owner of the repo", "Owner of the repo."},
		{"time", "Output only. Immutable. When it was made.", "When it was made."},
		{"author_name", "AuthorName is the name of the author", "The name of the author."},
		{"a", "See [it](https://example.com/a_(b)) and [the guide][1]", "See [it](https://example.com/a_%28b%29) and the guide."},
		{"archive", "Archive the repository", "Archive the repository."},
		{"zone", "Zone of the Server. | Zone of the Disk. | Zone of the Resource.", "Zone of the Disk."},
		{"mode", "One of `Read only | Read and write`", "One of `Read only | Read and write`."},
		{"a", `<p>Use <code>b</code>.<br/>See <a href="https://example.com/">this</a> or <a href="/docs">that</a>.</p>`, "Use `b`. See [this](https://example.com/) or that."},
		{"a", `<x-badge class="new"></x-badge>Goes before <RULE_ID>, not ` + "`<p>`", "Goes before \\<RULE_ID\\>, not `<p>`."},
		{"a", "Kind\n\n## Values\n\n* one\n* two,\n  or more\n\n> [!NOTE]\n> Rare.", "Kind. Values: one; two, or more. Note: Rare."},
		{"a", "Modes:\n| Name | Use |\n| --- | --- |\n| `x` | Fast |\n| `y` | Safe |", "Modes: `x`: Fast; `y`: Safe."},
	} {
		if got := itemText(fromSpec(c.name, "", c.text)); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}

func TestDeprecatedIsSaidOnce(t *testing.T) {
	for _, c := range []struct{ text, notice, want string }{
		{"The size.", model.DeprecatedByAPI, "The size. **Deprecated.**"},
		{"Deprecated: use bytes.", model.DeprecatedByAPI, "Deprecated: use bytes."},
		{"**Deprecated**: It is deprecated.", model.DeprecatedByAPI, "It is deprecated."},
		{"The size.", "Use bytes", "The size. **Deprecated.** Use bytes."},
		{"The size.", "Deprecated since v2", "The size. Deprecated since v2."},
	} {
		a := fromSpec("size", "", c.text)
		if a.Deprecated = c.notice; itemText(a) != c.want {
			t.Errorf("got %q, want %q", itemText(a), c.want)
		}
	}
}

func TestAnAuthorsTextStaysAndKnownValuesFollowIt(t *testing.T) {
	a := &model.Attribute{Name: "a", Kind: model.String, Description: "Optional. a kind", KnownValues: []string{"x", "y"}}
	if got, want := itemText(a), "Optional. a kind. Known values are `x` and `y`."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPageText(t *testing.T) {
	for _, c := range []struct{ typeName, text, want string }{
		{"Hook", "Hook a hook is a call on each push", "A hook is a call on each push."},
		{"Hook", "Hook represents a call", "A call."},
		{"WebHook", "WebHook webhook is a call", "A call."},
		{"", "Creates a new event hook. It starts paused.", "Manages an event hook. It starts paused."},
		{"", "Add a hook to a team", "Manages the hook.\n\nAdd a hook to a team."},
		{"Hook", "Hook serializer for responses.", "Manages the hook."},
		{"", "", "Manages the hook."},
		{"Hook", "Calls out.\n\n### Errors\n- one\n- two\n```\n# x\n```", "Calls out.\n\n**Errors**\n\n- one\n- two\n\n```text\n# x\n```"},
	} {
		var p page
		if p.prose(pageText("resources/hook.md", fromSpec("", c.typeName, c.text))); strings.TrimSpace(p.String()) != c.want {
			t.Errorf("%q became %q, want %q", c.text, p.String(), c.want)
		}
	}
}

func TestAnExampleTakesItsValuesFromThatOfTheWholeObject(t *testing.T) {
	text := &model.Attribute{Kind: model.String}
	root := &model.Attribute{Kind: model.Object, Attributes: []*model.Attribute{
		{Name: "labels", Kind: model.Map, Mode: model.Required, Element: text},
		{Name: "name", Kind: model.String, Mode: model.Required},
		{Name: "size", Kind: model.Int64, Mode: model.Required},
		{Name: "tags", Kind: model.List, Mode: model.Required, Element: text},
	}}
	root.Manual.Example = value.MustParse(`{"name": "logs", "size": "large", "tags": ["hot"], "labels": {"team": "core"}}`)
	got := oneLine(blockExample("resource", "acme_disk", root))
	if want := `{ labels = { team = "core" } name = "logs" size = 1 tags = ["hot"] }`; !strings.HasSuffix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOversized(t *testing.T) {
	warnings := Oversized(output.Files{"docs/resources/a.md": make([]byte, maxPageSize-1), "docs/resources/b.md": make([]byte, maxPageSize)})
	if len(warnings) != 1 || !strings.HasPrefix(warnings[0], "docs/resources/b.md has 500 KB") {
		t.Errorf("got %q", warnings)
	}
}
