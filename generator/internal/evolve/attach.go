package evolve

import (
	"errors"
	"slices"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Attach gives the provider that l was made from its past: each resource's
// history, and the former names that still work.
func (l *Lock) Attach(p *model.Provider) error {
	var errs []error
	for _, r := range p.Resources {
		r.History = l.Resources[r.Name].history()
		errs = append(errs, addAliases(Resource, r.Block))
	}
	for _, d := range p.DataSources {
		errs = append(errs, addAliases(DataSource, d.Block))
	}
	for _, e := range p.Ephemerals {
		errs = append(errs, addAliases(Ephemeral, e.Block))
	}
	return errors.Join(errs...)
}

func (b *Block) history() api.History {
	h := api.History{Version: b.Version, Oldest: b.OldestVersion, IdentityVersion: b.IdentityVersion, Was: b.Was}
	for _, s := range b.Upgrades {
		h.Steps = append(h.Steps, api.Step{Version: s.Version, Do: api.Conversion(s.Do), Path: s.Path, Field: s.Field, Names: s.Names})
	}
	return h
}

func addAliases(kind Kind, block model.Block) error {
	var paths []string
	block.Root.Walk(func(path string, a *model.Attribute) {
		if a.Alias {
			paths = append(paths, path)
		}
	})
	// The innermost go first, so that an object's alias copies those inside it.
	for _, path := range slices.Backward(paths) {
		parent, attribute := block.Root, block.Root.Find(path)
		if parentPath, _ := splitLast(path); parentPath != "" {
			parent = block.Root.Find(parentPath)
		}
		if obstacle := aliasObstacle(kind, parent, attribute); obstacle != "" {
			return fault.New("%s %s: %s cannot keep the name %s: %s", kind, block.Name, path, attribute.Was, obstacle).
				WithFix("remove its `alias: true`")
		}
		parent.Add(aliasOf(attribute))
	}
	return nil
}

func aliasObstacle(kind Kind, parent, a *model.Attribute) string {
	writeOnly := false
	a.Walk(func(_ string, inner *model.Attribute) { writeOnly = writeOnly || inner.WriteOnly })
	switch {
	case parent.Kind != model.Object:
		return "an element has no name"
	case parent.Child(a.Was) != nil:
		return "another attribute has it"
	case writeOnly:
		return "Terraform lets no write-only value have a copy"
	case kind != Resource && a.Mode != model.Computed:
		return "only a resource's inputs can have aliases"
	}
	return ""
}

var aliasModes = map[model.Mode]api.AliasMode{model.Required: api.AliasRequired, model.Optional: api.AliasOptional}

// aliasOf returns the deprecated twin of an attribute. Either may be the one that
// is configured, so both become optional, and computed to mirror the other.
func aliasOf(a *model.Attribute) *model.Attribute {
	traits := api.Attribute{AliasOf: a.Name, AliasMode: aliasModes[a.Mode]}
	if a.Mode != model.Computed {
		a.Mode = model.OptionalComputed
	}
	alias := schemaOf(a)
	alias.Name, alias.Traits = a.Was, traits
	alias.Description, alias.Deprecated = "The former name of `"+a.Name+"`.", "Use "+a.Name+" instead."
	alias.Explain("an alias of "+a.Name, "providergen.yaml says so", "")
	return alias
}

// schemaOf copies what Terraform sees of an attribute.
func schemaOf(a *model.Attribute) *model.Attribute {
	twin := &model.Attribute{
		Name: a.Name, Kind: a.Kind, Mode: a.Mode, Sensitive: a.Sensitive,
		Description: a.Description, Deprecated: a.Deprecated, Rule: a.Rule, Source: a.Source,
	}
	for _, child := range a.Attributes {
		twin.Attributes = append(twin.Attributes, schemaOf(child))
	}
	if a.Element != nil {
		twin.Element = schemaOf(a.Element)
	}
	return twin
}
