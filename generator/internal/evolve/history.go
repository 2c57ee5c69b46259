package evolve

import (
	"errors"
	"slices"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// WithHistory returns a copy of the provider that l describes, with each resource's
// state upgrades, and a deprecated attribute for each `alias: true`.
func (l *Lock) WithHistory(p *model.Provider) (*model.Provider, error) {
	p = clone(p)
	var errs []error
	for _, r := range p.Resources {
		r.History = l.Resources[r.Name].history()
		errs = append(errs, addDeprecatedNames(Resource, r.Block))
	}
	for _, d := range p.DataSources {
		errs = append(errs, addDeprecatedNames(DataSource, d.Block))
	}
	for _, a := range p.Actions {
		errs = append(errs, addDeprecatedNames(Action, a.Block))
	}
	for _, e := range p.Ephemerals {
		errs = append(errs, addDeprecatedNames(Ephemeral, e.Block))
	}
	return p, errors.Join(errs...)
}

func (b *Block) history() api.History {
	h := api.History{Version: b.Version, Oldest: b.OldestVersion, IdentityVersion: b.IdentityVersion, Was: b.Was}
	for _, s := range b.Upgrades {
		h.Steps = append(h.Steps, api.Step{Version: s.Version, Do: api.Conversion(s.Do), Path: s.Path, Field: s.Field, Names: s.Names})
	}
	return h
}

// CheckReturned warns of each attribute that the latest upgrade step of the previous lock removes, and that l has again.
// If both changes end up in one release, its users lose the stored value for nothing.
func (l *Lock) CheckReturned(previous *Lock) (warnings []error) {
	if previous == nil {
		return nil
	}
	for _, name := range sortedKeys(previous.Resources) {
		before, after := previous.Resources[name], l.Resources[name]
		for _, step := range before.Upgrades {
			isRemoved := step.Version == before.Version && step.Do == string(api.Remove) && before.Attributes[step.Path] == nil
			if isRemoved && after != nil && after.Attributes[step.Path] != nil {
				warnings = append(warnings, fault.New("resource %s: %s is back, but the upgrade to version %d still drops its stored value", name, step.Path, step.Version).
					WithFix("if no release has that version, restore the last release's lock and generate again"))
			}
		}
	}
	return warnings
}

func addDeprecatedNames(kind Kind, block model.Block) error {
	var paths []string
	block.Root.Walk(func(path string, a *model.Attribute) {
		if a.Alias {
			paths = append(paths, path)
		}
	})
	// The innermost go first, so that the copy of an object has the deprecated names inside it too.
	for _, path := range slices.Backward(paths) {
		parentPath, _ := splitLast(path)
		parent, attribute := objectAt(block.Root, parentPath), block.Root.Find(path)
		if obstacle := whyNoDeprecatedName(kind, parent, attribute); obstacle != "" {
			return fault.New("%s %s: %s cannot keep the name %s: %s", kind, block.Name, path, attribute.Was, obstacle).
				WithFix("remove its `alias: true`")
		}
		parent.Add(deprecatedCopy(attribute))
	}
	return nil
}

func whyNoDeprecatedName(kind Kind, parent, a *model.Attribute) string {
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

var renamedModes = map[model.Mode]api.RenamedMode{model.Required: api.RenamedRequired, model.Optional: api.RenamedOptional}

// deprecatedCopy returns an attribute under its old name. Users may set either one,
// so both become optional. Both become computed too, since Terraform would otherwise
// refuse a plan that gives the unset one the other's value.
func deprecatedCopy(a *model.Attribute) *model.Attribute {
	traits := api.Attribute{FormerNameOf: a.Name, RenamedMode: renamedModes[a.Mode]}
	if a.Mode != model.Computed {
		a.Mode = model.OptionalComputed
	}
	alias := schemaOf(a)
	alias.Name, alias.Traits = a.Was, traits
	alias.Description, alias.Deprecated = "The former name of `"+a.Name+"`.", "Use "+a.Name+" instead."
	alias.Explain("an alias of "+a.Name, model.Configured, "")
	return alias
}

// schemaOf copies what Terraform sees of an attribute. It leaves out the traits that are no part
// of its type, because only the attribute under its new name is sent and read.
func schemaOf(a *model.Attribute) *model.Attribute {
	copied := &model.Attribute{
		Name: a.Name, Kind: a.Kind, Mode: a.Mode, Sensitive: a.Sensitive,
		Description: a.Description, Deprecated: a.Deprecated, Rule: a.Rule, Source: a.Source,
		Traits: api.Attribute{Block: a.Traits.Block, OneElement: a.Traits.OneElement},
	}
	for _, child := range a.Attributes {
		copied.Attributes = append(copied.Attributes, schemaOf(child))
	}
	if a.Element != nil {
		copied.Element = schemaOf(a.Element)
	}
	return copied
}
