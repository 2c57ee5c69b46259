package evolve

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// pruner takes attributes out of a cloned block, and leaves it as inference would
// have made it had each of them been given `mode: ignore`. Only a field that a
// request needs even while it is not set, or that a closed PUT would reset, differs from that: it is still sent.
type pruner struct {
	root *model.Attribute
	// locked is the block in the previous lock.
	locked *Block
	// isClosedPut means that the update resets each field that the table does not list.
	isClosedPut bool
	// optedIn has the attributes that an override names, and those above them.
	optedIn map[*model.Attribute]bool
	// hasConfiguredMode has the attributes whose override sets `mode:`, and hasConfiguredUnset those with `unset:`.
	hasConfiguredMode, hasConfiguredUnset map[*model.Attribute]bool
}

func newPruner(root *model.Attribute, overrides map[string]*config.Attribute, locked *Block, isClosedPut bool) pruner {
	p := pruner{root, locked, isClosedPut, map[*model.Attribute]bool{}, map[*model.Attribute]bool{}, map[*model.Attribute]bool{}}
	for key, override := range overrides {
		along := attributesAlong(root, key)
		if len(along) > 0 && override.Mode != "" && override.Mode != config.ModeIgnore {
			p.hasConfiguredMode[along[len(along)-1]] = true
		}
		if len(along) > 0 && override.Unset != "" {
			p.hasConfiguredUnset[along[len(along)-1]] = true
		}
		for _, name := range override.Match {
			along = append(along, attributesAlong(root, join(join(key, element), name))...)
		}
		for _, a := range along {
			p.optedIn[a] = true
		}
	}
	return p
}

// remove takes out the attributes at paths, and returns the paths of those that it
// did take out. The operations need the attributes at the paths in needed.
func (p pruner) remove(paths, needed []string) (removed []string) {
	resent := map[*model.Attribute][]api.Attribute{}
	for _, path := range paths {
		parentPath, name := splitLast(path)
		parent := objectAt(p.root, parentPath)
		if parent == nil {
			continue // The runtime adds the timeouts, which the model lacks.
		}
		a := parent.Child(name)
		isInOperation := slices.ContainsFunc(needed, func(other string) bool { return other == path || isBelow(other, path) })
		if a == nil || p.optedIn[a] || isInOperation || objectNeeds(parent, a) {
			continue
		}
		parent.Attributes = slices.DeleteFunc(parent.Attributes, func(child *model.Attribute) bool { return child == a })
		parent.Omissions = append(slices.Clip(parent.Omissions), model.Omission{Name: name, Wire: a.WireName(), Setting: model.Held})
		if entry, isNeeded := hiddenEntry(a); isNeeded {
			addHidden(parent, entry)
		} else if entry.Resend || p.isClosedPut && a.IsSentAsRead() && parent.Traits.Variants == nil {
			entry.Resend = true
			resent[parent] = append(resent[parent], entry)
		}
		p.repairAbove(path)
		removed = append(removed, path)
	}
	// These come last, since they must not keep an object from becoming an output.
	for parent, entries := range resent {
		if parent.Mode != model.Computed {
			addHidden(parent, entries...)
		}
	}
	return removed
}

func addHidden(object *model.Attribute, entries ...api.Attribute) {
	object.Extras = slices.Concat(object.Extras, entries)
	slices.SortStableFunc(object.Extras, func(x, y api.Attribute) int { return strings.Compare(x.Path, y.Path) })
}

// hiddenEntry returns the table entry for the field of an attribute that is taken out, if requests need one.
func hiddenEntry(a *model.Attribute) (entry api.Attribute, isNeeded bool) {
	// An output that each update holds, such as a version token, is sent as before.
	entry = api.Attribute{Path: a.Name, Wire: a.Traits.Wire, Resend: a.Traits.Resend && !a.Sensitive && a.Traits.Read == ""}
	if a.IsAlwaysNeeded() {
		entry.NullInCreate, entry.NullInUpdate, entry.Resend = a.Traits.NullInCreate, a.Traits.NullInUpdate, a.Traits.Resend
	}
	// A PUT sends back the fields that the table does not list, and the API may refuse one that only responses have.
	return entry, a.IsAlwaysNeeded() || a.ResponseOnly
}

// objectNeeds reports whether an object cannot do without one of its attributes: it is the only one,
// it selects a variant, it is half of a write-only pair, or requests require it and could not fill it in.
func objectNeeds(object, a *model.Attribute) bool {
	return len(object.Attributes) == 1 || a.WriteOnly || a.IsAlwaysNeeded() && !object.CanSendHidden(a) ||
		slices.ContainsFunc(object.Attributes, func(sibling *model.Attribute) bool { return sibling.Traits.Version == a.Name }) ||
		slices.ContainsFunc(object.Traits.Variants, func(v api.Variant) bool { return v.When[a.Name] != nil })
}

// repairAbove brings all that contained a removed attribute in line, innermost first.
func (p pruner) repairAbove(path string) {
	for path != "" {
		path, _ = splitLast(path)
		a := objectAt(p.root, path)
		if a.Element != nil {
			repairKeys(path, a)
			p.repairUnset(path, a)
		}
		a.Traits.Variants = remainingVariants(a)
		if a.Kind == model.Object && !p.hasConfiguredMode[a] {
			p.repairMode(path, a)
		}
	}
}

