package api

import (
	"slices"
	"testing"
)

func TestAllArgumentsBeginWithThePaths(t *testing.T) {
	op := Operation{Call: "POST /{zone}/{id}", Query: map[string]string{"q": "{filter}"}, Headers: map[string]string{"X-Team": "{team}"}, Body: `{"a": "{size}", "b": ["{name}"]}`}
	if got, want := op.AllArguments(), []string{"zone", "id", "filter", "team", "name", "size"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhichAttributesLocateAnObject(t *testing.T) {
	const call = "POST /repos/{name}/rename"
	for name, test := range map[string]struct {
		attribute Attribute
		body      string
		want      bool
	}{
		"a field":                        {want: true},
		"a parameter that no read shows": {attribute: Attribute{Local: true}},
		"a parameter that reads show":    {attribute: Attribute{Local: true, Read: "slug"}, want: true},
		"a reference":                    {attribute: Attribute{Ref: []string{"id"}}},
		"the new value, in the URL":      {attribute: Attribute{UpdatedBy: call}},
		"the new value, in the body":     {attribute: Attribute{UpdatedBy: call}, body: `{"to": "{name}"}`, want: true},
	} {
		if got := test.attribute.Locates(Operation{Call: call, Body: test.body}, "name"); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
