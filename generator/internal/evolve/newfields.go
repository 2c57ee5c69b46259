package evolve

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// NewField is an attribute that the lock lacks.
type NewField struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	Path string `json:"path"`
}

// WithoutNewFields implements `new_fields: hold`. It returns a copy of the provider
// without the attributes that the lock lacks, and lists them.
//
// An attribute stays if providergen.yaml has an entry for it, or if its block cannot
// work without it. It is then reported like any other new attribute.
func WithoutNewFields(p *model.Provider, previous *Lock, cfg *config.Config) (*model.Provider, []NewField) {
	isAskedFor := func(r *model.Resource) bool { return cfg.Resources[r.Name].NewFields == config.NewFieldsHold }
	if cfg.NewFields != config.NewFieldsHold && !slices.ContainsFunc(p.Resources, isAskedFor) {
		return p, nil
	}
	whole := Snapshot(p, cfg)
	changes := whole.CompareAndInherit(previous)
	var leftOut []NewField
	leaveOut := func(policy config.NewFields, kind Kind, b model.Block, entry *config.Block, needed []string, isClosedPut bool) {
		added := optionalAdditions(changes, kind, whole.typeName(b.Name))
		if policy != config.NewFieldsHold || len(added) == 0 {
			return
		}
		for i, path := range added {
			added[i] = whole.blocks(kind)[b.Name].modelPath(path)
		}
		locked := previous.blocks(kind)[whole.blocks(kind)[b.Name].origin(b.Name, previous.blocks(kind))]
		for _, path := range newPruner(b.Root, entry.Attributes, locked, isClosedPut).remove(added, slices.Concat(needed, fileAttributes(b.Root))) {
			leftOut = append(leftOut, NewField{kind, whole.typeName(b.Name), path})
		}
	}

	p = clone(p)
	for _, r := range p.Resources {
		needed := slices.Concat(r.API.Identity, r.API.Read.Match, []string{r.API.Lock}, placeholdersIn(store(r.API)))
		leaveOut(cfg.Resources[r.Name].NewFields, Resource, r.Block, &cfg.Resources[r.Name].Block, needed, r.API.Update.Closed)
	}
	for _, d := range p.DataSources {
		// Each of a list's filters is an optional attribute, and can go with it.
		entry, query := cfg.DataSources[d.Name], d.API.List.Query
		if d.API.Items != "" {
			d.API.List.Query = configuredQuery(query, entry)
		}
		leaveOut(cfg.NewFields, DataSource, d.Block, &entry.Block, slices.Concat(d.API.List.Match, placeholdersIn(store(d.API))), false)
		d.API.List.Query = withoutLostFilters(query, d.Root)
	}
	for _, a := range p.Actions {
		leaveOut(cfg.NewFields, Action, a.Block, &cfg.Actions[a.Name].Block, placeholdersIn(store(a.API)), false)
	}
	for _, e := range p.Ephemerals {
		leaveOut(cfg.NewFields, Ephemeral, e.Block, &cfg.Ephemerals[e.Name].Block, placeholdersIn(store(e.API)), false)
	}
	return p, leftOut
}

// fileAttributes returns the hash and the sources of each file. Each is optional in the schema, but none works without the others.
func fileAttributes(root *model.Attribute) (names []string) {
	for _, a := range root.Attributes {
		if a.Traits.File != nil {
			names = append(append(names, a.Name), a.Traits.File.Names()...)
		}
	}
	return names
}

// optionalAdditions returns the paths of a block's new attributes, but for those that
// one of its variants requires.
func optionalAdditions(changes []Change, kind Kind, name string) []string {
	paths := map[Rule][]string{}
	for _, c := range changes {
		if c.Kind == kind && c.Name == name {
			paths[c.Rule] = append(paths[c.Rule], c.Path)
		}
	}
	return missing(paths[attributeAdded], paths[requiredAdded])
}

// placeholdersIn returns the attributes that the templates of stored operations name.
func placeholdersIn(stored value.Value) []string {
	paths := api.Placeholders(stored.Text())
	for _, inner := range slices.AppendSeq(slices.Clip(stored.Items()), maps.Values(stored.Fields())) {
		paths = append(paths, placeholdersIn(inner)...)
	}
	return paths
}

// configuredQuery returns the parameters of a list that providergen.yaml gives.
func configuredQuery(query map[string]string, entry *config.DataSource) map[string]string {
	query = maps.Clone(query)
	maps.DeleteFunc(query, func(name, _ string) bool { return entry.Query[name] == "" && entry.List.Query[name] == "" })
	return query
}

func withoutLostFilters(query map[string]string, root *model.Attribute) map[string]string {
	query = maps.Clone(query)
	maps.DeleteFunc(query, func(_, template string) bool {
		return slices.ContainsFunc(api.Placeholders(template), func(path string) bool { return root.Find(path) == nil })
	})
	return query
}

// attributesAlong returns the attributes that the key of an override leads through.
// Each step of a key may be an attribute's Terraform name or its name in the API.
func attributesAlong(a *model.Attribute, key string) (along []*model.Attribute) {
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
			return along
		}
		along = append(along, a)
	}
	return along
}
