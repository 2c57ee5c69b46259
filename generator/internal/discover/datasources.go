package discover

import (
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// addDataSources gives a resource a data source for one object and, if it has a list, one for all.
func (p *proposer) addDataSources(t trial) {
	entry := t.entry
	if read := t.model.API.Read; !read.Exists() || read.NoContent || read.OneField || read.ListsIDs || len(entry.Read.Match) > 0 && entry.Read.Unwrap != "" {
		return // A membership has nothing to look up, and a parent's data source has its elements.
	}
	var one []*config.DataSource
	if len(entry.Read.Match) > 0 {
		one = append(one, &config.DataSource{List: entry.Read})
	} else {
		if key := lookupKey(t.model); key != "" && entry.List != nil && entry.Read.Body == nil {
			one = append(one, &config.DataSource{Read: entry.Read, List: &config.Operation{Call: entry.List.Call, Match: []string{key}}})
		}
		one = append(one, &config.DataSource{Read: entry.Read})
	}
	p.addDataSource(entry.Name, entry.Read.Call, one...)
	if entry.List != nil {
		p.addDataSource(naming.Plural(entry.Name), entry.List.Call, &config.DataSource{List: entry.List, Items: config.DefaultItems})
	}
}

// addDataSource adds the first of the alternatives that works.
func (p *proposer) addDataSource(name string, call config.Call, alternatives ...*config.DataSource) {
	name = unusedName(name, func(name string) bool { return p.config.DataSources[name] != nil })
	var err error
	for _, source := range alternatives {
		source.Name = name
		if _, err = TryDataSource(p.doc, source); err == nil {
			p.config.DataSources[name] = source
			return
		}
	}
	p.skip("data."+name, call, err)
}

// lookupKey returns the attribute by which people know an object that is addressed by another.
func lookupKey(r *model.Resource) string {
	identity := r.API.Identity
	for _, name := range convention.LookupKeys {
		if a := r.Root.Child(name); a != nil && a.Kind == model.String && isReadBack(a) {
			if len(identity) > 0 && identity[len(identity)-1] == name {
				return ""
			}
			return name
		}
	}
	return ""
}
