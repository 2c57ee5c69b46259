package fields

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// override is a node in the tree of the paths that providergen.yaml overrides.
type override struct {
	path  string
	entry *config.Attribute
	steps map[string]*override
}

func newOverrides(entries map[string]*config.Attribute) Overrides {
	root := &override{}
	for path, entry := range entries {
		node := root
		for _, step := range value.SplitPath(path) {
			if node.steps == nil {
				node.steps = map[string]*override{}
			}
			if node.steps[step] == nil {
				node.steps[step] = &override{}
			}
			node = node.steps[step]
		}
		node.path, node.entry = path, cmp.Or(entry, &config.Attribute{})
	}
	return Overrides{root}
}

// walk visits the entries at and below o in order, each with its steps from o.
func (o *override) walk(steps []string, visit func([]string, *override)) {
	if o.entry != nil {
		visit(steps, o)
	}
	for _, step := range slices.Sorted(maps.Keys(o.steps)) {
		o.steps[step].walk(append(slices.Clip(steps), step), visit)
	}
}

// Overrides are the entries in providergen.yaml for one node and what it contains.
// A node can have several, since an entry may use its name in the spec, its
// inferred name or the name that an override gives it.
type Overrides []*override

// step returns the overrides of a child that has any of names.
func (c Overrides) step(names ...string) Overrides {
	var next Overrides
	for _, node := range c {
		for _, name := range names {
			if found := node.steps[name]; found != nil && !slices.Contains(next, found) {
				next = append(next, found)
			}
		}
	}
	return next
}

// names returns the steps that lead on from c, in order.
func (c Overrides) names() []string {
	var names []string
	for _, node := range c {
		names = slices.AppendSeq(names, maps.Keys(node.steps))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// KeySettings are the settings that can apply to one key of a map or a JSON string.
var KeySettings = []string{"returned", "sensitive", "format", "ordered", "match"}

var noOverride config.Attribute

// Entry returns the entries of the node as one, in which the first to give a setting wins.
func (c Overrides) Entry() *config.Attribute {
	merged := &noOverride
	for _, node := range c {
		switch {
		case node.entry == nil:
		case merged == &noOverride:
			merged = node.entry
		default:
			merged = fillFrom(*merged, node.entry)
		}
	}
	return merged
}

func fillFrom(entry config.Attribute, other *config.Attribute) *config.Attribute {
	fields := reflect.ValueOf(&entry).Elem()
	for i := range fields.NumField() {
		if fields.Field(i).IsZero() {
			fields.Field(i).Set(reflect.ValueOf(other).Elem().Field(i))
		}
	}
	return &entry
}

var returnedKinds = map[config.Returned]api.Returned{
	config.ReturnedNever: api.Never, config.ReturnedOnce: api.Once, config.ReturnedRewritten: api.Rewritten,
}

// Returned is the runtime's form of the entry's returned.
func (c Overrides) Returned() api.Returned { return returnedKinds[c.Entry().Returned] }

// Walk visits the entries at and below the node in order. Each comes with its
// path as providergen.yaml spells it, and with its steps from the node.
func (c Overrides) Walk(visit func(path string, steps []string, entry Overrides)) {
	for _, node := range c {
		node.walk(nil, func(steps []string, below *override) { visit(below.path, steps, Overrides{below}) })
	}
}

// Paths returns the paths in providergen.yaml of the node's entries.
func (c Overrides) Paths() []string {
	var paths []string
	for _, node := range c {
		if node.entry != nil {
			paths = append(paths, node.path)
		}
	}
	return paths
}

// AllPaths is Paths with those of the entries below the node.
func (c Overrides) AllPaths() []string {
	var paths []string
	c.Walk(func(path string, _ []string, _ Overrides) { paths = append(paths, path) })
	return paths
}

// onlyBelow returns the overrides without the node's entries.
func (c Overrides) onlyBelow() Overrides {
	var below Overrides
	for _, node := range c {
		below = append(below, &override{steps: node.steps})
	}
	return below
}
