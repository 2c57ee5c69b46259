package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// switches finds the fixed paths at which a write turns something on, and a DELETE turns it off, and no object
// describes it. [index.feature] finds those that have one.
func (x *index) switches() []*candidate {
	var found []*candidate
	for _, r := range x.routes {
		on, off := x.call(r, put, post), x.call(r, remove)
		if on == "" || off == "" || r.isItem() || x.hasItems(r) || x.taken(off).HasProperties() || x.selector(r) != "" {
			continue
		}
		on = spelledOut(on)
		entry := &config.Resource{Create: operation(on), Delete: operation(spelledLike(off, on))}
		if !x.readSwitch(entry, r) {
			continue
		}
		c := x.drafted(r, entry)
		c.singleton = true
		for _, update := range x.each(r, patch, put) {
			c.updates = append(c.updates, spelledLike(update, on))
		}
		found = append(found, c)
	}
	return found
}

// readSwitch finds what shows that the switch at a route is on, and reports whether it is a switch at all.
func (x *index) readSwitch(entry *config.Resource, r route) bool {
	on, read := entry.Create.Call, x.call(r, get)
	if read == "" {
		if x.readFlagOfParent(entry, r.parent(), naming.Snake(r.last())) {
			return true
		}
		withoutRead(entry)
		return says(x.operation(on), convention.SwitchVerbs...)
	}
	entry.Read = operation(spelledLike(read, on))
	result := reduced(x.operation(read).Result())
	return result.Is(normal.Boolean) || result == nil && slices.ContainsFunc(x.operation(read).Responses, func(r *spec.Response) bool { return r.Status == "204" })
}

// readFlagOfParent reads a switch from the parent's boolean that is named after it. If the
// parent's own update takes that flag, a second resource would only fight with it.
func (x *index) readFlagOfParent(entry *config.Resource, parent route, name string) bool {
	read := x.call(parent, get)
	object, at := x.returned(read, nil)
	flag := wireOf(object, convention.SwitchFlags(name)...)
	if !object.Property(flag).Is(normal.Boolean) || x.taken(x.call(parent, patch, put)).Property(flag) != nil {
		return false
	}
	entry.Read = &config.Operation{Call: spelledLike(read, entry.Create.Call), Unwrap: below(at, flag)}
	return true
}
