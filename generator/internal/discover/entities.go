package discover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
)

// entity is a resource whose operations the spec marks. It outranks what the shapes of the paths suggest.
type entity struct {
	// calls holds the first operation in each role.
	calls map[string]config.Call
	notes []string
}

func (x *index) entities() map[string]*entity {
	found := map[string]*entity{}
	for _, call := range x.doc.Calls() {
		for _, marked := range convention.EntityOperations(x.doc.Extension(call, convention.EntityOperationMark)) {
			e := cmp.Or(found[marked.Entity], &entity{calls: map[string]config.Call{}})
			found[marked.Entity] = e
			if marked.IsLater || e.calls[marked.Role] != "" {
				e.notes = append(e.notes, "The spec gives it one more operation to "+marked.Role+" it, which is not called: "+call.String())
			} else {
				e.calls[marked.Role] = config.Call(call.String())
			}
		}
	}
	return found
}

// withEntities returns the candidates with one for each entity that can be created. That takes
// the place of a candidate with the same read or delete, from which it gets the operations that it lacks.
func (x *index) withEntities(guessed []*candidate) []*candidate {
	entities, all := x.entities(), slices.Clone(guessed)
	for _, name := range slices.Sorted(maps.Keys(entities)) {
		calls := entities[name].calls
		create, read, update, deletion := calls["create"], calls["read"], calls["update"], calls["delete"]
		if create == "" {
			continue
		}
		at := cmp.Or(deletion, read, update, create)
		if path, _, _ := strings.Cut(at.Path(), "#"); read != "" && path == read.Path() {
			at = read // A tag lets a path have a second PATCH, which resets the object.
		}
		c := &candidate{route: parseRoute(at.Path()), call: cmp.Or(read, at), singleton: create == update && !parseRoute(at.Path()).isItem()}
		if i := slices.IndexFunc(guessed, func(g *candidate) bool { return g.isAt(at) }); i >= 0 {
			all, *c = slices.DeleteFunc(all, func(other *candidate) bool { return other == guessed[i] }), *guessed[i]
		}
		if c.draft != nil && (create != x.respell(c.draft.Create.Call) || read != "" && read != x.respell(c.read)) {
			c.draft, c.read = nil, read
		}
		c.entity, c.notes, c.read = name, entities[name].notes, cmp.Or(read, c.read)
		if isList := c.read != "" && c.route.isItem() && !parseRoute(c.read.Path()).isItem(); isList {
			c.list, c.read = c.read, ""
		}
		c.creates = append([]config.Call{create}, slices.DeleteFunc(slices.Clone(c.creates), func(other config.Call) bool { return other == create })...)
		if update != "" {
			c.updates = []config.Call{update}
		}
		if deletion != "" && deletion != c.delete {
			c.delete, c.deleteField = deletion, ""
		}
		all = append(all, c)
	}
	slices.SortStableFunc(all, func(a, b *candidate) int { return cmp.Compare(a.route.String(), b.route.String()) })
	return all
}

// nameAfterEntities gives each candidate its entity's name, if it has one: by the marks on its
// operations, or else by the mark on the schema that it reads, if no other candidate reads that too.
func (x *index) nameAfterEntities(candidates []*candidate) {
	names, uses := map[*candidate]string{}, map[string]int{}
	for _, c := range candidates {
		names[c] = cmp.Or(c.entity, entityOf(x.operation(c.read).Result()))
		uses[names[c]]++
	}
	taken := map[string]bool{}
	isTaken := func(name string) bool { return taken[name] }
	var others []*candidate
	for _, c := range candidates {
		if name := naming.Snake(names[c]); names[c] != "" && (c.entity != "" || uses[names[c]] == 1) && name[0] != '_' {
			c.name = unusedName(name, isTaken)
			taken[c.name] = true
		} else {
			others = append(others, c)
		}
	}
	for _, c := range others {
		c.name = unusedName(c.name, isTaken)
		taken[c.name] = true
	}
}

// entityOf returns the entity that a response is, or that it holds as its only property.
func entityOf(response *spec.Schema) string {
	schemas := flat.Parts(response)
	if fields := properties(response); len(fields) == 1 {
		schemas = append(schemas, flat.Parts(slices.Collect(maps.Values(fields))...)...)
	}
	for _, s := range schemas {
		if s.Entity != "" {
			return s.Entity
		}
	}
	return ""
}
