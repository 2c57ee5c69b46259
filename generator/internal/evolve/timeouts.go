package evolve

import "github.com/providergen/providergen/templates/runtime/value"

const (
	// timeoutsName is the attribute that the runtime adds to every resource. A snapshot leaves it out.
	timeoutsName = "timeouts"
	// timeoutsBlockKey is the stored key of api.Resource.TimeoutsBlock.
	timeoutsBlockKey = "timeouts_block"
)

// addTimeouts adds to two trees of a resource what their locks leave out. Otherwise a hand-written
// resource's timeouts would be reported as removed, and a change of their syntax not at all.
func addTimeouts(trees pair, before, after *Block) {
	if !before.Adopted && before.Attributes[timeoutsName] == nil {
		trees.before.children = append(trees.before.children, before.timeouts())
	}
	if trees.before.child(timeoutsName) != nil {
		trees.after.children = append(trees.after.children, after.timeouts())
	}
}

func (b *Block) timeouts() *node {
	isBlock := b.API.Field(timeoutsBlockKey).Equal(value.Bool(true))
	object := &node{Attribute: &Attribute{Type: typeObject, Mode: optional, Block: isBlock, Local: true}, name: timeoutsName, path: timeoutsName, input: true}
	for _, name := range []string{"create", "default", "delete", "read", "update"} {
		if name != "default" || isBlock {
			object.children = append(object.children,
				&node{Attribute: &Attribute{Type: typeString, Mode: optional, Local: true}, name: name, path: join(timeoutsName, name), input: true})
		}
	}
	return object
}