// repairMode follows inference's rule that an optional object with neither inputs nor
// hidden fields is an output. Otherwise a new input that is left out would still turn
// its read-only parent into one that can be set.
func (p pruner) repairMode(path string, object *model.Attribute) {
	isInput := func(child *model.Attribute) bool { return child.Mode != model.Computed }
	isOutput := len(object.Extras) == 0 && !slices.ContainsFunc(object.Attributes, isInput)
	switch locked := p.locked.Attributes[p.locked.storedPath(path)]; {
	case isOutput && (object.Mode == model.OptionalComputed || object.IsBlock() && locked != nil && locked.Mode == computed):
		object.Mode, object.Reasons = model.Computed, nil
		object.Traits.OnChange, object.Traits.UpdateOnly, object.Traits.Nullable, object.Traits.NonEmpty = api.Update, false, false, false
		object.ExplainMode(model.Computed, "all that it contains is", model.Override(path, "mode: optional"))
	case !isOutput && object.Mode == model.Computed && object.Traits.Block == api.NoBlock && locked != nil && locked.Mode == optionalComputed:
		// Users may have set the object, so making it read-only would break them.
		object.Mode, object.Reasons = model.OptionalComputed, nil
		for onChange, name := range onChanges {
			if name == locked.OnChange {
				object.Traits.OnChange = onChange
			}
		}
		object.ExplainMode(model.OptionalComputed, "the lock has it so", "")
	}
}

// repairKeys stops a list from pairing its elements by an attribute that is held back. A new
// name outranks the id that was the key, so the attributes that remain are ranked again.
func repairKeys(path string, list *model.Attribute) {
	hadMatch := len(list.Traits.Match) > 0
	if list.Traits.Match = onlyAttributesOf(list.Element, list.Traits.Match); hadMatch && list.Traits.Match == nil && list.Mode != model.Computed {
		if principal := list.KeyAmong(convention.Principals); principal != "" {
			list.Traits.Match = []string{principal}
		}
		// Inference looks for no natural key while the spec gives keys of its own.
		list.Traits.NaturalKey = cmp.Or(list.Traits.NaturalKey, list.KeyAmong(convention.ElementKeys))
	}
	if held := list.Traits.NaturalKey; held != "" && list.Element.Child(held) == nil {
		list.Traits.NaturalKey = list.KeyAmong(convention.ElementKeys)
		list.Explain("recognized by its "+cmp.Or(list.Traits.NaturalKey, "other values")+" instead", held+" is held back", model.Override(join(join(path, element), held), ""))
	}
}

// repairUnset keeps a list of references from being cleared while it is unset. Inference took
// [{user_id, colour}] for the user's own data, but without the held colour it is still [{user_id}].
func (p pruner) repairUnset(path string, list *model.Attribute) {
	locked := p.locked.Attributes[p.locked.storedPath(path)]
	mayKeep := list.Mode == model.OptionalComputed && list.Traits.OnChange == api.Update && !p.hasConfiguredUnset[list]
	if mayKeep && !list.Traits.KeepUnset && locked != nil && locked.keepsUnset() {
		list.Traits.KeepUnset = true
		list.Explain("left alone while it is unset", "the lock has it so, and what is new in its elements is held back", model.Override(path, "unset: clear"))
	}
}

// remainingVariants returns an object's variants without what they say of removed
// attributes. Variants that differed only in those become one, and one is no union.
func remainingVariants(object *model.Attribute) []api.Variant {
	var kept, originals []api.Variant
	for _, original := range object.Traits.Variants {
		v := original
		v.Required, v.Optional, v.Outputs = onlyAttributesOf(object, v.Required), onlyAttributesOf(object, v.Optional), onlyAttributesOf(object, v.Outputs)
		v.Defaults, v.Rules = onlyEntriesOf(object, v.Defaults), onlyEntriesOf(object, v.Rules)
		i := slices.IndexFunc(kept, func(other api.Variant) bool { return isSameVariant(other, v) })
		// Variants that were alike all along differ in the rules that their parent has for them.
		if i < 0 || isSameVariant(originals[i], original) {
			kept, originals = append(kept, v), append(originals, original)
		}
	}
	if len(kept) < 2 {
		return nil
	}
	return kept
}

func isSameVariant(a, b api.Variant) bool {
	a.Name = b.Name
	return store(a).Equal(store(b))
}

func onlyAttributesOf(object *model.Attribute, names []string) []string {
	if names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return object.Child(name) == nil }); len(names) == 0 {
		return nil
	}
	return names
}

func onlyEntriesOf[V any](object *model.Attribute, byPath map[string]V) map[string]V {
	byPath = maps.Clone(byPath)
	maps.DeleteFunc(byPath, func(path string, _ V) bool { return object.Find(path) == nil })
	return byPath
}

// objectAt is Find, but the empty path gives the root.
func objectAt(root *model.Attribute, path string) *model.Attribute {
	if path == "" {
		return root
	}
	return root.Find(path)
}
