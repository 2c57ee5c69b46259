package discover

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Suggestion is a resource that a configuration could add.
type Suggestion struct {
	Name  string
	Calls []string
	// YAML is the entry to paste under resources.
	YAML string
}

// Unused returns the working resources that the spec has and cfg does not.
func Unused(doc *spec.Document, cfg *config.Config) []Suggestion {
	x := newIndex(doc)
	used := map[config.Call]bool{}
	for _, r := range cfg.Resources {
		create := x.respell(r.Create.Call)
		if create == "" {
			continue
		}
		used[create] = true
		if r.Delete != nil {
			used[x.respell(r.Delete.Call)] = true
		}
	}
	delete(used, "")
	// When a resource's create has left the spec, its name is free for the operations that replace it.
	taken := func(name string) bool {
		return cfg.Resources[name] != nil && x.respell(cfg.Resources[name].Create.Call) != ""
	}
	candidates := slices.DeleteFunc(withoutProvider(cfg.Provider.Name, x.candidates()), func(c *candidate) bool {
		return c.incomplete != nil || used[x.respell(c.creates[0])] || used[c.delete] && c.copies == nil
	})
	for _, c := range candidates {
		c.name = unusedName(c.name, taken)
	}
	var suggestions []Suggestion
	for _, t := range x.evaluateAll(candidates) {
		t.entry.OptIn = slices.DeleteFunc(slices.Clone(t.entry.OptIn), func(one config.OptIn) bool { return one == config.OverlayAppend })
		if !slices.ContainsFunc(t.entry.OptIn, func(one config.OptIn) bool { return !cfg.OptIn.Has(one) }) {
			t.entry.OptIn = nil
		}
		if t.err == nil && t.entry.Offered == "" {
			suggestions = append(suggestions, Suggestion{t.entry.Name, callsOf(&t.entry), config.FormatResource(&t.entry)})
		}
	}
	return suggestions
}

func callsOf(r *config.Resource) []string {
	var calls []string
	for _, op := range []*config.Operation{r.Create, r.Read, r.Update, r.Delete, r.List} {
		if op != nil && op.Call != config.NoCall && !slices.Contains(calls, string(op.Call)) {
			calls = append(calls, string(op.Call))
		}
	}
	return calls
}
