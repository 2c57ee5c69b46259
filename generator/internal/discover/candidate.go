package discover

import (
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
	// entity is the spec's own name for the resource, and notes are comments for its entry.
	entity string
	notes  []string

	// incomplete says which operation is missing for a resource, or is nil.
	incomplete error
}

// candidates returns all that looks like a resource, sorted by route. Only
// those that have all their operations get names.
func (x *index) candidates() []*candidate {
	var found []*candidate
	for _, r := range x.routes {
		var c *candidate
		if r.isItem() {
			c = x.item(r)
		} else {
			c = x.fixedObject(r)
		}
		if c != nil {
			c.route, c.call = r, x.call(r, get, remove, put, patch, post)
			found = append(found, c)
		}
	}
	x.findDistantCreates(found)
	found = x.withEntities(found)
	found = slices.DeleteFunc(found, func(c *candidate) bool { return !c.worthReporting() })
	var whole []*candidate
	for _, c := range found {
		if c.incomplete = c.checkOperations(); c.incomplete == nil {
			whole = append(whole, c)
		}
	}
	assignNames(whole)
	x.nameAfterEntities(whole)
	return found
}

// isAt reports whether a call is made on the path that addresses the object.
func (c *candidate) isAt(call config.Call) bool {
	return parseRoute(call.Path()).String() == c.route.String()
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
	case c.delete == "" && !c.singleton:
		return errors.New("no operation deletes it")
	}
	return nil
}
