package discover

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Options steer a proposal.
type Options struct {
	// Name, Spec and Overlays go into the configuration as they are.
	Name     string
	Spec     string
	Overlays []string
	// Heading holds comment lines for the top of the configuration.
	Heading []string
	// Include and Exclude are globs over resource names and paths.
	Include, Exclude []string
	// From is a tfplugingen-openapi configuration to convert, in place of discovery.
	From string
	// DataSources adds data sources for each resource.
	DataSources bool
	// Actions adds the one-shot operations, as Terraform actions.
	Actions bool
}

// proposer builds a Proposal.
type proposer struct {
	*index
	Proposal
	opts   Options
	config config.Config
	shared sharedParameters
}

// Propose returns a configuration of all in the spec that can work.
func Propose(doc *spec.Document, opts Options) (*Proposal, error) {
	p := &proposer{index: newIndex(doc), opts: opts, config: config.Config{
		Version: config.Version, Spec: opts.Spec, Overlays: opts.Overlays, OptIn: config.AllOptIns, Provider: config.Provider{Name: opts.Name},
		Resources: map[string]*config.Resource{}, DataSources: map[string]*config.DataSource{},
	}}
	fill := p.discover
	if opts.From != "" {
		fill = p.convert
	}
	if err := fill(); err != nil {
		return nil, err
	}
	if opts.From == "" {
		p.config.Provider.Parameters = p.parameters()
	}
	if opts.Actions {
		p.addActions()
	}
	// Each entry was tried with the list that the file now has for all of them.
	for _, r := range p.config.Resources {
		r.OptIn = nil
	}
	for _, d := range p.config.DataSources {
		d.OptIn = nil
	}
	for _, name := range slices.Sorted(maps.Keys(p.config.Resources)) {
		if p.config.Resources[name].Offered == "" {
			p.Resources = append(p.Resources, name)
		} else {
			p.Offered = append(p.Offered, name)
		}
	}
	p.DataSources = slices.Sorted(maps.Keys(p.config.DataSources))
	p.config.Heading, p.config.Hints = opts.Heading, p.skippedComment()
	p.Config, p.YAML = &p.config, config.Format(&p.config)
	return &p.Proposal, nil
}

func (p *proposer) discover() error {
	candidates, err := filter(p.opts, withoutProvider(p.opts.Name, p.candidates()), (*candidate).subject)
	if err != nil {
		return err
	}
	trials := p.evaluateAll(candidates)
	p.takeUpOffers(candidates, trials)
	used := map[config.Call]bool{}
	for _, t := range trials {
		if t.err == nil {
			p.addResource(t)
			for _, call := range config.CallsIn(&t.entry) {
				used[call] = true
			}
		}
	}
	for i, c := range candidates {
		// The writes may be those of a whole set, or have become the update of another resource's attribute.
		isUsed := (c.isLeftover || used[c.delete]) && slices.ContainsFunc(c.creates, func(call config.Call) bool { return used[call] })
		if trials[i].err != nil && !isUsed {
			p.skip(c.name, c.call, trials[i].err)
		}
	}
	return nil
}

// takeUpOffers makes real entries of the offered ones that a glob of Include asks for. One that
// also matches other resources, such as /repos/*, only picks a part of the API.
func (p *proposer) takeUpOffers(candidates []*candidate, trials []trial) {
	var asked []*config.Resource
	for _, glob := range p.opts.Include {
		var matched []*config.Resource
		for i, c := range candidates {
			if trials[i].err == nil && c.subject().matches(p.opts.Name, glob) {
				matched = append(matched, &trials[i].entry)
			}
		}
		if !slices.ContainsFunc(matched, func(entry *config.Resource) bool { return entry.Offered == "" }) {
			asked = append(asked, matched...)
		}
	}
	for _, entry := range asked {
		if entry.Offered != "" {
			entry.Notes, entry.Offered = append(entry.Notes, "Included on request, although "+entry.Offered+"."), ""
		}
	}
}

func (p *proposer) addResource(t trial) {
	p.config.Resources[t.entry.Name] = &t.entry
	if t.entry.Offered != "" {
		return
	}
	p.shared.count(t.model)
	if p.opts.DataSources {
		p.addDataSources(t)
	}
}

func (p *proposer) skip(name string, call config.Call, err error) {
	p.Skipped = append(p.Skipped, Skipped{name, string(call), Reason(err)})
}

// Reason returns an error's first message, without its place and fix.
func Reason(err error) string {
	message := err.Error()
	if known := new(fault.Error); errors.As(err, &known) {
		message = known.Message
	}
	first, _, _ := strings.Cut(message, "\n")
	return first
}
