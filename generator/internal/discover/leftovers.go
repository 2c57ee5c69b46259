package discover

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
)

// leftovers returns a candidate, with the reason why it is no resource, for each path that
// can be read and written and that no other candidate uses. So none vanishes without a word.
func (x *index) leftovers(candidates []*candidate) []*candidate {
	used := map[config.Call]bool{}
	for _, c := range candidates {
		for _, call := range slices.Concat(c.creates, c.updates, []config.Call{c.call, c.list, c.delete}) {
			used[x.respell(call)] = true
		}
	}
	var left []*candidate
	for _, r := range x.routes {
		read, writes := x.call(r, get), x.each(r, post, put, patch)
		if read == "" && !r.isItem() {
			read = x.call(r.child(parameter), get)
		}
		isUsed := used[read] || slices.ContainsFunc(writes, func(call config.Call) bool { return used[call] })
		isCreate := len(writes) > 0 && x.call(r, remove) != "" && !r.isItem() && !x.hasItems(r)
		if isUsed || len(writes) == 0 || read == "" && !isCreate {
			continue
		}
		c := &candidate{route: r, call: cmp.Or(read, writes[0]), creates: writes, isLeftover: true}
		switch {
		case read == "":
			c.incomplete = errors.New("no operation reads it")
		case x.element(read) != nil:
			c.incomplete = errors.New("it is read as a list, and nothing addresses one element")
		default:
			c.incomplete = errors.New("nothing shows that its write sets what it reads")
		}
		left = append(left, c)
	}
	for _, call := range x.shadowed {
		left = append(left, &candidate{route: parseRoute(call.Path()), call: call,
			incomplete: errors.New("another operation has the same path, but for the names of its parameters")})
	}
	for _, call := range x.tooDeep {
		left = append(left, &candidate{call: call, incomplete: fmt.Errorf("its path has more than the limit of %d segments", maxSegments)})
	}
	return left
}
