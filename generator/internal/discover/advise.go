package discover

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
)

const forgetsNote = "There is no delete: destroy forgets this object and leaves it as it is."

// advise adds to an entry what its author should decide.
func (x *index) advise(t *trial, c *candidate) {
	if t.entry.Delete == nil {
		t.entry.Notes = append(t.entry.Notes, forgetsNote)
	}
	for _, create := range c.creates {
		if create != t.entry.Create.Call && !slices.Contains(c.updates, create) {
			t.entry.Notes = append(t.entry.Notes, "It may also be created by "+string(create))
		}
	}
	if c.isTuned && t.entry.Update != nil {
		x.completeTuning(t)
	}
	x.avoidReplacements(t, c)
	x.replaceForScopes(t)
	x.addParts(t, c)
	x.keepParts(t)
	t.entry.Hints = keyHints(t.model.Root)
}

// keyHints suggests a map for each list of objects that have a natural key.
func keyHints(root *model.Attribute) []string {
	var hints []string
	root.Walk(func(path string, a *model.Attribute) {
		if a.Kind != model.List || !isInput(a) {
			return
		}
		if key := naturalKey(a); key != "" {
			hints = append(hints, fmt.Sprintf("  %s: {key: %s}", path, key))
		}
	})
	if hints == nil {
		return nil
	}
	return append([]string{"Where order means nothing and the key is unique, make a map under attributes:"}, hints...)
}

func naturalKey(list *model.Attribute) string {
	if len(list.Element.Attributes) < 2 {
		return ""
	}
	if len(list.Traits.Match) == 1 {
		return list.Traits.Match[0]
	}
	for _, name := range convention.NaturalKeys {
		key := list.Element.Child(name)
		// An optional id is the server's to make, so users cannot key by it.
		if key != nil && key.Kind == model.String && isInput(key) && (key.Mode == model.Required || name != "id") {
			return name
		}
	}
	return ""
}
