package checks

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/example"
)

// findNames sorts an example's values into the object's own names, which get the run's
// mark, and those that stand for other objects, which are used as they are.
func (r *Fixture) findNames(all []*Fixture) {
	e := &r.example
	if !r.isData() && !r.IsSingleton {
		e.names = r.ownNames(all)
	}
	for _, path := range slices.Sorted(maps.Keys(e.set)) {
		a := r.Root.Find(path)
		switch isAddress := slices.Contains(slices.Concat(r.inputsBehind(r.API.Address()...), r.lookedUpBy()), path); {
		case slices.Contains(e.names, path):
		case e.set[path].IsUnknown() || isAddress:
			e.fixed = append(e.fixed, path)
		case !r.isReference(a, path, all):
		case a.Element != nil:
			e.fixed = append(e.fixed, path+"."+model.ElementName)
		default:
			e.fixed = append(e.fixed, path)
		}
	}
}

// ownNames returns the last part of the identity, and the inputs that an API is likely
// to keep unique. A login or a key is taken for one only if nothing else names the
// object, since a connection's login is that of another system.
func (r *Fixture) ownNames(all []*Fixture) (names []string) {
	if r.isLink(all) {
		return nil
	}
	canMark := func(path string) bool {
		v := r.example.set[path]
		return !v.IsNull() && !r.isGiven(path) && !r.isFromNewObject(path) && !slices.Contains(r.parentInputs(), path) && sample.CanMark(r.Root.Find(path), v)
	}
	if own := r.API.Identity[len(r.API.Identity)-1]; canMark(own) {
		names = append(names, own)
	}
	for _, words := range []convention.Words{convention.OwnNames, convention.OtherOwnNames} {
		for _, a := range r.Root.Attributes {
			kind, word, _ := strings.Cut(a.Name, "_")
			isName := words.Has(a.Name) || words.Has(word) && slices.Contains(strings.Split(r.Name, "_"), kind)
			if isName && !a.Sensitive && !a.WriteOnly && !slices.Contains(r.API.Address(), a.Name) && canMark(a.Name) {
				names = append(names, a.Name)
			}
		}
		if len(names) > 0 {
			break
		}
	}
	return names
}

// isLink reports whether the resource joins objects that exist, as a group's member
// does. The last part of its identity is then the name of one of those.
func (r *Fixture) isLink(all []*Fixture) bool {
	identity, read := r.API.Identity, r.API.Read
	if read.ListsIDs || read.OneField {
		return true
	}
	last := convention.ReferredNoun(identity[len(identity)-1])
	return len(identity) > 1 && (read.NoContent || slices.ContainsFunc(all, func(other *Fixture) bool { return other.Name == last && other.Name != r.Name }))
}

// isFromNewObject reports whether the example takes a value from objects that the run
// makes, and from no object that exists.
func (r *Fixture) isFromNewObject(path string) bool {
	if !r.example.set[path].IsUnknown() {
		return false
	}
	argument, _, _ := strings.Cut(path, ".")
	sources := r.example.block.NeededBy(argument)
	return len(sources) > 0 && !slices.ContainsFunc(sources, func(b *example.Block) bool {
		return b.IsData || r.Parents[b.Address].IsSingleton || r.Parents[b.Address].MayExist()
	})
}

// MayExist reports whether the example gives the whole of the object's identity, and no
// part of it is unique to the run: an IP address, or a link between two existing objects.
func (r *Fixture) MayExist() bool {
	return len(r.API.Identity) > 0 && !r.IsSingleton && !slices.ContainsFunc(r.inputsBehind(r.API.Identity...), func(path string) bool {
		isShared := r.Root.Find(path).Traits.FromProvider
		return !isShared && (!r.isInExample(path) || r.isGiven(path)) || slices.Contains(r.example.names, path) || r.isFromNewObject(path)
	}) && r.example.block != nil
}
