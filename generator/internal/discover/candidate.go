package discover

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
)

const (
	get    = http.MethodGet
	post   = http.MethodPost
	put    = http.MethodPut
	patch  = http.MethodPatch
	remove = http.MethodDelete
)

// candidate is a set of operations that look like one resource.
type candidate struct {
	name string
	// route addresses one object, and call is an operation on it.
	route route
	call  config.Call

	// creates and updates are alternatives, the preferred one first.
	creates, updates []config.Call
	// read is empty when only list returns the object.
	read, list, delete config.Call
	// deleteField is the field of delete's body that takes the id, if its path does not.
	deleteField string
	// queryID is the query parameter that takes the id, if no path does.
	queryID   string
	singleton bool
	// existsAnyway means that create only updates an item, and needsNoInputs that create alone has an effect.
	existsAnyway, needsNoInputs bool
	// needsDelete means that the API can delete the object, so a resource that only forgot it would mislead.
	needsDelete bool
	// isTuned means that the update is below the item, whose own POST only creates it.
	isTuned bool
	// isDefault marks the singleton at the path of a collection of its kind.
	isDefault bool
	// copies is the collection in which create makes a copy of another item, or nil.
	copies *route
	// match is the field that finds the object in list, if no parameter stands for one.
	match string
	// adjust and unwraps hold overrides for the entry.
	adjust  []adjustment
	unwraps map[config.Call]string
	// offered says why the entry is only a comment.
	offered string
	// prefix goes before the name of a duplicate, if the better candidate has the same name.
	prefix string
	// entity is the spec's own name for the resource, and notes are comments for its entry.
	entity string
	notes  []string

	// draft is the entry, if that needs more than the calls: a membership, an element, a whole set or an RPC object.
	draft *config.Resource
	// unusedUpdate says why the draft lacks an update that the API has, or is nil.
	unusedUpdate error

	// incomplete says which operation is missing for a resource, or is nil.
	incomplete error
	// isLeftover means that no rule made anything of the route.
	isLeftover bool
}

// adjustment writes an override into an entry that has its create and its read.
type adjustment func(*config.Resource)

// adjusted returns a copy of the candidate with more overrides.
func (c *candidate) adjusted(more ...adjustment) *candidate {
	changed := *c
	changed.adjust = slices.Concat(c.adjust, more)
	return &changed
}

// namedAt returns the route that says what the object is.
func (c *candidate) namedAt() route { return *cmp.Or(c.copies, &c.route) }

// candidates returns all that looks like a resource, sorted by route. Only
// those that have all their operations get names.
func (x *index) candidates() []*candidate {
	var found []*candidate
	for _, r := range x.routes {
		var c *candidate
		if r.isItem() {
			c = x.item(r)
		} else if c = x.feature(r); c == nil {
			c = cmp.Or(x.wholeSet(r), x.elementOfList(r), x.fixedObject(r))
		}
		if c != nil {
			c.route, c.call = r, x.call(r, get, remove, put, patch, post)
			found = append(found, c)
		}
	}
	x.findDistantCreates(found)
	found = x.withEntities(x.withDrafted(found))
	found = withoutSecondReadings(append(found, x.forks(found)...))
	for _, c := range found {
		x.adoptExisting(c)
		x.preferCarryingCreates(c)
	}
	found = slices.DeleteFunc(found, func(c *candidate) bool { return !c.worthReporting() })
	var whole []*candidate
	for _, c := range found {
		if c.incomplete = c.checkOperations(); c.incomplete == nil {
			whole = append(whole, c)
		}
	}
	x.markDuplicates(whole)
	x.assignNames(whole)
	x.nameAfterEntities(whole)
	return append(found, x.leftovers(found)...)
}

func (c *candidate) isWholeSet() bool { return c.draft != nil && c.draft.Read.Into != "" }

// isAt reports whether a call is made on the path that addresses the object.
func (c *candidate) isAt(call config.Call) bool {
	r := parseRoute(call.Path())
	return slices.Equal(r.segments, c.route.segments) && r.tag == c.route.tag
}

// worthReporting is false for what can only be read, or only deleted.
func (c *candidate) worthReporting() bool {
	return len(c.creates)+len(c.updates) > 0 || c.read != "" && c.delete != ""
}

func (c *candidate) checkOperations() error {
	switch {
	case len(c.creates) == 0:
		return errors.New("no operation creates it")
	case c.read == "" && c.list == "":
		return errors.New("no operation reads it")
	case c.delete == "" && c.needsDelete:
		return errors.New("no operation deletes it alone")
	}
	return nil
}
