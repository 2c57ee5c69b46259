package attributes

import (
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// overrideKeys turns the overrides of single keys, in a map or a JSON string,
// into table entries.
func (b *builder) overrideKeys(a *model.Attribute, overrides fields.Overrides) {
	overrides.Walk(func(path string, steps []string, override fields.Overrides) {
		if len(steps) == 0 || steps[0] == model.ElementName && a.Kind == model.Map {
			return
		}
		entry, key, held := override.Entry(), value.JoinPath(steps...), heldAt(a, steps)
		if slices.ContainsFunc(config.Keys(entry), func(name string) bool { return !appliesToKey(name, entry, a.Mode) }) {
			b.fail(entry.Errorf("%s is a key inside %s, not an attribute", path, a.Name).
				WithFix("only returned, sensitive, format, ordered and match apply to a key"))
		}
		if isTrue(entry.Sensitive) {
			a.Sensitive = true
			a.Explain("sensitive", "its key "+key+" is", "")
		}
		holder := heldAt(a, steps[:len(steps)-1])
		if entry.Const != nil && held == nil && holder != nil && holder.Kind == model.Object {
			// An object can have a hidden field, also where it is the value of one key.
			a.Extras = append(a.Extras, api.Attribute{Path: key, Const: entry.Const.String()})
			b.land(override, place{kind: hiddenField, isSent: a.Mode != model.Computed})
			return
		}
		if b.land(override, place{kind: singleKey, attribute: held}); held == nil {
			return
		}
		// The entry takes the place of the one for all keys, so it starts from that.
		var shared api.Attribute
		if !holder.Traits.JSON {
			shared = held.Traits
		}
		if extra := keyTraits(shared, override); !reflect.DeepEqual(extra, shared) {
			extra.Path = key
			a.Extras = append(a.Extras, extra)
		}
	})
}

func keyTraits(traits api.Attribute, override fields.Overrides) api.Attribute {
	entry := override.Entry()
	if entry.Returned != "" {
		traits.Returned = override.Returned()
	}
	if entry.Match != nil {
		traits.Match, traits.NaturalKey = entry.Match, ""
	}
	if entry.Ordered != nil {
		traits.Unordered = !*entry.Ordered
	}
	if entry.Format != "" {
		traits.Format = entry.Format.API()
	}
	return traits
}

// heldAt returns the attribute that describes the value at steps below a. For a value
// inside a JSON string that is the string, and it is nil for what the schema lacks.
func heldAt(a *model.Attribute, steps []string) *model.Attribute {
	for _, step := range steps {
		switch {
		case a == nil || a.Traits.JSON:
			return a
		case a.Element != nil:
			a = a.Element
		default:
			a = a.Child(step)
		}
	}
	return a
}

// appliesToKey reports whether a setting can be meant for a key inside an attribute of
// the mode. Any other shows that the author takes the key for an attribute.
func appliesToKey(setting string, entry *config.Attribute, mode model.Mode) bool {
	return slices.Contains(fields.KeySettings, setting) || setting == "const" ||
		setting == "mode" && entry.Mode == config.ModeIgnore && mode == model.Computed
}

func isTrue(b *bool) bool { return b != nil && *b }

func isFalse(b *bool) bool { return b != nil && !*b }
