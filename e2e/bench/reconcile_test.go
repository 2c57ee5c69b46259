//go:build bench

package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/newstate"
	"github.com/providergen/providergen/templates/runtime/reconcile/plan"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/refresh"
	"github.com/providergen/providergen/templates/runtime/reconcile/request"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// BenchmarkPassesGrowLinearly gives list matching its hardest inputs. The time
// is that of a create, a refresh and an update.
func BenchmarkPassesGrowLinearly(b *testing.B) {
	distinct := func(i int) string { return fmt.Sprintf(`"name": "rule-%d", "port": %[1]d`, i) }
	for _, test := range []struct {
		name           string
		written, shown func(i int) string
	}{
		{"Reversed", distinct, distinct},
		{"AllEqual", func(int) string { return distinct(0) }, func(int) string { return distinct(0) }},
		{"FewDistinctValues", grid, grid},
		{"Respelled", distinct, func(i int) string { return strings.Replace(distinct(i), "rule", "RULE", 1) }},
		{"AllDifferent", distinct, func(i int) string { return distinct(-1 - i) }},
	} {
		b.Run(test.name, func(b *testing.B) {
			passes := func(size int) func() cost {
				return timePasses(rules(size, test.written, false), rules(size, test.shown, true))
			}
			compare(b, "10,000 elements in about 10 times the time of 1,000", passes(10_000), passes(1000))
		})
	}
}

// grid makes elements that differ only in how their fields combine.
func grid(i int) string { return fmt.Sprintf(`"name": "rule-%d", "port": %d`, i/100, i%100) }

func rules(size int, fields func(i int) string, reversed bool) value.Value {
	items := make([]value.Value, size)
	for i := range items {
		items[i] = value.MustParse("{" + fields(i) + "}")
	}
	if reversed {
		slices.Reverse(items)
	}
	return value.Null.With("rules", value.List(items...))
}

func timePasses(config, shown value.Value) func() cost {
	rule := &shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "name", Kind: shape.String},
		{Name: "port", Kind: shape.Int64, Optional: true, Computed: true},
		{Name: "state", Kind: shape.String, Computed: true},
	}}
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{{Name: "rules", Kind: shape.List, Optional: true, Element: rule}}}
	r := shape.Resource{Shape: shape.Build(root, nil, api.Conventions{}), API: api.Resource{Update: api.Operation{Call: "PUT /", Style: api.Put}}}
	fewer := value.Null.With("rules", value.List(config.Field("rules").Items()[1:]...))
	return func() cost {
		start := time.Now()
		stored := newstate.After(plan.New(r, config, record.Stored{}), newstate.Write{Echo: shown}).Stored
		stored = refresh.State(r, stored, shown).Stored
		update := plan.New(r, fewer, stored)
		request.Update(update, shown, plan.FirstAttempt)
		newstate.After(update, newstate.Write{Before: shown, Echo: shown})
		return cost{seconds: time.Since(start).Seconds()}
	}
}
