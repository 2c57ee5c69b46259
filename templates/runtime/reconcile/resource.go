package reconcile

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resource is what reconciling needs to know about a resource type.
type Resource struct {
	Shape *shape.Node
	API   api.Resource
}

func (r Resource) root() *trail { return &trail{node: r.Shape} }

// Stored is what Terraform keeps for one object. State is null before create.
type Stored struct {
	State  value.Value
	Record Record
}

// IsAddress reports whether URLs should hold the server's spelling of an
// attribute. That is so for the object's own name, unless the server has made a
// whole path of it; parents keep the name under which they were found.
func (r Resource) IsAddress(path string, wrote, echo value.Value) bool {
	identity := r.API.Identity
	return len(identity) > 0 && path == identity[len(identity)-1] && echo.IsScalar() && len(r.Shape.Find(path).Ref) == 0 &&
		strings.Count(echo.Text(), "/") <= strings.Count(wrote.Text(), "/")
}

// Address returns the state with its identity as the server spells it, which is
// what URLs need: an object written as "My Team" may live at /teams/my-team.
func (r Resource) Address(stored Stored) value.Value {
	state, known := stored.State, newLedger(stored.Record.Salt, stored.Record.Facts)
	for _, path := range r.API.Identity {
		at := r.root()
		for _, name := range value.SplitPath(path) {
			at = at.field(name)
		}
		if fact, ok := known.echoOf(at, state.At(path)); ok && fact.Address != "" {
			state = state.With(path, at.node.Convert(value.String(fact.Address)))
		}
	}
	return state
}
