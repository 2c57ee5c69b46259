package evolve

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// Follow makes l the successor of previous, and returns what changed. l takes
// over the history, and gains a schema version and its upgrade steps wherever
// stored state must change. With no previous lock, nothing has changed.
func (l *Lock) Follow(previous *Lock) []Change {
	if previous == nil {
		return nil
	}
	l.Accepted = slices.Clone(previous.Accepted)
	settings := comparison{kind: Provider, name: l.Provider}
	if previous.Provider != l.Provider {
		settings.report(providerRenamed, "", "was %s; every type name and environment variable changes with it", previous.Provider)
	}
	if previous.Settings != nil {
		settings.block(previous.Settings, l.Settings)
	}
	changes := slices.Concat(
		settings.changes,
		l.followAll(Resource, previous.Resources, l.Resources, resourceAdded, resourceRemoved),
		l.followAll(DataSource, previous.DataSources, l.DataSources, dataSourceAdded, dataSourceRemoved),
		l.followAll(Ephemeral, previous.Ephemerals, l.Ephemerals, ephemeralAdded, ephemeralRemoved),
	)
	l.retire(previous)
	return changes
}

func (l *Lock) followAll(kind Kind, before, after map[string]*Block, added, removed Rule) []Change {
	var changes []Change
	gone := maps.Clone(before)
	for _, name := range sortedKeys(after) {
		c := comparison{kind: kind, name: l.typeName(name)}
		origin := after[name].origin(name, before)
		switch {
		case origin == name:
		case origin == "" || after[origin] != nil:
			c.report(added, "", "new")
		default:
			c.report(resourceRenamed, "", "was %s", l.typeName(origin)).State = "a moved block carries it over"
		}
		if origin != "" {
			c.block(before[origin], after[name])
			delete(gone, origin)
		}
		changes = append(changes, c.changes...)
	}
	for _, name := range sortedKeys(gone) {
		c := comparison{kind: kind, name: l.typeName(name)}
		if change := c.report(removed, "", "gone"); kind == Resource {
			change.State = "users must take it out of their state first"
		}
		changes = append(changes, c.changes...)
	}
	return changes
}

// origin returns the name under which an earlier lock holds b, or "".
func (b *Block) origin(name string, before map[string]*Block) string {
	for _, candidate := range append([]string{name}, b.Was...) {
		if before[candidate] != nil {
			return candidate
		}
	}
	return ""
}

// retire keeps the history of removed resources, and hands it back to those that return.
func (l *Lock) retire(previous *Lock) {
	l.Retired = map[string]*Block{}
	maps.Copy(l.Retired, previous.Retired)
	maps.Copy(l.Retired, previous.Resources)
	for name, block := range l.Resources {
		if origin := block.origin(name, previous.Retired); origin != "" && block.origin(name, previous.Resources) == "" {
			returned := comparison{kind: Resource}
			returned.block(previous.Retired[origin], block)
		}
		for _, known := range append([]string{name}, block.Was...) {
			delete(l.Retired, known)
		}
	}
}

func (l *Lock) typeName(name string) string { return l.Provider + "_" + name }

// comparison gathers what changed in one block.
type comparison struct {
	kind    Kind
	name    string
	changes []Change
	steps   []Step

	// adopted means that the old block tells types and modes only.
	adopted bool
	// identity is the new block's.
	identity []string
	// origins maps an attribute's path to what it was.
	origins map[string]*node
}

// report adds a change. The pointer is good until the next report.
func (c *comparison) report(rule Rule, path, format string, args ...any) *Change {
	c.changes = append(c.changes, Change{Rule: rule, Kind: c.kind, Name: c.name, Path: path, Message: fmt.Sprintf(format, args...)})
	return &c.changes[len(c.changes)-1]
}

func (c *comparison) step(do api.Conversion, path string) { c.stepWith(do, path, "") }

func (c *comparison) stepWith(do api.Conversion, path, field string) {
	c.steps = append(c.steps, Step{Do: string(do), Path: path, Field: field})
}

