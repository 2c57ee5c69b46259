package evolve

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
)

// fit says how well upgrade steps convert a stored value to its new type. The values
// go from best to worst, so the fit of several conversions is their max.
type fit int

const (
	// exact converts every value.
	exact fit = iota
	// reread drops the value of an output, which the next refresh reads again.
	reread
	// checked converts only some values, as from string to number. The rest go to the
	// hook.
	checked
	// byHand leaves every value to the author's Upgrade hook.
	byHand
)

var fitText = map[fit]string{
	exact:   "converted",
	reread:  "read again by the next refresh",
	checked: "converted if the value fits, else it needs an Upgrade hook",
	byHand:  "cannot be converted without loss: write an Upgrade hook",
}

// value compares the types of an attribute and of all that it contains.
func (c *comparison) value(path string, p pair) {
	if p.needsNullForEmpty() {
		c.step(api.EmptyToNull, path)
	}
	before, after, same := c.typeTexts(p)
	if same {
		// Without a word, a configuration that calls base64encode would be encoded twice.
		if old, next := p.before.Traits.Field("encoding").Text(), p.after.Traits.Field("encoding").Text(); old != next && !c.adopted {
			c.report(typeChanged, path, "its encoding is %s, was %s, so the same text means another value", cmp.Or(next, "none"), cmp.Or(old, "none"))
		}
		c.convert(path, p.before, p.after)
		return
	}
	c.report(typeChanged, path, "now %s, was %s", after, before)
	reported := len(c.changes) - 1
	outcome := reread
	if c.canReread(path, p) {
		c.step(api.Reread, path)
	} else {
		outcome = c.convert(path, p.before, p.after)
	}
	if c.kind == Resource {
		c.changes[reported].State, c.changes[reported].NeedsHook = fitText[outcome], outcome == byHand
	}
	c.innerSecrets(path, p, c.changes[reported:])
}

func (c *comparison) typeTexts(p pair) (before, after string, same bool) {
	before, after = p.before.typeText(), p.after.typeText()
	if rekeyed(p.before, p.after) {
		return before + " by " + p.before.Key, after + " by " + p.after.Key, false
	}
	same = before == after || c.wasJSONAlready(p.before, p.after)
	if p.after.Key != "" {
		after += " by " + p.after.Key
	}
	return before, after, same
}

// wasJSONAlready assumes that an adopted string which is now JSON was JSON before. A
// schema dump cannot tell, and encoding the value again would quote it twice.
func (c *comparison) wasJSONAlready(before, after *node) bool {
	return c.adopted && before.Type == typeString && after.Type == typeJSON
}

func rekeyed(before, after *node) bool {
	return before.Key != "" && after.Key != "" && before.Key != after.Key
}

// canReread reports whether an output can be dropped from state and read again, which
// is safer than converting it. A part of the identity cannot, since the read needs it.
func (c *comparison) canReread(path string, p pair) bool {
	alwaysConverts := p.before.Type.isScalar() && p.after.Type == typeString
	return !p.after.input && p.after.isReadBack() && !alwaysConverts && !slices.ContainsFunc(c.identity, func(identity string) bool {
		return identity == path || isBelow(identity, path)
	})
}

// convert adds the steps that turn the value at path from one type into another.
func (c *comparison) convert(path string, before, after *node) fit {
	switch from, to := before.Type, after.Type; {
	case c.wasJSONAlready(before, after):
		return exact
	case from == typeMap && before.Key != "" && (to.isSequence() || rekeyed(before, after)):
		return c.convert(path, c.unkey(path, before, after.element()), after)
	case from == to || from.isNumber() && to.isNumber() || from.isSequence() && to.isSequence():
		return c.convertContent(path, before, after)
	case from.isSequence() && to == typeMap:
		return c.key(path, before, after)
	case from.isSequence() && (to != typeJSON || before.standsForOne()):
		return c.unwrap(path, before, after)
	case to == typeJSON && from != typeDynamic:
		c.toWire(path, before, after.input)
		c.step(api.ToJSON, path)
		return exact
	case from == typeJSON:
		c.step(api.FromJSON, path)
		c.fromWire(path, after)
		return checked
	case to.isSequence() && (from.isScalar() || from == typeObject):
		return c.wrap(path, before, after)
	case from.isScalar() && to.isScalar():
		return c.convertScalar(path, from, to)
	}
	c.step(api.ByHand, path)
	return byHand
}

// attempt runs a conversion that has several steps. If one of them needs the hook, it
// takes the others back, so that the hook gets the value as it was stored and not half
// converted.
func (c *comparison) attempt(path string, conversion func() fit) fit {
	firstStep := len(c.steps)
	outcome := conversion()
	if outcome == byHand {
		c.steps = c.steps[:firstStep]
		c.step(api.ByHand, path)
	}
	return outcome
}

// convertContent handles two types that state stores alike, such as a list and a set.
// Only what they contain can need converting.
func (c *comparison) convertContent(path string, before, after *node) fit {
	c.limits(path, pair{before, after})
	if after.Type == typeObject {
		c.object(path, before, after)
	}
	if !after.Type.isCollection() {
		return exact
	}
	return c.attempt(path, func() fit {
		outcome := c.convert(join(path, element), before.element(), after.element())
		if before.Type == typeList && after.Type == typeSet {
			c.step(api.ToSet, path)
			return max(outcome, checked)
		}
		return outcome
	})
}

func (c *comparison) convertScalar(path string, from, to Type) fit {
	switch {
	case to == typeString:
		c.step(api.ToString, path)
		return exact
	case from != typeString:
		c.step(api.ByHand, path)
		return byHand
	case to == typeBool:
		c.step(api.ToBool, path)
	default:
		c.step(api.ToNumber, path)
	}
	return checked
}

func (c *comparison) wrap(path string, before, after *node) fit {
	return c.attempt(path, func() fit {
		c.step(api.Wrap, path)
		return c.convert(join(path, element), before, after.element())
	})
}

func (c *comparison) unwrap(path string, before, after *node) fit {
	return c.attempt(path, func() fit {
		c.step(api.Unwrap, path)
		outcome := c.convert(path, before.element(), after)
		if before.MaxLength != 1 {
			return max(outcome, checked)
		}
		return outcome
	})
}

// key turns a list of objects into a map.
func (c *comparison) key(path string, before, after *node) fit {
	return c.attempt(path, func() fit {
		item := before.element()
		key := keyOf(item, after)
		if key == nil || after.element().Type != typeObject {
			return byHand
		}
		c.stepWith(api.ToMap, path, key.name)
		rest := slices.DeleteFunc(slices.Clone(item.children), func(child *node) bool { return child == key })
		c.object(join(path, element), item.with(rest...), after.element())
		return checked
	})
}

// unkey turns a keyed map back into a list, and returns that list's type. The
// key becomes the attribute that the new element has for it, if any.
func (c *comparison) unkey(path string, keyed, newElement *node) *node {
	key := &node{Attribute: &Attribute{Type: typeString, Mode: required}, name: keyed.Key, input: keyed.input}
	if known := newElement.childByWire(keyed.Key); known != nil {
		attribute := *known.Attribute
		attribute.Type = typeString
		key = known.with()
		key.Attribute = &attribute
	}
	c.stepWith(api.ToList, path, key.name)
	item := keyed.element()
	list := keyed.with(item.with(append(slices.Clone(item.children), key)...))
	list.Attribute = &Attribute{Type: typeList, Limits: keyed.Limits}
	return list
}
