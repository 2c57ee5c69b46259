package discover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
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
	x.guardReplacements(t, c.route)
	t.entry.Hints = keyHints(t.model.Root)
}

// guardReplacements stops a plan from destroying an object for a change that
// an operation below it, such as POST /servers/{id}/resize, might make in place.
func (x *index) guardReplacements(t *trial, item route) {
	writes := x.writesBelow(item)
	for _, a := range t.model.Root.Attributes {
		if !isInput(a) || a.Traits.OnChange != api.Replace {
			continue
		}
		var notes []string
		for _, write := range writes {
			if x.mayChange(write, a) {
				notes = append(notes, fmt.Sprintf("  {update: %q}", write))
			}
		}
		if notes != nil {
			override(&t.entry.Block, a.Name, func(guarded *config.Attribute) {
				guarded.OnChange = config.OnChangeError
				guarded.Notes = append([]string{"An action may change this in place. Choose {on_change: replace} or"}, notes...)
			})
		}
	}
}

// writesBelow lists the writes below an item that are not collections of other objects.
func (x *index) writesBelow(item route) []config.Call {
	var writes []config.Call
	for _, r := range x.routes {
		below := len(r.segments) > len(item.segments) && slices.Equal(r.segments[:len(item.segments)], item.segments)
		if below && r.parameterCount() == item.parameterCount() && !x.hasItems(r) {
			writes = append(writes, x.each(r, post, put, patch)...)
		}
	}
	return writes
}

// mayChange reports whether a write takes an attribute, or is named after it.
func (x *index) mayChange(write config.Call, a *model.Attribute) bool {
	op := x.operation(write)
	verb := "_" + naming.Snake(parseRoute(write.Path()).last())
	if says(op, convention.CopyVerbs...) {
		return false
	}
	_, takes := properties(requestOf(op))[a.WireName()]
	return takes || strings.HasSuffix(verb, "_"+a.Name)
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
