package identity

import (
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
)

// checkOverrides reports the keys that can have no effect on an attribute because it
// fills a parameter. Most of them say how a body holds a value, and no body holds this one.
func (b *binder) checkOverrides() {
	b.Object.Walk(func(f *fields.Field) bool {
		if a := b.Bindings[f]; a != nil {
			b.checkOverride(a)
		}
		return len(f.Overrides) > 0
	})
}

func (b *binder) checkOverride(a *Binding) {
	entry, isParameter := a.Field.Override, a.Source == User
	refuse := func(key string, isSet bool, fix string) {
		if isSet {
			b.report(entry.At(key).NoEffect("%s has no effect on %s, which fills a parameter", key, a.Field.Path).WithFix("%s", fix))
		}
	}
	if isParameter || a.Mode != "" {
		refuse("mode", entry.Mode != "" && string(entry.Mode) != string(a.mode()), "remove it; the request needs an attribute that is "+string(a.mode()))
		refuse("default", a.Field.HasConfiguredDefault() && (a.Mode != "" || a.traits().Default == ""), "remove it; users must give the value")
	}
	if !isParameter {
		return
	}
	const remove = "remove it; it is for a value that requests or responses hold"
	refuse("const", entry.Const != nil, "use `default`, or give a query parameter or a header its value under `query` or `headers`")
	refuse("on_change", entry.OnChange != "" && !b.Object.Options.Managed, "remove it; only a resource has changes")
	refuse("update", entry.Update != nil && a.Field.Origin == fields.Parameter, "remove it; a change of a parameter replaces the object")
	refuse("type", entry.Type == config.TypeJSON, remove)
	refuse("stable", entry.Stable != nil, remove)
	refuse("returned", entry.Returned != "", remove)
	refuse("write_only", entry.WriteOnly, "use `sensitive: true`; later requests need the value from state")
	refuse("key", entry.Key != "", remove)
	refuse("match", entry.Match != nil, remove)
	refuse("ordered", entry.Ordered != nil, remove)
	refuse("send", entry.Send != "", remove)
}
