package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
)

// phrase is what the path of an action says: attach and network for attach_to_network. Either may be "".
type phrase struct{ verb, noun string }

// verbFirst reads words such as attach, to, network.
func verbFirst(words []string) phrase {
	if len(words) == 0 {
		return phrase{}
	}
	return phrase{words[0], nounOf(words[1:])}
}

// verbLast reads words such as route, add. There must be at least one.
func verbLast(words []string) phrase {
	last := len(words) - 1
	return phrase{words[last], nounOf(words[:last])}
}

func nounOf(words []string) string {
	return naming.Singular(strings.Join(slices.DeleteFunc(slices.Clone(words), convention.Prepositions.Has), "_"))
}

// byVerb holds the calls about one thing.
type byVerb map[string]config.Call

// first returns the call for the first of the verbs that has one, or "".
func (calls byVerb) first(verbs convention.Words) (call config.Call) {
	for _, verb := range verbs {
		call = cmp.Or(call, calls[verb])
	}
	return call
}

// mayDeleteParent reports whether a call that seems to undo another could as well delete the object that it is
// made on. POST /disks/{id}/remove does that, unless it takes a field of the other call to say what to remove.
func (x *index) mayDeleteParent(says phrase, undo, add config.Call) bool {
	if says.noun != "" || !convention.DeleteSegments.Has(says.verb) {
		return false
	}
	added, _ := x.elementIn(add)
	removed, _ := x.elementIn(undo)
	return !slices.ContainsFunc(required(removed), func(wire string) bool { return added.Property(wire) != nil })
}
