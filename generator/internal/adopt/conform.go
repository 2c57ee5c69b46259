package adopt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// deprecation is the warning for what the old provider deprecated. A dump does not show the old text.
const deprecation = "This is deprecated."

var nestings = map[model.Kind]config.Nesting{model.Object: config.BlockSingle, model.List: config.BlockList, model.Set: config.BlockSet}

// conform returns the overrides that give a placed attribute its old type, mode and flags.
func (r *rewriter) conform(p placed) (changes []change) {
	old, a := p.old, r.inferred.root.Find(p.path)
	add := func(holds bool, set func(*config.Attribute)) {
		if holds {
			changes = append(changes, override(p.key, set))
		}
	}
	switch {
	case old.holdsObjects() && (old.isBlock || old.kind != a.Kind && !old.isInput()):
		add(true, func(c *config.Attribute) { c.Block = nestings[old.kind] })
	case old.holdsObjects():
		if old.kind == model.Set {
			// Only a block or an output can be a set of objects.
			add(true, func(c *config.Attribute) { c.Ordered = new(false) })
			r.notes.add(otherType, p.path+" (set of object, which becomes a list whose order means nothing)")
		}
	default:
		add(old.kind != a.Kind && old.kind != model.Number && !isMapOfJSON(old, a), func(c *config.Attribute) { c.Type = config.Type(old.kind) })
		if old.element == model.String && a.Element != nil && a.Element.Kind != model.String {
			changes = append(changes, override(join(p.key, model.ElementName), func(c *config.Attribute) { c.Type = config.TypeString }))
		}
	}
	changes = append(changes, r.conformMode(p, a)...)
	add(old.isSensitive && !a.Sensitive, func(c *config.Attribute) { c.Sensitive = new(true) })
	if a.Sensitive && !old.isSensitive && old.mode != "" && !r.isInsideSecret(p) {
		// To hide a value breaks each output that users have made of it, so the author decides.
		add(true, func(c *config.Attribute) { c.Sensitive = new(false) })
		r.notes.add(shownSecret, p.path)
	}
	add(old.isDeprecated && a.Deprecated == "", func(c *config.Attribute) { c.Deprecated = deprecation })
	return append(changes, conformWriteOnly(p)...)
}

// conformWriteOnly returns the overrides that give an attribute the write-only form that it had.
func conformWriteOnly(p placed) []change {
	if !p.siblings.hasWriteOnly(p.old.name) {
		return nil
	}
	changes := []change{override(p.key, func(c *config.Attribute) { c.WriteOnly = true })}
	stem := p.key[:strings.LastIndexByte(p.key, '.')+1] + p.old.name
	if !p.siblings.child(p.old.name + "_wo").isSensitive {
		// No plan prints it either way, and the mark would break an output of the whole resource.
		changes = append(changes, override(stem+"_wo", func(c *config.Attribute) { c.Sensitive = new(false) }))
	}
	if p.siblings.child(p.old.name+"_wo_version").kind == model.String {
		changes = append(changes, override(stem+"_wo_version", func(c *config.Attribute) { c.Type = config.TypeString }))
	}
	return changes
}

func (r *rewriter) isInsideSecret(p placed) bool {
	return slices.ContainsFunc(r.placed, func(other placed) bool { return other.old.isSensitive && isAtOrBelow(p.path, other.path) })
}

func (r *rewriter) conformMode(p placed, a *model.Attribute) (changes []change) {
	old := p.old
	switch {
	case old.isOwnID() && a.Mode != model.Computed && !r.draft.isDataSource():
		return []change{override(p.key, func(c *config.Attribute) { c.Mode = config.ModeComputed })}
	case old.mode == "" || old.isOwnID() || r.isInsideOutput(p):
		return nil
	case old.isInput() && a.Mode == model.Computed:
		r.notes.add(onlyOutput, p.path)
		return nil
	case r.draft.isDataSource() && old.mode != model.Required && a.Mode != model.Required:
		return nil // An argument that is also filled in breaks nobody who only read it, or only set it.
	}
	if known, ok := r.knownDefault(p, a); ok {
		return []change{override(p.key, func(c *config.Attribute) {
			if c.Default = &known; a.Mode == model.Required {
				c.Mode = config.ModeOptionalComputed
			}
		})}
	}
	if !old.isInput() && a.Mode != model.Computed {
		r.notes.add(notSent, p.path)
	}
	if old.mode != a.Mode {
		changes = append(changes, override(p.key, func(c *config.Attribute) { c.Mode = config.Mode(old.mode) }))
	}
	if old.mode != model.OptionalComputed || r.draft.isDataSource() {
		return changes
	}
	// The old provider left such a value alone while it was unset, so no plan may reset or clear it.
	if a.Traits.Default != "" {
		changes = append(changes, override(p.key, func(c *config.Attribute) { c.Default = new(value.Null) }))
	}
	if a.Element != nil && !a.Traits.KeepUnset && a.Traits.OnChange == api.Update {
		changes = append(changes, override(p.key, func(c *config.Attribute) { c.Unset = config.UnsetAttributeKeep }))
	}
	return changes
}

