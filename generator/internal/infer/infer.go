package infer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// NameClash is the error for two properties that have one Terraform name.
type NameClash = fields.NameClash

// The kinds of block, as messages name them.
const (
	KindProvider   = "provider"
	KindResource   = "resource"
	KindDataSource = "data source"
	KindEphemeral  = "ephemeral resource"
	KindAction     = "action"
)

// Problem is something wrong with one block.
type Problem struct {
	Kind, Name string
	// LeftOut means that the block could not be built. Otherwise one of its
	// overrides matches nothing or has no effect, and was skipped.
	LeftOut bool
	Err     error
}

// Provider models all that cfg lists. Its error tells of every problem.
func Provider(doc *spec.Document, cfg *config.Config) (*model.Provider, error) {
	provider, _, err := Tolerating(doc, cfg, func(error) bool { return false })
	return provider, err
}

// Tolerating is like Provider, but returns as warnings the problems that tolerates accepts.
func Tolerating(doc *spec.Document, cfg *config.Config, tolerates func(error) bool) (provider *model.Provider, warnings []error, err error) {
	provider, problems := Partial(doc, cfg)
	errs := []error{AddSettings(provider, doc, &cfg.Provider)}
	for _, problem := range problems {
		if !problem.LeftOut && tolerates(problem.Err) {
			warnings = append(warnings, problem.named())
		} else {
			errs = append(errs, problem.named())
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, nil, err
	}
	return provider, warnings, nil
}

// named returns the error with its block's name, which a place in the spec does not tell.
func (p Problem) named() error {
	known, ok := errors.AsType[*fault.Error](p.Err)
	if !ok {
		return fmt.Errorf("%s %s: %w", p.Kind, p.Name, p.Err)
	}
	named := *known
	named.Message = p.Kind + " " + p.Name + ": " + known.Message
	return &named
}

// Partial models the blocks that can be built, and lists what is wrong.
func Partial(doc *spec.Document, cfg *config.Config) (*model.Provider, []Problem) {
	in := inference{doc: doc, connection: newConnection(doc, &cfg.Provider)}
	in.shared = settingsOfParameters(in.connection.usual, &cfg.Provider)
	provider := &model.Provider{
		Name:        cfg.Provider.Name,
		Description: cmp.Or(cfg.Provider.Description, doc.Title),
		API:         in.connection.usual,
	}
	provider.API.Conventions, provider.Reasons = conventions(&cfg.Provider.Conventions)
	provider.Reasons.Append(documentNotes(doc)...)
	var problems []Problem
	provider.Resources = buildAll(in, KindResource, cfg.Resources, inference.resource, &problems)
	provider.DataSources = buildAll(in, KindDataSource, cfg.DataSources, inference.dataSource, &problems)
	provider.Ephemerals = buildAll(in, KindEphemeral, cfg.Ephemerals, inference.ephemeral, &problems)
	provider.Actions = buildAll(in, KindAction, cfg.Actions, inference.action, &problems)
	var errs, unshared []error
	provider.API, errs = in.connection.complete(provider)
	provider.API.Parameters, unshared = sharedParameters(provider.API, &cfg.Provider)
	for _, err := range declareSettings(provider, &cfg.Provider) {
		problems = append(problems, Problem{Kind: KindProvider, Name: provider.Name, LeftOut: true, Err: err})
	}
	errs = slices.Concat(errs, unshared, ineffectiveDefaults(&cfg.Provider.Defaults, provider),
		ineffectiveConventions(&cfg.Provider.Conventions.ConventionLists, provider), ineffectiveConventions(&cfg.Provider.Conventions.Add, provider))
	for _, err := range errs {
		problems = append(problems, Problem{Kind: KindProvider, Name: provider.Name, Err: err})
	}
	return provider, problems
}

// Resource models one managed resource. It is safe for concurrent use.
func Resource(doc *spec.Document, cfg *config.Resource) (*model.Resource, error) {
	return buildOne(doc, cfg, inference.resource)
}

// DataSource models one data source. It is safe for concurrent use.
func DataSource(doc *spec.Document, cfg *config.DataSource) (*model.DataSource, error) {
	return buildOne(doc, cfg, inference.dataSource)
}

// entry is the configuration of a resource, a data source or an ephemeral resource.
type entry interface {
	At(keys ...string) config.Pos
}

// buildOne makes an error of any problem, an unmatched override too.
func buildOne[C entry, M any](doc *spec.Document, cfg C, build func(inference, C) (*M, []error, error)) (*M, error) {
	built, unmatched, err := build(inference{doc: doc, connection: newConnection(doc, &config.Provider{})}, cfg)
	if err != nil {
		return nil, fault.Place(err, cfg.At().Position)
	}
	if unmatched != nil {
		return nil, errors.Join(unmatched...)
	}
	return built, nil
}

// buildAll builds entries in parallel, and returns them in the order of their names.
func buildAll[C entry, M any](in inference, kind string, configs map[string]C, build func(inference, C) (*M, []error, error), problems *[]Problem) []*M {
	names := slices.Sorted(maps.Keys(configs))
	all, found := make([]*M, len(names)), make([][]Problem, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			built, unmatched, err := build(in, configs[name])
			if err != nil {
				found[i] = []Problem{{Kind: kind, Name: name, LeftOut: true, Err: fault.Place(err, configs[name].At().Position)}}
				return nil
			}
			all[i] = built
			for _, err := range unmatched {
				found[i] = append(found[i], Problem{Kind: kind, Name: name, Err: err})
			}
			return nil
		})
	}
	_ = group.Wait() // A failure is a problem, and stops nothing.
	*problems = append(*problems, slices.Concat(found...)...)
	return slices.DeleteFunc(all, func(m *M) bool { return m == nil })
}
