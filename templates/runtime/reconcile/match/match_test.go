package match

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func rules() *shape.Place {
	rule := &shape.Node{Kind: shape.Object}
	for _, name := range []string{"a", "b", "c", "d"} {
		rule.Children = append(rule.Children, &shape.Node{Name: name, Kind: shape.Int64, Optional: true})
	}
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "rules", Kind: shape.List, Optional: true, Element: rule}}}
	return shape.Resource{Shape: shape.Build(root, nil, api.Conventions{})}.Root().Field("rules")
}

func TestEqual(t *testing.T) {
	for name, c := range map[string]struct {
		ours, theirs string
		partners     []int
	}{
		"an insert at the front":       {`[{"a":22},{"a":80},{"a":443}]`, `[{"a":80,"b":1},{"a":443,"b":2}]`, []int{None, 0, 1}},
		"equal elements do not swap":   {`[{"a":1},{"a":1}]`, `[{"a":1,"b":2,"c":3},{"a":1,"b":1}]`, []int{0, 1}},
		"the closest fit":              {`[{"b":1},{"a":1}]`, `[{"a":1,"c":1},{"a":1},{"b":1}]`, []int{2, 1}},
		"one element makes room":       {`[{"a":1},{"b":1}]`, `[{"a":1,"b":1},{"a":1,"c":1}]`, []int{1, 0}},
		"two elements make room":       {`[{"a":1},{"b":1},{"c":1}]`, `[{"a":1,"c":1},{"a":1,"b":1},{"b":1,"d":1}]`, []int{1, 2, 0}},
		"none moves if it has nowhere": {`[{"a":1},{"b":1}]`, `[{"a":1,"b":1},{"c":1}]`, []int{0, None}},
	} {
		pairs := PairEqual(record.NewFacts("", nil), rules(), value.MustParse(c.ours).Items(), value.MustParse(c.theirs).Items())
		if !slices.Equal(pairs.Partner, c.partners) {
			t.Errorf("%s: the partners are %v, want %v", name, pairs.Partner, c.partners)
		}
	}
}
