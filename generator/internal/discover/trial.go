package discover

import (
	"errors"
	"fmt"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// trial is a configuration entry with what inference made of it.
type trial struct {
	entry config.Resource
	model *model.Resource
	err   error
}

// count returns the number of top-level attributes that pass a test.
func (t trial) count(test func(*model.Attribute) bool) int {
	n := 0
	for _, a := range t.model.Root.Attributes {
		if test(a) {
			n++
		}
	}
	return n
}

// readReturnsID reports whether read returns the id by which it was called.
func (t trial) readReturnsID() bool {
	id := t.model.Root.Find(lastParameter(t.model.API.Read.Call))
	return id != nil && id.Mode == model.Computed && id.Traits.Returned == api.Always
}

func (x *index) try(entry config.Resource) trial {
	resource, err := TryResource(x.doc, &entry)
	return trial{entry, resource, err}
}

// TryResource models an entry as a new provider would have it. It gives the entry
// every opt-in, and a name for each property that would have another's.
func TryResource(doc *spec.Document, entry *config.Resource) (*model.Resource, error) {
	entry.OptIn = config.AllOptIns
	return withoutClashes(&entry.Block, func() (*model.Resource, error) { return infer.Resource(doc, entry) })
}

// TryDataSource is TryResource for a data source.
func TryDataSource(doc *spec.Document, entry *config.DataSource) (*model.DataSource, error) {
	entry.OptIn = config.AllOptIns
	return withoutClashes(&entry.Block, func() (*model.DataSource, error) { return infer.DataSource(doc, entry) })
}

// maxRenames bounds withoutClashes, which builds the block again after each.
const maxRenames = 50

// withoutClashes builds a block, renaming each property whose Terraform name another has.
func withoutClashes[M any](block *config.Block, build func() (*M, error)) (*M, error) {
	for renamed := 0; ; renamed++ {
		built, err := recovering(build)
		clash, ok := errors.AsType[*infer.NameClash](err)
		if !ok || block.Attributes[clash.Path] != nil {
			return built, err
		}
		if renamed == maxRenames {
			return nil, fmt.Errorf("more than the limit of %d properties would have the name of another", maxRenames)
		}
		block.Override(clash.Path, func(a *config.Attribute) {
			a.Name, a.Notes = clash.Name, []string{"Renamed, since " + Reason(err)}
		})
	}
}

// recovering turns a panic into an error, so that a bug which one resource brings
// out does not stop init from proposing the others.
func recovering[M any](build func() (*M, error)) (built *M, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in providergen, which is worth reporting with this spec: %v", cause)
		}
	}()
	return build()
}