func (r *rewriter) isInsideOutput(p placed) bool {
	return slices.ContainsFunc(r.placed, func(other placed) bool {
		return other.path != p.path && !other.old.isInput() && isAtOrBelow(p.path, other.path)
	})
}

// knownDefault returns the default in the description of an optional attribute. In one that is
// also computed it may be the server's, which the old provider never restored.
func (r *rewriter) knownDefault(p placed, a *model.Attribute) (value.Value, bool) {
	old := p.old
	if old.mode != model.Optional || r.draft.isDataSource() || a.Traits.JSON {
		return value.Null, false
	}
	if stated, ok := r.defaultOf(old, p.siblings, r.old); ok {
		return stated, true
	}
	// SDKv2 stores false for an unset boolean that it reads, so only this default plans nothing both for users who
	// wrote false and for those who wrote nothing. It is a guess, so it is never made where it could replace.
	canChange := r.draft.Update != nil && a.Traits.OnChange == api.Update
	return value.Bool(false), r.old.isFromSDKv2() && old.kind == model.Bool && canChange && a.Traits.Returned == api.Always && a.Traits.Default != "true"
}

// defaultOf returns the default that an attribute's description states. "Defaults to `name`" states
// none if that is a setting, or an attribute of one of the objects around it.
func (a *adopter) defaultOf(old *oldAttribute, around ...*oldAttribute) (value.Value, bool) {
	text, ok := convention.StatedDefault(old.description, func(name string) bool {
		return slices.ContainsFunc(append(around, a.settings), func(object *oldAttribute) bool { return object.child(name) != nil })
	})
	switch {
	case ok && old.kind == model.String:
		return value.String(text), true
	case ok && old.kind == model.Bool:
		return value.Bool(text == "true"), text == "true" || text == "false"
	case ok && old.kind == model.Number:
		return value.Number(text)
	}
	return value.Null, false
}

// conformEntry returns the overrides for the resource or data source as a whole.
func (r *rewriter) conformEntry() (changes []change) {
	if r.old.isDeprecated {
		changes = append(changes, change{label: "deprecated", apply: func(d *draft) { d.Deprecated = deprecation }})
	}
	if r.draft.isDataSource() {
		return changes
	}
	if timeouts := r.old.child(timeoutsName); timeouts != nil && timeouts.isBlock {
		changes = append(changes, change{label: "timeouts: block", apply: func(d *draft) { d.Timeouts = config.TimeoutsBlock }})
	}
	// Inference ignores what is unset where the spec does not tell inputs from outputs. The old schema does.
	if r.inferred.ignoresUnset && r.draft.Unset == "" && slices.ContainsFunc(r.placed, func(p placed) bool { return p.old.mode == model.Optional }) {
		changes = append(changes, change{label: "unset: clear", apply: func(d *draft) { d.Unset = config.UnsetClear }})
	}
	return changes
}

// avoidReplacement makes a change of an input that no update takes fail the plan. A dump does not
// show whether the old provider replaced the object then, changed it by another call, or did nothing.
func (r *rewriter) avoidReplacement() {
	var fixed []string
	for _, p := range r.placed {
		a, chosen := r.inferred.root.Find(p.path), cmp.Or(r.draft.Attributes[p.key], &config.Attribute{}).OnChange
		// The resource's on_change leaves alone a parameter that is in no body.
		if a != nil && a.Mode != model.Computed && a.Traits.OnChange == api.Replace && chosen == "" && (!a.Traits.Local || !slices.Contains(r.inferred.parameters, p.path)) {
			fixed = append(fixed, p.path)
		}
	}
	if !slices.ContainsFunc(fixed, func(path string) bool { return !slices.Contains(r.inferred.parameters, path) }) || r.draft.Update == nil && !r.hasOwnUpdates() {
		return
	}
	r.keep([]change{{label: "on_change: error", apply: func(d *draft) { d.OnChange = config.OnChangeError }}})
	r.notes.add(notUpdated, fixed...)
}

func (r *rewriter) hasOwnUpdates() bool {
	for _, a := range r.draft.Attributes {
		if a.OwnWrite() != nil {
			return true
		}
	}
	return false
}

func (r *rewriter) statesDefault(p placed) bool {
	_, ok := r.defaultOf(p.old, p.siblings, r.old)
	return ok
}

// noteDefaults lists what is optional and may have had a default, which a dump does not show.
func (r *rewriter) noteDefaults() {
	for _, p := range r.placed {
		switch a := r.inferred.root.Find(p.path); {
		case a == nil || p.old.mode != model.Optional || a.Traits.SendDefault && r.statesDefault(p):
		case p.old.isBlock:
			r.notes.add(maybeComputed, p.path)
		case a.Element == nil && a.Kind != model.Object:
			r.notes.add(maybeDefault, p.path)
		}
	}
}
