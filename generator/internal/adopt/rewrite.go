package adopt

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/model"
)

// asidePrefix starts the name of something in the API whose own name the old provider uses for something else.
const asidePrefix = "api_"

// rewriter gives one match's entry the old schema.
type rewriter struct {
	*adopter
	*match
	// placed holds the pairs that the entry has under their old names, parents first.
	placed []placed
	// spare holds the paths of the fields that hold no old attribute.
	spare []string
	// unheld holds those of them that have an entry, and so stay in the schema.
	unheld []string
	// addresses are those of the entry as discovery made it, and own is the last part of its identity.
	addresses []string
	own       string
	notes     notes
}

// placed is a pair with its key under attributes, and its path in the schema once it has its old name.
type placed struct {
	*pair
	key, path string
	// siblings is the old object that holds it.
	siblings *oldAttribute
}

// change is one override, or several that only work together.
type change struct {
	// label spells it for the author.
	label string
	apply func(*draft)
	// path, if it is not empty, is an attribute that the change must bring about.
	path string
}

// rewrite returns the entry and what its author must still settle.
func (a *adopter) rewrite(m *match) *rewriter {
	r := &rewriter{adopter: a, match: m, addresses: m.inferred.addresses, own: m.inferred.ownPart()}
	r.draft.Name, r.draft.Offered, r.draft.Hints = m.old.name, "", nil
	if len(m.strayOld())+len(m.strayNew()) > 0 {
		r.notes.add(guessedMatch, string(m.candidate.call))
	}
	// Types and modes are compared only once the attributes are in their places, since a move can change them.
	failed := r.keep(r.place(m.pairing, m.old, "", "", ""))
	r.placed = slices.DeleteFunc(r.placed, func(p placed) bool {
		return r.inferred.root.Find(p.path) == nil || slices.ContainsFunc(failed, func(c change) bool { return c.path != "" && isAtOrBelow(p.path, c.path) })
	})
	var changes []change
	for _, p := range r.placed {
		changes = append(changes, r.conform(p)...)
	}
	r.keep(append(changes, r.conformEntry()...))
	r.keepID()
	r.noteSpare()
	if !r.draft.isDataSource() {
		r.avoidReplacement()
		r.noteDefaults()
	}
	return r
}

// keep applies the changes that inference accepts, and lists and returns the others. One that is
// refused is tried again after the rest, since a rename may need a name that another frees.
func (r *rewriter) keep(changes []change) (failed []change) {
	if len(changes) == 0 || r.attempt(changes...) == nil {
		return nil
	}
	for _, c := range slices.DeleteFunc(changes, func(c change) bool { return r.attempt(c) == nil }) {
		if err := r.attempt(c); err != nil {
			r.notes.add(refused, fmt.Sprintf("%s (%s)", c.label, discover.Reason(err)))
			failed = append(failed, c)
		}
	}
	return failed
}

// attempt applies all of the changes or none.
func (r *rewriter) attempt(changes ...change) error {
	d := r.draft
	for _, c := range changes {
		c.apply(&d)
	}
	found, err := r.inferInPlace(&d)
	if err != nil && len(d.renamed) > len(r.draft.renamed) {
		d.pinAddress(r.own)
		found, err = r.inferInPlace(&d)
	}
	if err != nil {
		return err
	}
	for _, c := range changes {
		if c.path != "" && found.root.Find(c.path) == nil {
			return fmt.Errorf("it gives no attribute %s", c.path)
		}
	}
	r.draft, r.inferred = d, found
	return nil
}

// inferInPlace refuses a draft that finds its object by other attributes than discovery's entry did.
func (r *rewriter) inferInPlace(d *draft) (*inferred, error) {
	found, err := d.infer(r.doc)
	if err == nil && !slices.Equal(found.addresses, mapItems(r.addresses, d.renamed.path)) {
		return nil, errors.New("another attribute would address the object")
	}
	return found, err
}

// override is a change of one attribute's entry.
func override(key string, set func(*config.Attribute)) change {
	var alone config.Attribute
	set(&alone)
	return change{label: key + ": " + config.Inline(alone), apply: func(d *draft) { d.Override(key, set) }}
}

// place returns the changes that give an object's attributes their old names and places. The object has a key under
// attributes, a path in the new schema, and a path by old names for the author, which has no elements in it.
func (r *rewriter) place(g *pairing, object *oldAttribute, key, path, shown string) (changes []change) {
	for _, f := range g.spare {
		changes = append(changes, r.placeSpare(g, f, key, path)...)
	}
	for _, old := range g.unpaired {
		r.noteUnpaired(g, old, join(shown, old.name))
	}
	for _, p := range g.pairs {
		at := placed{p, join(key, p.old.name), join(path, p.old.name), object}
		var move change
		switch f := p.field; {
		case f == nil:
			move = groupChange(at)
		case f.via != nil && f.Mode == model.Computed:
			move = override(at.key, func(a *config.Attribute) { a.Mode, a.Read = config.ModeComputed, f.wirePath() })
		case f.via != nil:
			move = override(at.key, func(a *config.Attribute) { a.Wire = f.wirePath() })
		default:
			if at.key = r.draft.keyOf(key, f.Name); f.Name != p.old.name {
				move = renameChange(at.key, join(path, f.Name), at.path)
			}
		}
		if move.path = at.path; move.apply != nil {
			changes = append(changes, move)
		}
		if p.field != nil && isMapOfJSON(p.old, p.field.Attribute) {
			changes = append(changes, override(at.key, func(a *config.Attribute) { a.Type = config.TypeMap }))
		}
		if p.field != nil && p.field.Name != p.old.name && (p.likeness < certain || namesAnotherForm(p.old.name, p.field.Name)) {
			r.notes.add(guessed, join(shown, p.old.name)+" is "+p.field.path())
		}
		r.placed = append(r.placed, at)
		if p.inside != nil {
			if p.field != nil && p.field.Element != nil {
				at.key, at.path = join(at.key, model.ElementName), join(at.path, model.ElementName)
			}
			changes = append(changes, r.place(p.inside, p.old, at.key, at.path, join(shown, p.old.name))...)
		}
	}
	return changes
}

