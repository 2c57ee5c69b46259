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
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// NameClash is the error for two properties that have one Terraform name.
type NameClash = tree.NameClash

// The kinds of block, as messages name them.
const (
	KindResource   = "resource"
	KindDataSource = "data source"
	KindEphemeral  = "ephemeral resource"
)

// Problem is something wrong with one block.
type Problem struct {
	Kind, Name string
	// LeftOut means that the block could not be built. Otherwise one of its
	// overrides matches nothing, and was skipped.
	LeftOut bool
	Err     error
}

// Provider models all that cfg lists. Its error tells of every problem.
func Provider(doc *spec.Document, cfg *config.Config) (*model.Provider, error) {
	provider, problems := Partial(doc, cfg)
	settings, err := Settings(doc, &cfg.Provider)
	errs := []error{err}
	for _, problem := range problems {
		errs = append(errs, problem.named())
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	provider.Settings = settings
	return provider, nil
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
	provider := &model.Provider{
		Name:        cfg.Provider.Name,
		Description: cmp.Or(cfg.Provider.Description, doc.Title),
		API:         connection(doc, &cfg.Provider),
	}
	shared := session{doc: doc, provider: provider.API}
	var problems []Problem
	provider.Resources = buildAll(shared, KindResource, cfg.Resources, (*block).resource, &problems)
	provider.DataSources = buildAll(shared, KindDataSource, cfg.DataSources, (*block).dataSource, &problems)
	provider.Ephemerals = buildAll(shared, KindEphemeral, cfg.Ephemerals, (*block).ephemeral, &problems)
	return provider, problems
}

// Resource models one managed resource. It is safe for concurrent use.
func Resource(doc *spec.Document, cfg *config.Resource) (*model.Resource, error) {
	return buildOne(doc, cfg, (*block).resource)
}

// DataSource models one data source. It is safe for concurrent use.
func DataSource(doc *spec.Document, cfg *config.DataSource) (*model.DataSource, error) {
	return buildOne(doc, cfg, (*block).dataSource)
}

func buildOne[C, M any](doc *spec.Document, cfg *C, build func(*block, *C) *M) (*M, error) {
	b := &block{session: session{doc: doc, provider: connection(doc, &config.Provider{})}}
	built := build(b, cfg)
	if b.err != nil {
		return nil, b.err
	}
	if err := errors.Join(b.unmatched...); err != nil {
		return nil, err
	}
	return built, nil
}

// buildAll builds blocks in parallel, and returns them in the order of their names.
func buildAll[C, M any](shared session, kind string, configs map[string]*C, build func(*block, *C) *M, problems *[]Problem) []*M {
	names := slices.Sorted(maps.Keys(configs))
	built, found := make([]*M, len(names)), make([][]Problem, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		group.Go(func() error {
			b := &block{session: shared}
			if built[i] = build(b, configs[name]); b.err != nil {
				built[i], found[i] = nil, []Problem{{Kind: kind, Name: name, LeftOut: true, Err: b.err}}
				return nil
			}
			for _, err := range b.unmatched {
				found[i] = append(found[i], Problem{Kind: kind, Name: name, Err: err})
			}
			return nil
		})
	}
	_ = group.Wait() // failures are problems, and stop nothing
	*problems = append(*problems, slices.Concat(found...)...)
	return slices.DeleteFunc(built, func(m *M) bool { return m == nil })
}
