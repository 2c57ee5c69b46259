package shape

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func example() *Node {
	return Build(&Node{Kind: Object, Children: []*Node{
		{Name: "port"}, {Name: "id", Computed: true}, {Name: "org"}, {Name: "body", Sensitive: true},
		{Name: "pools", Kind: List, Element: &Node{Kind: Object, Children: []*Node{{Name: "pool_name"}}}},
	}}, []api.Attribute{
		{Path: "port", AsNumber: true}, {Path: "org", Local: true}, {Path: "kind", Const: `"Thing"`},
		{Path: "body", JSON: true, Wire: api.Whole}, {Path: "pools.*.pool_name", Wire: "name"},
	}, api.Conventions{})
}

func TestEncode(t *testing.T) {
	for state, want := range map[string]string{
		`{"port":"8080","id":"1","org":"o","pools":[{"pool_name":"a"}]}`: `{"kind":"Thing","pools":[{"name":"a"}],"port":8080}`,
		`{"port":"007","body":"{\"a\":[1]}"}`:                            `{"a":[1],"kind":"Thing","port":"007"}`,
	} {
		if got := example().Encode(value.MustParse(state)).String(); got != want {
			t.Errorf("%s is sent as %s, want %s", state, got, want)
		}
	}
}

func TestAListOfObjectsHoldsNoNull(t *testing.T) {
	if got := example().Decode(value.MustParse(`{"pools":[null,{"name":"a"},""]}`)).Field("pools").String(); got != `[{"pool_name":"a"}]` {
		t.Errorf("got %s", got)
	}
}

func TestSecretsAreFoundInsideJSON(t *testing.T) {
	if got := example().Secrets(value.MustParse(`{"port":"p","body":"{\"a\":[\"s\"]}"}`)); !slices.Equal(got, []string{"s"}) {
		t.Errorf("got %q", got)
	}
}

func TestAWirePathLeadsToItsAttribute(t *testing.T) {
	for wire, want := range map[string]string{"pools.1.name": "pools[1].pool_name", "pools.x": "pools", "other": ""} {
		if got := example().PathFromWire(value.SplitPath(wire)).String(); got != want {
			t.Errorf("%s leads to %q, want %q", wire, got, want)
		}
	}
}
