package evolve

import (
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// timeoutsBlockKey is the stored key of api.Resource.TimeoutsBlock.
const timeoutsBlockKey = "timeouts_block"

// addTimeouts adds to two trees of a resource what their locks leave out. Otherwise a hand-written
// resource's timeouts would be reported as removed, and a change of their syntax not at all.
func addTimeouts(trees pair, before, after *Block) {
	if !before.Adopted && before.Attributes[model.TimeoutsName] == nil {
		trees.before.children = append(trees.before.children, before.timeouts())
	}
	if trees.before.child(model.TimeoutsName) != nil {
		trees.after.children = append(trees.after.children, after.timeouts())
	}
}

func (b *Block) timeouts() *node {
	timeouts := model.Timeouts(b.API.Field(timeoutsBlockKey).Equal(value.Bool(true)))
	timeouts.Walk(func(_ string, a *model.Attribute) { a.Traits.Local = true })
	return blockOf(&model.Attribute{Attributes: []*model.Attribute{timeouts}}, value.Null).tree().child(model.TimeoutsName)
}
