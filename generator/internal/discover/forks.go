package discover

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// forks finds the collections below an item that hold copies of it, such as
// /repos/{owner}/{repo}/forks. A copy is read and deleted as any other item is.
func (x *index) forks(items []*candidate) []*candidate {
	var found []*candidate
	for _, item := range items {
		if !item.route.isItem() || item.read == "" || item.delete == "" {
			continue
		}
		for _, verb := range convention.SourceVerbs {
			r := item.route.child(naming.Plural(verb))
			if create := x.call(r, post); create != "" && !x.hasItems(r) && x.returns(create, x.objectOf(item)) {
				if c := x.fork(item, r, create); c != nil {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

// fork addresses a copy by inputs of its create, or returns nil if those do not give its whole
// address. It is read before it is made, since an API may answer with the source itself
// when the copy would have the same address, and destroy would then delete the source.
func (x *index) fork(item *candidate, r route, create config.Call) *candidate {
	body, identity := x.taken(create), map[string]string{}
	all := api.Placeholders(string(item.read))
	own := all[x.collection(item.route).parameterCount():]
	for i, name := range own {
		field := firstProperty(body, slices.Concat([]string{name}, convention.Names)...)
		if i < len(own)-1 {
			field = firstProperty(body, slices.Concat([]string{name}, convention.Owners)...)
		}
		if field == "" {
			return nil
		}
		identity[name] = naming.TopLevel(field)
	}
	for _, name := range api.Placeholders(string(create))[len(all)-len(own):] {
		create = config.Call(strings.Replace(string(create), "{"+name+"}", "{source_"+naming.Snake(name)+"}", 1))
	}
	c := &candidate{route: item.route, call: item.call, copies: &r, creates: []config.Call{create}, read: item.read, updates: item.updates, delete: item.delete}
	return c.adjusted(func(entry *config.Resource) {
		// A copy starts with its source's settings, which an update must not clear.
		entry.Identity, entry.Unset, entry.Create.Upsert = identity, config.UnsetIgnore, new(true)
	})
}
