package discover

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
)

// maxDistant is the most POSTs with one noun that are searched. Each would be compared with each item of that noun.
const maxDistant = 200

// findDistantCreates gives an item whose collection has no create the unused POSTs
// that have its noun and make what it reads: POST /orgs/{org}/teams for
// GET /teams/{id}.
func (x *index) findDistantCreates(candidates []*candidate) {
	used := map[config.Call]bool{}
	for _, c := range candidates {
		for _, create := range c.creates {
			used[create] = used[create] || c.match == ""
		}
	}
	byNoun := map[string][]route{}
	for _, r := range x.routes {
		if create := x.call(r, post); create != "" && !used[create] && !r.isItem() {
			byNoun[createdNoun(r)] = append(byNoun[createdNoun(r)], r)
		}
	}
	for _, c := range candidates {
		if len(c.creates) > 0 || !c.route.isItem() || c.read == "" && c.list == "" {
			continue
		}
		collection := x.collection(c.route)
		order := cmp.Or(x.verb(collection, convention.AcquireSegments, post), x.verb(collection.parent(), convention.CreateSegments, post))
		if order != "" && !used[order] && x.returns(order, x.objectOf(c)) {
			c.creates = []config.Call{order}
			continue
		}
		collections := byNoun[noun(c.route)]
		if c.read == "" || len(collections) == 0 || len(collections) > maxDistant {
			continue
		}
		c.creates = x.createsOf(x.nearestFirst(collections, c.route), x.objectOf(c))
		if len(c.creates) > 0 {
			c.list = cmp.Or(x.call(parseRoute(c.creates[0].Path()), get), c.list)
		}
	}
}

// createdNoun returns what a POST on a route would make: an image for /images and for /create_image.
func createdNoun(r route) string {
	if verb, rest, ok := strings.Cut(noun(r), "_"); ok && convention.CreateSegments.Has(verb) {
		return rest
	}
	return noun(r)
}

// createsOf returns the collections' POSTs that return the object or, if none
// does, those that take only fields of it.
func (x *index) createsOf(collections []route, object *normal.Schema) []config.Call {
	var returning, taking []config.Call
	for _, r := range collections {
		create := x.call(r, post)
		switch reply, _ := x.returned(create, object); {
		case !x.mayCreate(create):
		case allIn(reply, object) && allIn(object, reply):
			returning = append(returning, create)
		case allIn(x.taken(create), object):
			taking = append(taking, create)
		}
	}
	if returning == nil {
		return taking
	}
	return returning
}

// nearestFirst prefers collections that supply all of an item's parameters but
// the last, and puts deprecated ones last.
func (x *index) nearestFirst(collections []route, item route) []route {
	distance := func(r route) int {
		if x.operation(x.call(r, post)).Deprecated {
			return math.MaxInt
		}
		extra := r.parameterCount() - (item.parameterCount() - 1)
		return max(extra, -2*extra)
	}
	return slices.SortedStableFunc(slices.Values(collections), func(a, b route) int {
		return cmp.Or(distance(a)-distance(b), len(a.segments)-len(b.segments))
	})
}

// deleteByBody finds a call such as POST /things/delete, and its field for the id.
func (x *index) deleteByBody(item, collection route) (config.Call, string) {
	call := x.verb(collection, convention.DeleteSegments, post, remove)
	last := naming.Snake(lastParameter(string(x.call(item, get))))
	fields := slices.Sorted(maps.Keys(properties(requestOf(x.operation(call)))))
	for _, want := range convention.DeletedIDs(last, noun(item)) {
		for _, field := range fields {
			if naming.Singular(naming.Snake(field)) == want {
				return call, field
			}
		}
	}
	return "", ""
}
