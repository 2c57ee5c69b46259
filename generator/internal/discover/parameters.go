package discover

import (
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
)

// manyResources is how many resources must share a parent before it is worth a setting.
const manyResources = 3

// sharedParameters counts the resources under each parent that users would set once for a whole configuration.
type sharedParameters struct {
	// scoped counts the parents that are named like an account or a project, and lie inside no other kind.
	scoped map[string]int
	// outermost counts the first parents, whatever their names.
	outermost map[string]int
}

func (s *sharedParameters) count(r *model.Resource) {
	if s.scoped == nil {
		s.scoped, s.outermost = map[string]int{}, map[string]int{}
	}
	for i, a := range infer.ParentParameters(r) {
		if i == 0 {
			s.outermost[a.Name]++
		}
		if !convention.IsTenant(a.Name) {
			break
		}
		s.scoped[a.Name]++
	}
}

// parameters returns the value of provider.parameters. A parent with an ordinary name,
// such as server_id, is there only if nearly every resource lies inside it.
func (p *proposer) parameters() (names []string) {
	for name, count := range p.shared.outermost {
		if count >= manyResources && 4*count >= 3*len(p.config.Resources) {
			p.shared.scoped[name] = count
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.shared.scoped)) {
		if p.shared.scoped[name] >= manyResources && infer.CanBeSetting(p.doc, name) {
			names = append(names, name)
		}
	}
	return names
}