func (c *comparison) renameStep(path string, names map[string]string) {
	if len(names) > 0 {
		c.steps = append(c.steps, Step{Do: string(api.Rename), Path: path, Names: names})
	}
}

func (c *comparison) block(before, after *Block) {
	c.adopted, c.identity, c.origins = before.Adopted, after.Identity, map[string]*node{}
	if after.Deprecated && !before.Deprecated {
		c.report(deprecated, "", "deprecated")
	}
	root := after.tree()
	if c.kind == Resource && before.Attributes[timeoutsName] != nil {
		root.children = append(root.children, timeouts())
	}
	c.object("", before.tree(), root)
	if c.kind == Resource {
		c.lifecycle(before, after)
		c.inherit(before, after)
	}
}

func (c *comparison) lifecycle(before, after *Block) {
	unfilled := c.supplyIdentity()
	if c.adopted {
		c.report(behaviourChanged, "", "now generated, with the import ID %s. A schema dump shows no import ID, "+
			"defaults, validators or replacement: compare those with providergen explain", importID(after.Identity))
		return
	}
	if !slices.EqualFunc(before.Identity, after.Identity, func(old, path string) bool {
		return c.origins[path] != nil && c.origins[path].path == old
	}) && !unfilled {
		c.report(identityChanged, "", "the import ID is %s, was %s", importID(after.Identity), importID(before.Identity))
	}
	switch {
	case before.NoDelete && !after.NoDelete:
		c.report(destroyChanged, "", "destroy now deletes the object; it used to forget it")
	case after.NoDelete && !before.NoDelete:
		c.report(destroyChanged, "", "destroy now only forgets the object; it used to delete it")
	}
	switch {
	case before.IgnoreUnset && !after.IgnoreUnset:
		c.report(clearingAdded, "", "now clears lists, maps and text that the configuration does not set")
	case after.IgnoreUnset && !before.IgnoreUnset:
		c.report(behaviourChanged, "", "now leaves alone what the configuration does not set")
	}
}

// supplyIdentity asks a hook for the identity attributes that old state lacks,
// since no refresh can find the object without them. It reports whether there are any.
func (c *comparison) supplyIdentity() bool {
	missing := slices.DeleteFunc(slices.Clone(c.identity), func(path string) bool { return c.origins[path] != nil })
	for _, path := range missing {
		c.step(api.Supply, path)
		change := c.report(identityChanged, path, "new in the import ID, which is now %s", importID(c.identity))
		change.State, change.NeedsHook = "lacks it: write an Upgrade hook, or name the attribute that held it with `was:`", true
	}
	return len(missing) > 0
}

func importID(identity []string) string {
	if len(identity) == 0 {
		return "(any)"
	}
	return "{" + strings.Join(identity, "}/{") + "}"
}

// inherit gives after the history of before, and the steps found on the way.
func (c *comparison) inherit(before, after *Block) {
	after.Version, after.OldestVersion, after.IdentityVersion = before.Version, before.OldestVersion, before.IdentityVersion
	after.Was = sorted(slices.Concat(before.Was, after.Was))
	after.Upgrades = slices.Clone(before.Upgrades)
	if len(c.steps) > 0 {
		after.Version++
	}
	for _, step := range c.steps {
		step.Version = after.Version
		after.Upgrades = append(after.Upgrades, step)
	}
	if !slices.Equal(sorted(before.Identity), sorted(after.Identity)) {
		after.IdentityVersion++
	}
}

// timeoutsName is the attribute that the runtime adds to every resource. A lock
// has it only for a hand-written one.
const timeoutsName = "timeouts"

func timeouts() *node {
	object := &node{Attribute: &Attribute{Type: typeObject, Mode: optional}, name: timeoutsName, path: timeoutsName, input: true}
	for _, name := range []string{"create", "delete", "read", "update"} {
		object.children = append(object.children,
			&node{Attribute: &Attribute{Type: typeString, Mode: optional}, name: name, path: join(timeoutsName, name), input: true})
	}
	return object
}
