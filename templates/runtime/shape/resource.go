package shape

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource is a resource type: its attributes and its operations.
type Resource struct {
	Shape *Node
	API   api.Resource
}

// Root returns the place of the whole resource.
func (r Resource) Root() *Place { return &Place{Node: r.Shape} }

// IsAddressedByEcho reports whether URLs must hold the server's spelling of an
// attribute, and not the written one. A team that was written as "My Team" may
// live at /teams/my-team.
//
// That holds only for the object's own name, the last part of its identity. A
// parent keeps the name under which it was found. And an echo with more slashes,
// such as projects/p/topics/t for t, is a whole path that would not fit in the URL.
func (r Resource) IsAddressedByEcho(path string, written, echo value.Value) bool {
	identity := r.API.Identity
	isOwnName := len(identity) > 0 && path == identity[len(identity)-1]
	// A reference's echo is another name for the object that it refers to, and no spelling of this one's.
	return isOwnName && echo.IsScalar() && len(r.Shape.Find(path).Ref) == 0 &&
		strings.Count(echo.Text(), "/") <= strings.Count(written.Text(), "/")
}
