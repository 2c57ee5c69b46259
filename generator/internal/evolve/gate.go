package evolve

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/fault"
)

// Allowance says which breaking changes the author accepts.
type Allowance struct {
	All   bool
	Rules []string
}

// Accept records in the lock the breaking changes that are allowed, and returns
// the others.
func (l *Lock) Accept(changes []Change, allowed Allowance) (refused []Change, err error) {
	known := ruleIDs(breakingRules)
	for _, id := range allowed.Rules {
		if !slices.Contains(known, id) {
			return nil, fault.New("--allow-breaking: %q is not the id of a breaking rule", id).
				WithFix("take the ids from the report of providergen diff").Suggest(id, known)
		}
	}
	for _, change := range changes {
		switch {
		case change.Level != Breaking:
		case allowed.All || slices.Contains(allowed.Rules, change.ID):
			l.Accepted = append(l.Accepted, Acceptance{change.ID, change.Kind, change.Name, change.Path, change.Message})
		default:
			refused = append(refused, change)
		}
	}
	return refused, nil
}

func ruleIDs(rules []Rule) []string {
	var ids []string
	for _, rule := range rules {
		ids = append(ids, rule.ID)
	}
	return sorted(ids)
}
