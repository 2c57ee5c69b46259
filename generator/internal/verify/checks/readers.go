package checks

import (
	"path"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Reader is one way in which a data source can find a resource's objects.
type Reader struct {
	*model.DataSource
	// Operation is the data source's read or its list.
	Operation api.Operation
	IsList    bool
	// Parameters holds the resource's attribute for each placeholder in the operation's URL.
	Parameters []string
}

// assignReaders gives each data source to one of the chosen resources whose objects it
// reads. A data source that is named after a resource is for that one alone.
func assignReaders(sources []*model.DataSource, all, chosen []*Fixture) {
	for _, d := range sources {
		candidates := chosen
		if i := slices.IndexFunc(all, func(r *Fixture) bool { return r.Name == d.Name }); i >= 0 && len(all[i].readersIn(d)) > 0 {
			candidates = all[i : i+1]
		}
		for _, r := range candidates {
			if readers := r.readersIn(d); len(readers) > 0 && r.Skip == "" {
				r.Readers = append(r.Readers, readers...)
				break
			}
		}
	}
}

func (r *Fixture) readersIn(d *model.DataSource) (readers []Reader) {
	read, list := r.API.Read, d.API.List
	// A resource that is a part of what it reads, such as a subnet of its network, is not what the data source gives.
	isWhole := len(read.Match) == 0 && !read.OneField && !r.API.IsOnlyElements() && (read.Unwrap == d.API.Read.Unwrap || d.Name == r.Name)
	if isWhole && read.Exists() && d.API.Read.Exists() && unnamedPath(read) == unnamedPath(d.API.Read) {
		readers = append(readers, Reader{d, d.API.Read, false, api.Placeholders(read.Call)})
	}
	if !list.Exists() || r.IsSingleton || d.API.Read.Exists() && len(readers) == 0 {
		return readers
	}
	collection := api.Operation{Call: path.Dir(strings.TrimSuffix(read.Call, "/"))}
	if len(read.Match) > 0 || !strings.Contains(path.Base(read.Call), "{") {
		collection = read
	}
	for _, op := range []api.Operation{r.API.List, collection} {
		if op.Exists() && unnamedPath(op) == unnamedPath(list) && (op.Call != read.Call || read.Unwrap == list.Unwrap) {
			return append(readers, Reader{d, list, true, api.Placeholders(op.Call)})
		}
	}
	return readers
}
