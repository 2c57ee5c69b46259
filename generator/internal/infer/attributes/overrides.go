package attributes

import (
	"reflect"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// match records that the overrides at paths took effect.
func (b *builder) match(paths []string) {
	for _, path := range paths {
		b.matched[path] = true
	}
}

// unmatched returns an error for each override that took no effect, which is
// most often a misspelling.
func (b *builder) unmatched(root *model.Attribute, overrides fields.Overrides) []error {
	var errs []error
	overrides.Walk(func(path string, _ []string, override fields.Overrides) {
		if b.matched[path] {
			return
		}
		var known []string
		root.Walk(func(path string, _ *model.Attribute) { known = append(known, path) })
		errs = append(errs, override.Entry().Errorf("the override of %q matches no attribute", path).
			WithFix("remove it; `providergen explain` lists the attributes").Suggest(path, known[1:]))
	})
	return errs
}

// overrideKeys turns the overrides of single keys, in a map or a JSON string,
// into table entries.
func (b *builder) overrideKeys(a *model.Attribute, overrides fields.Overrides) {
	overrides.Walk(func(path string, steps []string, override fields.Overrides) {
		if len(steps) == 0 || steps[0] == model.ElementName && a.Kind == model.Map {
			return
		}
		b.matched[path] = true
		entry, key := override.Entry(), value.JoinPath(steps...)
		if !appliesToKey(*entry, a.Mode) {
			b.fail(entry.Errorf("%s is a key inside %s, not an attribute", path, a.Name).
				WithFix("only returned, sensitive, const, ordered and match apply to a key"))
		}
		if isTrue(entry.Sensitive) {
			a.Sensitive = true
			a.Explain("sensitive", "its key "+key+" is", "")
		}
		extra := api.Attribute{Returned: override.Returned(), Match: entry.Match, Unordered: isFalse(entry.Ordered)}
		if entry.Const != nil {
			extra.Const = entry.Const.String()
		}
		if !reflect.ValueOf(extra).IsZero() {
			extra.Path = key
			a.Extras = append(a.Extras, extra)
		}
	})
}

// appliesToKey reports whether an entry has only settings that work on a key
// inside an attribute of the mode.
func appliesToKey(entry config.Attribute, mode model.Mode) bool {
	entry.Pos, entry.Returned, entry.Match, entry.Ordered, entry.Const, entry.Sensitive = config.Pos{}, "", nil, nil, nil, nil
	if mode == model.Computed && entry.Mode == config.ModeIgnore {
		entry.Mode = "" // An extra key in an output does no harm.
	}
	return reflect.ValueOf(entry).IsZero()
}

func isTrue(b *bool) bool { return b != nil && *b }

func isFalse(b *bool) bool { return b != nil && !*b }
