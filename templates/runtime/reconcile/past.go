package reconcile

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// past is a part of the prior state. Inside a plain collection or a JSON
// string, marks are those of the whole attribute.
type past struct {
	value value.Value
	marks *Marks
}

func (p past) attribute(node *shape.Node) past {
	return past{p.value.Field(node.Name), p.marks.attribute(node)}
}

func (p past) entry(collection *shape.Node, key string) past {
	if !collection.IsNested() {
		return past{p.value.Field(key), p.marks}
	}
	if !p.value.Has(key) {
		return past{}
	}
	return past{p.value.Field(key), p.marks.entry(key)}
}

func (p past) item(collection *shape.Node, i int) past {
	switch {
	case i < 0 || i >= p.value.Len():
		return past{}
	case !collection.IsNested():
		return past{p.value.Item(i), p.marks}
	}
	return past{p.value.Item(i), p.marks.item(i)}
}
