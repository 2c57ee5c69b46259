package tree

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// override is a node in the tree of the paths that providergen.yaml overrides.
type override struct {
	path  string
	entry *config.Attribute
	steps map[string]*override
	used  bool
}

func newOverrides(entries map[string]*config.Attribute) *override {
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
	return root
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

// cursor holds the overrides of one attribute. There can be several, since it
// answers to its wire name, its inferred name and the name that it is given.
type cursor []*override

func (c cursor) step(names ...string) cursor {
	var next cursor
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
func (c cursor) names() []string {
	var names []string
	for _, node := range c {
		names = slices.AppendSeq(names, maps.Keys(node.steps))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

var noOverride config.Attribute

// config returns the entries at c as one.
func (c cursor) config() *config.Attribute {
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

func (c cursor) use() {
	for _, node := range c {
		node.used = true
	}
}

func (c cursor) useAll() {
	for _, node := range c {
		node.walk(nil, func(_ []string, below *override) { below.used = true })
	}
}

// Unmatched returns an error for each override that no attribute took.
func (t *Tree) Unmatched() []error {
	var errs []error
	var paths []string
	t.overrides.walk(nil, func(_ []string, node *override) {
		if node.used {
			return
		}
		if paths == nil {
			paths = t.Paths()
		}
		errs = append(errs, node.entry.Errorf("the override of %q matches no attribute", node.path).
			WithFix("remove it; `providergen explain` lists the attributes").Suggest(node.path, paths))
	})
	return errs
}

// Paths returns the Terraform path of every attribute.
func (t *Tree) Paths() []string {
	var paths []string
	t.Root.Walk(func(path string, _ *model.Attribute) { paths = append(paths, path) })
	return paths[1:]
}

// keyOverrides turns the overrides of single keys, in a map or a JSON string,
// into table entries.
func (t *Tree) keyOverrides(a *model.Attribute, p place) {
	for _, node := range p.overrides {
		node.walk(nil, func(steps []string, below *override) {
			if len(steps) == 0 || steps[0] == model.ElementName && a.Kind == model.Map {
				return
			}
			below.used = true
			t.keyOverride(a, value.JoinPath(steps...), below)
		})
	}
}

func (t *Tree) keyOverride(a *model.Attribute, path string, o *override) {
	entry := o.entry
	extra := api.Attribute{Returned: returnedKinds[entry.Returned], Match: entry.Match, Unordered: isFalse(entry.Ordered)}
	if entry.Const != nil {
		extra.Const = entry.Const.String()
	}
	if isTrue(entry.Sensitive) {
		a.Sensitive = true
		a.Explain("sensitive", "its key "+path+" is", "")
	}
	rest := *entry
	rest.Pos, rest.Returned, rest.Match, rest.Ordered, rest.Const, rest.Sensitive = config.Pos{}, "", nil, nil, nil, nil
	if a.Mode == model.Computed && rest.Mode == config.ModeIgnore {
		rest.Mode = "" // part of an output does no harm
	}
	if !reflect.ValueOf(rest).IsZero() {
		t.fail(entry.Errorf("%s is a key inside %s, not an attribute", o.path, a.Name).
			WithFix("only returned, sensitive, const, ordered and match apply to a key"))
	}
	if !reflect.ValueOf(extra).IsZero() {
		extra.Path = path
		a.Extras = append(a.Extras, extra)
	}
}

func isTrue(b *bool) bool { return b != nil && *b }

func isFalse(b *bool) bool { return b != nil && !*b }
