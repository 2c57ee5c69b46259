package adopt

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// candidate is something in the API that an old resource or data source may be.
type candidate struct {
	// label is how a finding names it.
	label string
	// name holds the words that say what it is, and paths those of its paths.
	name, paths words
	// call is the one whose summary describes it.
	call config.Call
	// drafts returns the entries to try for an old schema.
	drafts func(old *oldAttribute) []draft
}

// resourceCandidates returns discovery's resources, the offered ones too.
func resourceCandidates(resources map[string]*config.Resource) (all []*candidate) {
	for _, name := range slices.Sorted(maps.Keys(resources)) {
		r := resources[name]
		all = append(all, &candidate{
			label: name + " (" + string(r.Create.Call) + ")", name: wordsOf(name),
			paths: slices.Concat(pathWords(r.Create.Call.Path()), pathWords(r.Read.Call.Path())), call: r.Create.Call,
			drafts: func(*oldAttribute) []draft { return []draft{{Resource: *r}} },
		})
	}
	return all
}

// dataSourceCandidates returns each GET of the spec. Discovery proposes data sources only for its resources, and providers have more.
func dataSourceCandidates(doc *spec.Document) (all []*candidate) {
	var paths []string
	for _, call := range doc.Calls() {
		if call.Method == http.MethodGet {
			paths = append(paths, call.Path)
		}
	}
	slices.Sort(paths)
	base := baseWords(paths)
	for _, path := range paths {
		name := pathWords(path)
		if own := name.without(base); len(own) > 0 {
			name = own
		}
		call := config.NewCall(http.MethodGet, path)
		all = append(all, &candidate{label: string(call), name: name, paths: pathWords(path), call: call, drafts: func(old *oldAttribute) []draft { return readers(doc, call, old) }})
	}
	return all
}

// readers returns the ways in which a GET can serve an old data source.
func readers(doc *spec.Document, call config.Call, old *oldAttribute) []draft {
	reader := func(read, list *config.Operation, items string) draft {
		return draft{Resource: config.Resource{Block: config.Block{Name: old.name}, Read: read, List: list}, items: items}
	}
	drafts := []draft{reader(&config.Operation{Call: call}, nil, "")}
	collection, last := call, ""
	if i := strings.LastIndexByte(string(call), '/'); strings.HasSuffix(string(call), "}") {
		collection, last = call[:i], string(call[i+1:])
	}
	for _, child := range old.children {
		if last == "" && child.element == model.Object && child.kind == model.List && child.mode == model.Computed {
			drafts = append(drafts, reader(nil, &config.Operation{Call: call}, child.name))
		}
		if !convention.LookupKeys.Has(child.name) || !child.isInput() || !doc.Has(string(collection)) {
			continue
		}
		search := &config.Operation{Call: collection, Match: []string{child.name}}
		if last != "" {
			drafts = append(drafts, reader(&config.Operation{Call: call}, search, ""))
		} else if !hasItem(doc, call) {
			drafts = append(drafts, reader(nil, search, ""))
		}
	}
	return drafts
}

// hasItem reports whether the spec can read one object of a collection by a parameter.
func hasItem(doc *spec.Document, collection config.Call) bool {
	return doc.Has(string(collection) + "/{id}")
}

// pathWords returns the words of a path's fixed segments.
func pathWords(path string) words {
	return wordsOf(strings.Join(api.ParseTemplate(path).Literals, "/"))
}

// baseWords returns the words that nearly every path has, such as api and v2, which tell none from another.
func baseWords(paths []string) (base words) {
	counts := map[string]int{}
	for _, path := range paths {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(pathWords(path)))) {
			if counts[word]++; counts[word] == max(len(paths)*9/10, 10) {
				base = append(base, word)
			}
		}
	}
	return base
}

func summaryOf(doc *spec.Document, call config.Call) words {
	if op, err := doc.Operation(string(call)); err == nil {
		return proseOf(op.Summary)
	}
	return nil
}
