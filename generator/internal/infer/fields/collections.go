package fields

import (
	"net/http"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Collections names, in the singular, the kinds of object that an API can make.
type Collections struct {
	// all has every one, and below those that are under the URL of the resource's object.
	all, below convention.Words
}

// CollectionsOf finds the collections in a spec's calls. objectPath is the path that reads the resource's object.
func CollectionsOf(calls []spec.Call, objectPath string) Collections {
	var c Collections
	for _, call := range calls {
		path := call.Path
		if call.Method == http.MethodPut && strings.HasSuffix(path, "}") {
			path = path[:max(strings.LastIndexByte(path, '/'), 0)]
		} else if call.Method != http.MethodPost {
			continue
		}
		last := strings.LastIndexByte(path, '/')
		name := naming.Singular(naming.Snake(path[last+1:]))
		if c.all = append(c.all, name); last > 0 && path[:last] == objectPath {
			c.below = append(c.below, name)
		}
	}
	return c
}

// Has reports whether a name ends in that of a collection, as allowed_network does with POST /networks.
func (c Collections) Has(name string) bool { return c.all.Ends(name) }

// HasBelow reports whether the object has a collection of that name, as with POST /racks/{id}/blades.
func (c Collections) HasBelow(name string) bool { return c.below.Has(name) }
