package adopt

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/discover"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// draft is the entry of a resource, or of a data source, which has no create.
// Its methods change no map or operation in place, so an earlier copy stays as it was.
type draft struct {
	config.Resource
	// items is a data source's.
	items string
	// renamed is applied by entry. Until then, operations name attributes as discovery did.
	renamed renaming
	// bound has the attribute that filled each path parameter before any was renamed.
	bound map[string]string
}

// inferred is what inference makes of a draft.
type inferred struct {
	root *model.Attribute
	// parameters are the attributes that fill any path. parents are those in the
	// path that creates the object, or in which a data source looks for it.
	parameters, parents []string
	identity            []string
	// addresses has the attributes in the path of each operation, in order.
	addresses    []string
	ignoresUnset bool
}

// ownPart returns the attribute that tells the object from others with the same parents, or "".
func (i *inferred) ownPart() string {
	if len(i.identity) == 0 {
		return ""
	}
	return i.identity[len(i.identity)-1]
}

func (d *draft) isDataSource() bool { return d.Create == nil }

func (d *draft) dataSource() *config.DataSource {
	e := d.entry()
	return &config.DataSource{Block: e.Block, Read: e.Read, List: e.List, Items: d.items, ID: e.ID}
}

func (d *draft) infer(doc *spec.Document) (*inferred, error) {
	if d.isDataSource() {
		return d.inferDataSource(doc)
	}
	entry := d.entry()
	resource, err := discover.TryResource(doc, entry)
	if err != nil {
		return nil, err
	}
	r := resource.API
	d.bind(d.Read, r.Read)
	d.bind(d.Create, r.Create)
	parents := api.Placeholders(r.Create.Call)
	return &inferred{
		root: resource.Root, parameters: slices.Concat(parents, r.Identity), parents: parents, identity: r.Identity,
		addresses: api.Placeholders(r.Create.Call + r.Read.Call + r.Update.Call + r.Delete.Call), ignoresUnset: r.IgnoreUnset,
	}, nil
}

func (d *draft) inferDataSource(doc *spec.Document) (*inferred, error) {
	entry := d.dataSource()
	source, err := discover.TryDataSource(doc, entry)
	if err != nil {
		return nil, err
	}
	if d.renamed == nil {
		d.Attributes = entry.Attributes // Unlike a resource, it has not been through discovery, which settles clashing names.
	}
	d.bind(d.Read, source.API.Read)
	read, list := api.Placeholders(source.API.Read.Call), api.Placeholders(source.API.List.Call)
	found := &inferred{root: source.Root, parameters: slices.Concat(read, list), parents: list, identity: read, addresses: slices.Concat(read, list)}
	if d.List == nil {
		found.parents = read
	}
	return found, nil
}

// bind remembers the attribute that first filled each parameter of an operation's path.
func (d *draft) bind(written *config.Operation, inferred api.Operation) {
	if written == nil || d.renamed != nil {
		return
	}
	parameters, attributes := api.Placeholders(string(written.Call)), api.Placeholders(inferred.Call)
	bound := map[string]string{}
	for i := range min(len(parameters), len(attributes)) {
		bound[parameters[i]] = attributes[i]
	}
	maps.Copy(bound, d.bound)
	d.bound = bound
}

// leaveOut replaces the entries at and below a key with mode: ignore.
func (d *draft) leaveOut(key string) {
	d.Attributes = maps.Clone(d.Attributes)
	maps.DeleteFunc(d.Attributes, func(other string, _ *config.Attribute) bool { return isAtOrBelow(other, key) })
	d.Override(key, func(a *config.Attribute) { a.Mode = config.ModeIgnore })
}

func isAtOrBelow(path, ancestor string) bool { return strings.HasPrefix(path+".", ancestor+".") }

// keyOf returns the key of an attribute's entry, in the object that has the key parent. Discovery may have renamed it.
func (d *draft) keyOf(parent, name string) string {
	for _, key := range slices.Sorted(maps.Keys(d.Attributes)) {
		if i := strings.LastIndexByte(key, '.'); d.Attributes[key].Name == name && key[:max(i, 0)] == parent {
			return key
		}
	}
	return join(parent, name)
}

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}