// renameChange gives the attribute with a key another path in the same object.
func renameChange(key, from, to string) change {
	c := override(key, func(a *config.Attribute) { a.Name = to[strings.LastIndexByte(to, '.')+1:] })
	rename := c.apply
	c.path, c.apply = to, func(d *draft) {
		rename(d)
		d.renamed = d.renamed.with(from, to)
	}
	return c
}

func groupChange(at placed) change {
	c := override(at.key, func(a *config.Attribute) { a.Wire = config.WireGroup })
	group := c.apply
	c.apply = func(d *draft) {
		group(d)
		for _, member := range at.inside.pairs {
			d.Override(join(at.key, member.field.Name), func(*config.Attribute) {})
		}
	}
	return c
}

// placeSpare deals with a field that the old provider lacks. new_fields: hold keeps most of them out of the schema, and so
// out of every plan. It does not hold one that is required, that has an entry, or whose name the old schema has.
func (r *rewriter) placeSpare(g *pairing, f *field, key, path string) []change {
	key = r.draft.keyOf(key, f.Name)
	isTaken := slices.ContainsFunc(g.pairs, func(p *pair) bool { return p.old.name == f.Name })
	hasEntry := slices.ContainsFunc(slices.Collect(maps.Keys(r.draft.Attributes)), func(other string) bool { return isAtOrBelow(other, key) })
	isNeeded := f.Mode == model.Required || f.IsAlwaysNeeded() || f.isParameter || g.isFlattened(f)
	path = join(path, f.Name)
	switch {
	case isTaken && isNeeded:
		aside := asideChange(key, path)
		r.spare, r.unheld = append(r.spare, aside.path), append(r.unheld, aside.path)
		return []change{aside}
	case isTaken, hasEntry && !isNeeded:
		return []change{{label: key + ": {mode: ignore}", apply: func(d *draft) { d.leaveOut(key) }}}
	case !g.isNear(f):
		if r.spare = append(r.spare, path); hasEntry {
			r.unheld = append(r.unheld, path)
		}
	}
	return nil
}

// asideChange frees the name of a field that the entry cannot do without.
func asideChange(key, path string) change {
	i := strings.LastIndexByte(path, '.') + 1
	return renameChange(key, path, path[:i]+asidePrefix+path[i:])
}

// noteSpare lists the fields that the old provider lacks, and that users or their state would have to give.
func (r *rewriter) noteSpare() {
	for _, path := range r.spare {
		switch a, isParameter := r.inferred.root.Find(path), slices.Contains(r.inferred.parameters, path); {
		case a == nil:
		case a.Mode == model.Required && isParameter && r.settings.child(path) != nil:
			r.notes.add(fromSetting, path)
		case a.Mode == model.Required:
			r.notes.add(newlyRequired, path)
		case isParameter && !r.draft.isDataSource():
			r.notes.add(notInState, path)
		case a.IsAlwaysNeeded() && (slices.Contains(r.unheld, path) || !r.objectAround(path).CanSendHidden(a)):
			r.notes.add(newlyNullable, path)
		}
	}
}

// objectAround returns the object that holds the attribute at a path.
func (r *rewriter) objectAround(path string) *model.Attribute {
	if i := strings.LastIndexByte(path, '.'); i >= 0 {
		return r.inferred.root.Find(path[:i])
	}
	return r.inferred.root
}

func (r *rewriter) noteUnpaired(g *pairing, old *oldAttribute, shown string) {
	near := g.near[old]
	switch {
	case old.isOwnID() && shown == idName:
	case len(near) > 1:
		r.notes.add(ambiguous, shown+" ("+strings.Join(mapItems(near, (*field).path), " or ")+")")
	case len(near) == 1 && (fits(old, near[0].Attribute) || isMapOfJSON(old, near[0].Attribute)):
		r.notes.add(ambiguous, shown+" ("+near[0].path()+")")
	case len(near) == 1 && near[0].isParameter:
		r.notes.add(otherAddress, fmt.Sprintf("%s (a %s, where the path takes the %s %s)", shown, old.kind, near[0].Kind, near[0].Name))
	case len(near) == 1:
		r.notes.add(otherType, fmt.Sprintf("%s (%s, where %s is %s)", shown, typeText(old.kind, old.element), near[0].path(), fieldTypeText(near[0].Attribute)))
	case old.isInput():
		r.notes.add(noInput, shown)
	default:
		r.notes.add(noOutput, shown)
	}
}

func typeText(kind, element model.Kind) string {
	if element != "" {
		return string(kind) + " of " + string(element)
	}
	return string(cmp.Or(kind, "dynamic"))
}

func fieldTypeText(a *model.Attribute) string {
	switch {
	case a.Traits.JSON:
		return "JSON"
	case a.Element != nil:
		return string(a.Kind) + " of " + fieldTypeText(a.Element)
	}
	return string(a.Kind)
}
