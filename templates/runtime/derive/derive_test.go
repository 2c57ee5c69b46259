package derive

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func rule(id api.TextTemplate) *shape.Node {
	return shape.Build(&shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "id", Computed: true}, {Name: "key", Kind: shape.Int64, Computed: true}, {Name: "org"}, {Name: "name"}, {Name: "branch", Optional: true},
		{Name: "zone", Optional: true, Computed: true}, {Name: "pinned", Kind: shape.Bool, Computed: true},
	}}, []api.Attribute{{Path: "id", Local: true, From: []api.TextTemplate{id}}, {Path: "pinned", From: []api.TextTemplate{"{branch}", "{zone}"}}}, api.Conventions{})
}

func TestSplit(t *testing.T) {
	for _, test := range []struct {
		template   api.TextTemplate
		text, want string
	}{
		{"{key}/{name}", "7/release/1.0", `{"key": 7, "name": "release/1.0"}`},
		{"{name}_{key}", "a_b_7", `{"key": 7, "name": "a_b"}`},
		{"{key}/{name}", "acme/web", "null"},
		{"{key}", "99999999999999999999", "null"},
		{"{org}:{name}", "acme:", "null"},
		{"{org}.{name}", "acme-web", "null"},
		{"{org}/{branch}/{name|escape}", "acme//a+b%2Fc", `{"name": "a b/c", "org": "acme"}`},
	} {
		if got := Split(rule("x"), test.template, test.text); !got.Equal(value.MustParse(test.want)) {
			t.Errorf("%s in the format %s: got %s, want %s", test.text, test.template, got, test.want)
		}
	}
}

func TestAnIDKeepsItsTextUntilAPartChanges(t *testing.T) {
	root, prior := rule("{org}:{name}"), value.MustParse(`{"id": "acme:web", "org": "Acme", "name": "web"}`)
	for name, want := range map[string]value.Value{"web": value.String("acme:web"), "app": value.String("Acme:app"), "": value.Unknown} {
		part := value.String(name)
		if name == "" {
			part = value.Unknown
		}
		if got := Outputs(root, prior.With("name", part), prior).Field("id"); !got.Equal(want) {
			t.Errorf("with the name %s: got %s, want %s", part, got, want)
		}
	}
}

func TestFromIDFillsOnlyWhatIsLacking(t *testing.T) {
	got := FromID(rule("{org}/{branch}/{key}"), value.MustParse(`{"id": "acme/main/7", "org": "Acme"}`))
	if want := value.MustParse(`{"id": "acme/main/7", "org": "Acme", "key": 7}`); !got.Equal(want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnInputIsUnknownOnlyIfTheConfigurationIs(t *testing.T) {
	planned := value.Null.With("zone", value.Unknown)
	for want, config := range map[string]value.Value{"false": value.Map(nil), value.Unknown.String(): planned} {
		if got := Inputs(rule("x"), config, planned).Field("pinned"); got.String() != want || got.IsNull() {
			t.Errorf("with %s: got %s, want %s", config, got, want)
		}
	}
}

func TestFromIDCutsWhereStateSays(t *testing.T) {
	for _, test := range []struct {
		template          api.TextTemplate
		state, path, want string
	}{
		{"{org}_{name}", `{"id": "my_org_web", "org": "My_Org"}`, "name", "web"},
		{"{org}/{zone}/{name}", `{"id": "a/b//web", "org": "a/b", "name": "web"}`, "zone", ""},
		{"{org|escape}+{name}", `{"id": "a+b+web", "org": "a b"}`, "name", "web"},
		// The id was written before a rename.
		{"{org}_{name}", `{"id": "old_web", "org": "new"}`, "name", "web"},
		{"{org}_{name}", `{"id": "old_org_web", "org": "new"}`, "name", ""},
	} {
		if got := FromID(rule(test.template), value.MustParse(test.state)); got.At(test.path).Text() != test.want {
			t.Errorf("%s in the format %s: got %s, want %s = %q", test.state, test.template, got, test.path, test.want)
		}
	}
}

func TestAConstantGivesItsOwnValue(t *testing.T) {
	for want, node := range map[string]*shape.Node{"false": {Kind: shape.Bool}, "true": {Kind: shape.Bool}, "0": {Kind: shape.Int64}, "1.5": {Kind: shape.Number}} {
		node.From = []api.TextTemplate{"{unset}", api.TextTemplate(want)}
		if got := valueOf(node, value.Null.At); got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
