package evolve

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
)

// likelyRename names the new attribute that a removed one may have become, or
// returns "". It only feeds a hint: a wrong guess must never move state.
func likelyRename(old, before, after *node) string {
	var candidates, related []string
	for _, next := range after.children {
		if before.child(next.name) != nil || next.input != old.input || next.typeText() != old.typeText() {
			continue
		}
		candidates = append(candidates, next.name)
		if hasWords(next.name, old.name) || hasWords(old.name, next.name) || differInOneWord(old.name, next.name) {
			related = append(related, next.name)
		}
	}
	if len(related) == 1 {
		return related[0]
	}
	nearest, _ := fault.Nearest(old.name, candidates)
	return nearest
}

func hasWords(name, words string) bool { return strings.Contains("_"+name+"_", "_"+words+"_") }

// differInOneWord is true for names such as origin_ips and upstream_ips.
func differInOneWord(a, b string) bool {
	first, second := strings.Split(a, "_"), strings.Split(b, "_")
	return len(first) > 1 && len(first) == len(second) && len(missing(first, second)) == 1
}

// keyOf finds, for a list that became a map, the attribute of its elements that
// supplies the keys. That is the one that `key:` names. If the API itself changed from
// an array to a map, it is the only required scalar that the elements lost. With no
// such attribute it returns nil.
func keyOf(oldElement, keyed *node) *node {
	if keyed.Key != "" {
		return oldElement.find(func(child *node) bool { return child.wire() == keyed.Key || child.name == keyed.Key })
	}
	var lost []*node
	successors := matchAttributes(oldElement, keyed.element())
	for _, child := range oldElement.children {
		if child.Mode == required && child.Type.isScalar() && successors[child] == nil {
			lost = append(lost, child)
		}
	}
	if len(lost) != 1 {
		return nil
	}
	return lost[0]
}
