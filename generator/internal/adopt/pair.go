package adopt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
)

const (
	idName       = "id"
	timeoutsName = "timeouts"

	// tie is the difference in likeness below which neither of two pairs is the better.
	tie = 0.02
	// maxFlattening is how many objects down a flattened field is looked for.
	maxFlattening = 2
)

// field is an attribute that inference made, as seen from the object that is being paired.
type field struct {
	*model.Attribute
	// via holds the objects between that one and a field further down.
	via         []*model.Attribute
	isParameter bool
}

// path spells the field's place by Terraform names, and wirePath by the API's.
func (f *field) path() string { return f.spell(func(a *model.Attribute) string { return a.Name }) }

func (f *field) wirePath() string {
	return f.spell(func(a *model.Attribute) string { return strings.ReplaceAll(a.WireName(), ".", `\.`) })
}

func (f *field) spell(name func(*model.Attribute) string) string {
	var steps []string
	for _, a := range append(slices.Clip(f.via), f.Attribute) {
		steps = append(steps, name(a))
	}
	return strings.Join(steps, ".")
}

// pair is an old attribute with the field that holds it. A group, which only Terraform has, has no field.
type pair struct {
	old      *oldAttribute
	field    *field
	likeness float64
	// inside pairs the attributes of the two objects.
	inside *pairing
}

// pairing is the outcome for one object.
type pairing struct {
	pairs []*pair
	// unpaired are the old attributes without a field. near has, for some, the
	// fields that are as likely as each other, or whose type does not fit.
	unpaired []*oldAttribute
	near     map[*oldAttribute][]*field
	// spare are the object's own fields that hold no old attribute.
	spare []*field
}

func (g *pairing) isNear(f *field) bool {
	for _, fields := range g.near {
		if slices.Contains(fields, f) {
			return true
		}
	}
	return false
}

// pairer pairs the attributes of one old schema with those of one candidate.
type pairer struct {
	*inferred
	// nouns say what the object is, and may be left out of its attributes' names.
	nouns words
	known map[string]words
}

func (p *pairer) wordsOf(name string) words {
	if p.known[name] == nil {
		p.known[name] = wordsOf(name)
	}
	return p.known[name]
}

// pairRoot leaves out what the runtime or another override provides.
func (p *pairer) pairRoot(old *oldAttribute) *pairing {
	olds := slices.DeleteFunc(slices.Clone(old.children), func(o *oldAttribute) bool { return o.name == timeoutsName && o.holdsObjects() })
	return p.pairObject(olds, p.fieldsOf(p.root, nil))
}

func (p *pairer) fieldsOf(object *model.Attribute, via []*model.Attribute) (fields []*field) {
	for _, a := range object.Attributes {
		fields = append(fields, &field{a, via, object == p.root && slices.Contains(p.parameters, a.Name)})
	}
	return fields
}

// pairObject pairs by the object's own fields first. What is left may be a group of them, or a field further down.
func (p *pairer) pairObject(olds []*oldAttribute, fields []*field) *pairing {
	g := &pairing{unpaired: slices.DeleteFunc(slices.Clone(olds), func(o *oldAttribute) bool { return isWriteOnlyForm(o, olds) }), near: map[*oldAttribute][]*field{}}
	g.spare = p.choose(g, fields)
	for _, old := range slices.Clone(g.unpaired) {
		p.group(g, old)
	}
	p.choose(g, p.below(g.spare))
	slices.SortFunc(g.pairs, func(a, b *pair) int { return cmp.Compare(a.old.name, b.old.name) })
	return g
}

// isWriteOnlyForm reports whether old is one of the two attributes that write_only adds beside another.
func isWriteOnlyForm(old *oldAttribute, siblings []*oldAttribute) bool {
	stem, ok := strings.CutSuffix(strings.TrimSuffix(old.name, "_version"), "_wo")
	object := oldAttribute{children: siblings}
	return ok && object.child(stem) != nil && object.hasWriteOnly(stem)
}

func (o *oldAttribute) hasWriteOnly(name string) bool {
	return o.child(name+"_wo") != nil && o.child(name+"_wo").writeOnly && o.child(name+"_wo_version") != nil
}

// below returns the fields inside those that are objects.
func (p *pairer) below(fields []*field) (all []*field) {
	for _, f := range fields {
		if f.Kind == model.Object && len(f.via) < maxFlattening {
			inner := p.fieldsOf(f.Attribute, append(slices.Clip(f.via), f.Attribute))
			all = slices.Concat(all, inner, p.below(inner))
		}
	}
	return all
}

// choose pairs unpaired attributes with fields, the likeliest pair first, and returns the fields that are left.
func (p *pairer) choose(g *pairing, fields []*field) []*field {
	var options []*pair
	for _, old := range g.unpaired {
		for _, f := range fields {
			penalty, ok := modePenalty(old, f)
			if !ok {
				continue
			}
			// A string stands for a number or a boolean only on good evidence.
			switch score := p.likeness(old, f); {
			case score > 0 && fits(old, f.Attribute) && (score >= certain || f.isParameter || old.kind != model.String || f.Kind == model.String),
				score >= certain && isMapOfJSON(old, f.Attribute):
				options = append(options, &pair{old: old, field: f, likeness: score - penalty})
			case score >= certain:
				g.near[old] = append(g.near[old], f)
			}
		}
	}
	slices.SortStableFunc(options, func(a, b *pair) int { return cmp.Compare(b.likeness, a.likeness) })
	for len(options) > 0 {
		best := options[0]
		competes := func(other *pair) bool { return other.old == best.old || other.field == best.field }
		rivals := slices.DeleteFunc(slices.Clone(options), func(other *pair) bool { return !competes(other) || best.likeness-other.likeness >= tie })
		options = slices.DeleteFunc(options, competes)
		if len(rivals) > 1 {
			for _, rival := range rivals {
				g.near[rival.old] = append(g.near[rival.old], rival.field)
				options = slices.DeleteFunc(options, func(other *pair) bool { return other.old == rival.old })
			}
			continue
		}
		if best.old.holdsObjects() {
			inner := &pairer{p.inferred, wordsOf(best.old.name), p.known}
			best.inside = inner.pairObject(best.old.children, p.fieldsOf(cmp.Or(best.field.Element, best.field.Attribute), nil))
		}
		g.add(best)
		fields = slices.DeleteFunc(slices.Clone(fields), func(f *field) bool { return f == best.field })
	}
	return fields
}

func (g *pairing) add(found *pair) {
	g.pairs = append(g.pairs, found)
	g.unpaired = slices.DeleteFunc(g.unpaired, func(old *oldAttribute) bool { return old == found.old })
	delete(g.near, found.old)
}

// group pairs an old object that the API lacks, if most of its attributes are spare fields.
func (p *pairer) group(g *pairing, old *oldAttribute) {
	if !fits(old, &model.Attribute{Kind: model.Object}) || !old.isInput() || g.near[old] != nil {
		return
	}
	inside := &pairing{unpaired: slices.Clone(old.children), near: map[*oldAttribute][]*field{}}
	members := slices.DeleteFunc(slices.Clone(g.spare), func(f *field) bool { return f.isParameter || f.Name == idName })
	left := (&pairer{p.inferred, wordsOf(old.name), p.known}).choose(inside, members)
	if len(inside.pairs) >= 2 && len(inside.pairs) > len(inside.unpaired) {
		g.add(&pair{old: old, likeness: oneMoreWord, inside: inside})
		g.spare = slices.DeleteFunc(g.spare, func(f *field) bool { return slices.Contains(members, f) && !slices.Contains(left, f) })
	}
}
