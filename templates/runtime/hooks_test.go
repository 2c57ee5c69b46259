package runtime

import (
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/providergen/providergen/templates/runtime/api"
)

func TestMistakesInAttributeHooks(t *testing.T) {
	p := &Provider{TableVersion: api.TableVersion, Name: "acme", Resources: []*Resource{{
		Name: "note", Attributes: []api.Attribute{{Path: "text", Encoding: api.Base64}},
		Schema: func() schema.Schema {
			return schema.Schema{Attributes: map[string]schema.Attribute{"text": schema.StringAttribute{Optional: true}}}
		},
	}}}
	same := func(v Value) Value { return v }
	for want, hooks := range map[string]map[string]AttributeHooks{
		`"txet" is not the path`:     {"txet": {}},
		`"timeouts" is not the path`: {"timeouts": {}},
		"only one of ToAPI":          {"text": {ToAPI: same}},
		"and an encoding":            {"text": {ToAPI: same, FromAPI: same}},
	} {
		if _, err := p.Embed(nil, map[string]Hooks{"note": {Attributes: hooks}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
