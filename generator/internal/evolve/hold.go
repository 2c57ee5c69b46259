package evolve

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Held is a new field that waits for the author to opt in.
type Held struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	Path string `json:"path"`
}

// Hold finds the fields that new_fields: hold keeps back, and tells cfg to ignore
// them. If there are any, the provider must be inferred again. A field that the
// block cannot work without is not held: it is reported like any other.
func Hold(previous *Lock, p *model.Provider, cfg *config.Config) []Held {
	blocks := holdingBlocks(p, cfg)
	if len(blocks) == 0 {
		return nil
	}
	changes := Snapshot(p, cfg).CompareAndInherit(previous)
	needed := map[Held]bool{}
	for _, c := range changes {
		if c.Rule == requiredAdded {
			needed[Held{c.Kind, c.Name, c.Path}] = true
		}
	}
	var held []Held
	for _, c := range changes {
		field := Held{c.Kind, c.Name, c.Path}
		if b, holds := blocks[Held{Kind: c.Kind, Name: c.Name}]; holds && c.Rule == attributeAdded && !needed[field] && b.hold(c.Path) {
			held = append(held, field)
		}
	}
	return held
}

// holdingBlock is a block whose new fields are held back.
type holdingBlock struct {
	root     *model.Attribute
	config   *config.Block
	identity []string
}

func holdingBlocks(p *model.Provider, cfg *config.Config) map[Held]holdingBlock {
	blocks := map[Held]holdingBlock{}
	add := func(policy config.NewFields, kind Kind, b model.Block, entry *config.Block, identity []string) {
		if policy == config.NewFieldsHold {
			blocks[Held{Kind: kind, Name: p.Name + "_" + b.Name}] = holdingBlock{b.Root, entry, identity}
		}
	}
	for _, r := range p.Resources {
		add(cfg.Resources[r.Name].NewFields, Resource, r.Block, &cfg.Resources[r.Name].Block, r.API.Identity)
	}
	for _, d := range p.DataSources {
		add(cfg.NewFields, DataSource, d.Block, &cfg.DataSources[d.Name].Block, nil)
	}
	for _, e := range p.Ephemerals {
		add(cfg.NewFields, Ephemeral, e.Block, &cfg.Ephemerals[e.Name].Block, nil)
	}
	return blocks
}

// hold ignores a new attribute, unless it is opted in or needed.
func (b holdingBlock) hold(path string) bool {
	attribute := b.root.Find(path)
	if attribute == nil || b.needs(path, attribute) {
		return false
	}
	for key := range b.config.Attributes {
		if leadsThrough(b.root, key, attribute) {
			return false
		}
	}
	if b.config.Attributes == nil {
		b.config.Attributes = map[string]*config.Attribute{}
	}
	b.config.Attributes[path] = &config.Attribute{Pos: b.config.Pos, Mode: config.ModeIgnore}
	return true
}

// needs reports whether the block depends on an attribute: to address the object,
// to pick a variant, or as half of a write-only pair, which the author asked for.
func (b holdingBlock) needs(path string, a *model.Attribute) bool {
	needed := a.WriteOnly || slices.ContainsFunc(b.identity, func(identity string) bool { return identity == path || isBelow(identity, path) })
	parentPath, _ := splitLast(path)
	b.root.Walk(func(otherPath string, other *model.Attribute) {
		selects := otherPath == parentPath && slices.ContainsFunc(other.Traits.Variants, func(v api.Variant) bool { return v.When[a.Name] != nil })
		needed = needed || selects || other.Traits.Version == a.Name && strings.HasPrefix(otherPath, parentPath)
	})
	return needed
}

// leadsThrough reports whether an override's path names the target or something in it.
func leadsThrough(a *model.Attribute, key string, target *model.Attribute) bool {
	for _, step := range value.SplitPath(key) {
		i := slices.IndexFunc(a.Attributes, func(child *model.Attribute) bool {
			return step == child.Name || step == child.WireName() || step == naming.Snake(child.WireName())
		})
		switch {
		case i >= 0:
			a = a.Attributes[i]
		case a.Element != nil:
			a = a.Element
		default:
			return false
		}
		if a == target {
			return true
		}
	}
	return false
}
