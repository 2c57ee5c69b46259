package generator

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/adopt"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Unsettled is something in a hand-written provider that Init could not match, or matched by a guess.
type Unsettled struct {
	// Kind is provider, resource, data source or ephemeral resource, and Name lacks the provider's prefix.
	Kind, Name string
	// Problem says what is open, and Fix names the keys that would settle it. Both are for reading only.
	Problem, Fix string
	// Subjects name the attributes or settings that have the problem, some with a few words about each.
	Subjects []string
	// IsUnmatched means that the whole resource or data source has no entry.
	IsUnmatched bool
}

// adopt returns the configuration that keeps the hand-written provider's schema, and
// the lock that describes that provider. It makes result tell of them in place of the proposal.
func (opts InitOptions) adopt(doc *spec.Document, proposal *discover.Proposal, result *InitResult) (configText, lock []byte, err error) {
	text, err := fault.ReadText(opts.Adopt)
	if err != nil {
		return nil, nil, err
	}
	dump, address, err := evolve.ParseDump(opts.Adopt, text, opts.Name)
	if err != nil {
		return nil, nil, err
	}
	// Users' state names the provider by its address. They leave out a public registry's host.
	proposal.Config.Provider.Source = strings.TrimPrefix(strings.TrimPrefix(address, "registry.terraform.io/"), "registry.opentofu.org/")
	adopted := adopt.Rewrite(doc, proposal.Config, dump)
	result.Resources, result.DataSources, result.Summary = adopted.Resources, adopted.DataSources, adopted.Summary()
	for _, f := range adopted.Findings {
		result.Unsettled = append(result.Unsettled, Unsettled{Kind: f.Kind, Name: f.Name, Problem: f.Problem, Fix: f.Fix, Subjects: f.Subjects, IsUnmatched: f.IsUnmatched})
	}
	lock, err = evolve.LockOfSchemas(opts.Name, dump).Bytes()
	return adopted.YAML, lock, err
}
