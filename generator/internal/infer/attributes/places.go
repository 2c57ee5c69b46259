package attributes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/identity"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// placeKind is what the path of an override leads to.
type placeKind int

const (
	// nowhere is a known path that leaves nothing, as below an attribute that is left out.
	nowhere placeKind = iota
	ownAttribute
	collectionElement
	// singleKey is one key of a map or a JSON string.
	singleKey
	// hiddenField is a property that const or mode: ignore keeps out of the schema.
	hiddenField
)

// place is where an override landed. One that names both an attribute's former
// and another's new name lands in two.
type place struct {
	kind placeKind
	// overrides are all the entries for the place, and entry the one that they add up to.
	overrides fields.Overrides
	entry     *config.Attribute
	// field is nil for an element or a key, and attribute where there is none.
	field     *fields.Field
	attribute *model.Attribute
	// isSent means that requests contain the object which holds a hidden field.
	isSent bool
	*whole
}

// whole is what the places of one tree share.
type whole struct {
	isManaged, hasUpdate, takesBlocks bool
	parents                           map[*model.Attribute]*model.Attribute
	bindings                          identity.Bindings
}

func (p place) parent() *model.Attribute { return p.parents[p.attribute] }

// outermost returns the first attribute above the place that passes a test, or nil.
func (p place) outermost(test func(*model.Attribute) bool) (found *model.Attribute) {
	for a := p.parent(); p.parents[a] != nil; a = p.parents[a] {
		if test(a) {
			found = a
		}
	}
	return found
}

// land records that overrides have reached a place.
func (b *builder) land(overrides fields.Overrides, p place) {
	p.overrides, p.entry = overrides, overrides.Entry()
	for _, path := range overrides.Paths() {
		b.places[path] = append(b.places[path], p)
	}
}

// unmatched returns an error for each override that reached no place, which is most
// often a misspelling, and for each key that has no effect where it is.
func (b *builder) unmatched(root *model.Attribute, object *fields.Object) []error {
	if len(object.Options.Overrides) == 0 {
		return nil
	}
	tree := &whole{object.Options.Managed, object.Bodies[fields.UpdateRequest] != nil, b.TakesBlocks, map[*model.Attribute]*model.Attribute{}, b.bindings}
	var known []string
	root.Walk(func(path string, a *model.Attribute) {
		known = append(known, path)
		for _, child := range append(slices.Clip(a.Attributes), a.Element) {
			if child != nil {
				tree.parents[child] = a
			}
		}
	})
	var errs []error
	object.Overrides.Walk(func(path string, _ []string, override fields.Overrides) {
		entry, places := override.Entry(), b.places[path]
		if places == nil && b.consumed[path] {
			places = []place{{kind: nowhere, entry: entry}}
		}
		if places == nil {
			errs = append(errs, noSuchAttribute(path, entry, known[1:]))
			return
		}
		for _, key := range config.Keys(entry) {
			if found := obstacleInAll(places, tree, entry, key); found != (obstacle{}) {
				errs = append(errs, entry.At(key).NoEffect("%s has no effect on %s, because %s", key, path, found.because).
					WithFix("%s", cmp.Or(found.fix, "remove `"+key+"`")))
			}
		}
	})
	return errs
}

// obstacleInAll returns an obstacle to one key of an entry, unless some place obeys the key.
func obstacleInAll(places []place, tree *whole, entry *config.Attribute, key string) (found obstacle) {
	for _, p := range places {
		p.whole = tree
		if !entry.Agrees(p.entry, key) {
			found = obstacle{"an entry under another of its names sets it otherwise", "keep one of the two"}
		} else if found = p.obstacleTo(key); found == (obstacle{}) {
			break
		}
	}
	return found
}

func noSuchAttribute(path string, entry *config.Attribute, known []string) error {
	err := entry.Errorf("the override of %q matches no attribute", path).
		WithFix("remove it; `providergen explain` lists the attributes. For a field that the spec lacks, give `type` and `mode`")
	if entry.Const != nil && !strings.Contains(path, model.ElementName) {
		err = err.WithFix("to send a field that the spec lacks, give the operation `body: %s`", value.Null.Set(value.SplitPath(path), *entry.Const))
	}
	if nearest, isNear := fault.Nearest(path, known); isNear && entry.Declares() {
		return err.WithFix("did you mean %q? If it is another field, which the spec lacks, add `returned: always` or `returned: never`", nearest)
	}
	return err.Suggest(path, known)
}
