package discover

import (
	"errors"
	"maps"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
)

// trial is a configuration entry with what inference made of it.
type trial struct {
	entry config.Resource
	model *model.Resource
	err   error
}

func (x *index) try(entry config.Resource) trial {
	resource, err := withoutClashes(&entry.Block, func() (*model.Resource, error) { return infer.Resource(x.doc, &entry) })
	return trial{entry, resource, err}
}

func (x *index) tryDataSource(entry *config.DataSource) (*model.DataSource, error) {
	return withoutClashes(&entry.Block, func() (*model.DataSource, error) { return infer.DataSource(x.doc, entry) })
}

// withoutClashes builds a block, renaming each property whose Terraform name another has.
func withoutClashes[M any](block *config.Block, build func() (*M, error)) (*M, error) {
	for {
		built, err := build()
		clash, ok := errors.AsType[*infer.NameClash](err)
		if !ok || block.Attributes[clash.Path] != nil {
			return built, err
		}
		override(block, clash.Path, func(a *config.Attribute) {
			a.Name, a.Notes = clash.Name, []string{"Renamed, since " + reason(err)}
		})
	}
}

// override changes an attribute's entry, and leaves earlier copies of the block as they were.
func override(block *config.Block, path string, change func(*config.Attribute)) {
	var changed config.Attribute
	if earlier := block.Attributes[path]; earlier != nil {
		changed = *earlier
	}
	change(&changed)
	all := map[string]*config.Attribute{}
	maps.Copy(all, block.Attributes)
	all[path] = &changed
	block.Attributes = all
}
