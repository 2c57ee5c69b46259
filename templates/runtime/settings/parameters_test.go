package settings

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/shape"
)

func TestASharedParameterTakesItsAttributesType(t *testing.T) {
	for _, tc := range []struct {
		kind        shape.Kind
		given, want string
	}{
		{shape.String, "1.5", `"1.5"`},
		{shape.Number, "1.5", "1.5"},
		{shape.Int64, "7", "7"},
		{shape.Int64, "1.5", "owner must be a whole number here"},
		{shape.Number, "acme", "owner must be a number here"},
	} {
		values := resolveWith(t, forge, `{"org":"`+tc.given+`"}`, "")
		node := &shape.Node{Kind: tc.kind}
		node.Name = "owner"
		v, err := Parameters{&values}.Known(node)
		if err == nil && v.String() != tc.want || err != nil && !strings.HasPrefix(err.Error(), tc.want) {
			t.Errorf("%s gives %s and %v, want %s", tc.given, v, err, tc.want)
		}
	}
}
