package adopt

import (
	"maps"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Result is a configuration under the old provider's names, and the account of how it came about.
type Result struct {
	YAML []byte
	// Resources and DataSources are the sorted names of those that were matched.
	Resources, DataSources         []string
	ResourceCount, DataSourceCount Count
	Findings                       []Finding

	// The attributes are those of what was matched, at any depth.
	resourceAttributes, dataSourceAttributes Count
	// offered counts the resources that are written as comments.
	offered int
}

// adopter is the work on one provider.
type adopter struct {
	doc    *spec.Document
	prefix string
	// settings is the old provider's block.
	settings *oldAttribute
	// words remembers those of the attribute names that have been compared.
	words  map[string]words
	result Result
}

// Rewrite returns the configuration that keeps a hand-written provider's schema. It does not change proposed.
func Rewrite(doc *spec.Document, proposed *config.Config, dump *tfjson.ProviderSchema) *Result {
	a := &adopter{doc: doc, prefix: proposed.Provider.Name + "_", settings: oldSchema("", dump.ConfigSchema), words: map[string]words{}}
	cfg := *proposed
	// A shared parameter would make required attributes optional. Under hold, a field that the old provider
	// lacks is no attribute, so no plan clears it or resets it to its default on users' objects.
	cfg.Provider.Parameters, cfg.NewFields = nil, config.NewFieldsHold
	cfg.Resources, cfg.DataSources = a.resources(proposed.Resources, dump.ResourceSchemas), a.dataSources(dump.DataSourceSchemas)
	for _, old := range a.schemas(dump.EphemeralResourceSchemas) {
		a.result.Findings = append(a.result.Findings, Finding{
			Kind: infer.KindEphemeral, Name: old.name, IsUnmatched: true,
			Problem: "Discovery proposes no ephemeral resources", Fix: "Write its entry under `ephemeral_resources`, or keep it hand-written",
		})
	}
	settings := a.keepSettings(&cfg).findings(infer.KindProvider, cfg.Provider.Name)
	a.result.Findings = append(settings, a.result.Findings...)
	cfg.Provider.Notes = comments(settings)
	if found := a.result.unmatchedLines(); found != nil {
		cfg.Hints = slices.Concat([]string{"Not matched in the hand-written provider:"}, found, cfg.Hints)
	}
	a.result.YAML = config.Format(&cfg)
	return &a.result
}

func (a *adopter) schemas(byType map[string]*tfjson.Schema) (all []*oldAttribute) {
	for _, typeName := range slices.Sorted(maps.Keys(byType)) {
		all = append(all, oldSchema(strings.TrimPrefix(typeName, a.prefix), byType[typeName]))
	}
	return all
}

// resources returns the matched entries, and the rest of discovery's as offers, so that none is released by surprise.
func (a *adopter) resources(proposed map[string]*config.Resource, schemas map[string]*tfjson.Schema) map[string]*config.Resource {
	entries, spare := map[string]*config.Resource{}, maps.Clone(proposed)
	for _, m := range a.matchAll(infer.KindResource, "resources", schemas, resourceCandidates(proposed)) {
		delete(spare, m.draft.Name)
		entries[m.old.name] = a.finish(infer.KindResource, m, &a.result.resourceAttributes).entry()
	}
	a.result.Resources, a.result.ResourceCount = slices.Sorted(maps.Keys(entries)), Count{len(entries), len(schemas)}
	a.result.offered = len(spare)
	for _, name := range slices.Sorted(maps.Keys(spare)) {
		offer := *spare[name]
		if offer.Offered == "" {
			offer.Offered = "no hand-written resource was matched with it"
		}
		for entries[offer.Name] != nil || offer.Name != name && spare[offer.Name] != nil {
			offer.Name = asidePrefix + offer.Name
		}
		entries[offer.Name] = &offer
	}
	return entries
}

func (a *adopter) dataSources(schemas map[string]*tfjson.Schema) map[string]*config.DataSource {
	entries := map[string]*config.DataSource{}
	for _, m := range a.matchAll(infer.KindDataSource, "data_sources", schemas, dataSourceCandidates(a.doc)) {
		entries[m.old.name] = a.finish(infer.KindDataSource, m, &a.result.dataSourceAttributes).dataSource()
	}
	a.result.DataSources, a.result.DataSourceCount = slices.Sorted(maps.Keys(entries)), Count{len(entries), len(schemas)}
	return entries
}

// matchAll returns the clear matches, and adds a finding for each other schema.
func (a *adopter) matchAll(kind, section string, schemas map[string]*tfjson.Schema, candidates []*candidate) []*match {
	olds, ranks := a.schemas(schemas), map[*oldAttribute][]*match{}
	var winners []*match
	for _, old := range olds {
		if schemas[a.prefix+old.name] == nil || !naming.Valid(old.name) {
			continue // No entry could give the type its name.
		}
		if ranks[old] = a.rank(old, candidates); winner(ranks[old]) != nil {
			winners = append(winners, ranks[old][0])
		}
	}
	if kind == infer.KindResource {
		dropContested(winners)
	}
	for _, old := range olds {
		if winner(ranks[old]) == nil {
			a.result.Findings = append(a.result.Findings, unmatched(kind, old.name, section, ranks[old]))
		}
	}
	return slices.DeleteFunc(winners, func(m *match) bool { return m.doubt != "" })
}

// finish rewrites a match, and records its findings and its attributes.
func (a *adopter) finish(kind string, m *match, attributes *Count) *draft {
	r := a.rewrite(m)
	findings := r.notes.findings(kind, m.old.name)
	a.result.Findings = append(a.result.Findings, findings...)
	r.draft.Notes, r.draft.OptIn = slices.Concat(r.draft.Notes, comments(findings)), nil
	if attributes.Matched += len(r.placed); r.draft.ID != "" {
		attributes.Matched++
	}
	attributes.Of += m.pairing.size()
	return &r.draft
}

// size counts the old attributes that a pairing is about. One that is unpaired counts once, whatever it holds.
func (g *pairing) size() int {
	n := len(g.pairs) + len(g.unpaired)
	for _, p := range g.pairs {
		if p.inside != nil {
			n += p.inside.size()
		}
	}
	return n
}
