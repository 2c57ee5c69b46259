package newstate

import (
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// valueAt is a value, as JSON, at a path. With no JSON it stands for any value there.
type valueAt struct{ path, json string }

// wasThereBefore reports whether the server already had the echoed value at this
// place before the write. If so, the value is no sign that the write did anything.
//
// All elements of a list count as one place, so that the earlier read need not be matched too.
func (c *checker) wasThereBefore(at *shape.Place, echo value.Value) bool {
	if c.valuesBefore == nil {
		c.valuesBefore = map[valueAt]bool{}
		c.indexBefore(c.plan.Resource.Root(), c.before)
	}
	path := c.known.Path(at)
	if echo.IsNull() {
		return !c.valuesBefore[valueAt{path: path}]
	}
	return c.valuesBefore[valueAt{path, at.Node.Content(echo).String()}]
}

func (c *checker) indexBefore(at *shape.Place, v value.Value) {
	at, v = at.Content(v)
	if v.IsNull() {
		return
	}
	path := c.known.Path(at)
	c.valuesBefore[valueAt{path: path}], c.valuesBefore[valueAt{path, v.String()}] = true, true
	for i, item := range v.Items() {
		c.indexBefore(at.Item(i), item)
	}
	for name, field := range v.Fields() {
		c.indexBefore(at.Field(name), field)
	}
}
