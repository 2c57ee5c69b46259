package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
)

// Notes returns a line for each kind of thing that the spec states and the provider
// does not honour. The line names the first place, as explain takes it, and counts the others.
func Notes(provider *model.Provider) []string {
	type occurrences struct {
		first, because string
		count          int
	}
	found := map[string]*occurrences{}
	add := func(place string, reasons model.Reasons) {
		for _, r := range reasons {
			if r.IsNote {
				found[r.Decision] = cmp.Or(found[r.Decision], &occurrences{first: place, because: r.Because})
				found[r.Decision].count++
			}
		}
	}
	addBlock := func(prefix string, block model.Block) {
		block.Root.Walk(func(path string, a *model.Attribute) {
			add(strings.TrimSuffix(prefix+block.Name+"."+path, "."), a.Reasons)
		})
	}
	add("the provider", provider.Reasons)
	for _, r := range provider.Resources {
		addBlock("", r.Block)
	}
	for _, d := range provider.DataSources {
		addBlock("data.", d.Block)
	}
	for _, a := range provider.Actions {
		addBlock("action.", a.Block)
	}
	for _, e := range provider.Ephemerals {
		addBlock("ephemeral.", e.Block)
	}
	var lines []string
	for _, decision := range slices.Sorted(maps.Keys(found)) {
		o := found[decision]
		line := fmt.Sprintf("%s %s, because %s", o.first, decision, o.because)
		if o.count > 1 {
			line += fmt.Sprintf(" (and %d more)", o.count-1)
		}
		lines = append(lines, printable(line))
	}
	return lines
}
