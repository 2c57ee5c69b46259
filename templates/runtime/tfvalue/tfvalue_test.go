package tfvalue

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

var example = schema.Schema{Attributes: map[string]schema.Attribute{
	"numbers": schema.ListAttribute{Optional: true, ElementType: types.NumberType},
	"count":   schema.Int64Attribute{Computed: true},
	"tags":    schema.SetAttribute{Optional: true, ElementType: types.StringType},
	"users": schema.MapNestedAttribute{Optional: true, Sensitive: true, NestedObject: schema.NestedAttributeObject{
		Attributes: map[string]schema.Attribute{"admin": schema.BoolAttribute{Optional: true, Computed: true}},
	}},
}}

func TestValuesSurviveTheProtocol(t *testing.T) {
	want := value.MustParse(`{"numbers":[0.1,0.5,9007199254740993,1180591620717411303424,-1.000000000000000000001],"count":null,"tags":["a"]}`).
		With("users.a.admin", value.Unknown)
	objectType := example.Type().TerraformType(t.Context())
	encoded, err := tfprotov6.NewDynamicValue(objectType, To(objectType, want))
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := encoded.Unmarshal(objectType)
	if got := From(decoded); err != nil || !got.Equal(want) {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestAShapeReadsResponsesLeniently(t *testing.T) {
	root := Shape(example, []api.Attribute{{Path: "count", Read: "meta.n"}, {Path: "users", Key: "login"}, {Path: "users.*.admin", Wire: "isAdmin"}}, api.Conventions{})
	if admin := root.Find("users.*.admin"); !admin.Optional || !admin.Computed || !admin.Sensitive {
		t.Errorf("the nested attribute is %+v", admin)
	}
	for wire, want := range map[string]string{
		`{"meta":{"n":"7"},"numbers":1,"tags":["a",1,"a"],"users":[{"login":"x","isAdmin":"true"}]}`: `{"count":7,"numbers":[1],"tags":["a","1"],"users":{"x":{"admin":true}}}`,
		`{"meta":{"n":1.5},"numbers":{},"users":"many"}`:                                             `{"count":null,"numbers":[],"tags":null,"users":null}`,
	} {
		if got := root.Decode(value.MustParse(wire)).String(); got != want {
			t.Errorf("%s reads as %s, want %s", wire, got, want)
		}
	}
}
