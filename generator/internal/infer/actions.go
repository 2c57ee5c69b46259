package infer

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// actionField returns the field of an action's request that takes the attribute
// with a wire name. It is "" when the whole request does.
func actionField(request *normal.Schema, wire string) string {
	names := request.Names()
	if i := slices.IndexFunc(names, func(name string) bool { return naming.Snake(name) == naming.Snake(wire) }); i >= 0 {
		return names[i]
	}
	if required := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !request.Requires(name) }); len(required) == 1 {
		return required[0]
	}
	if len(names) == 1 {
		return names[0]
	}
	return ""
}

// actionInput returns what an action takes for a field that create does not.
func (b *block) actionInput(cfg *config.Operation, wire string, isObject bool) *normal.Schema {
	op, err := b.doc.Operation(string(cfg.Call))
	if err != nil || len(op.Request) == 0 {
		return nil // load reports the error
	}
	request := protocol.Objects(b.reducer.Reduce(op.Request[0].Schema))
	if field := actionField(request, wire); field != "" && (!isObject || request.Property(field).Is(normal.Object)) {
		return request.Property(field)
	}
	if isObject || request.Is(normal.Array) {
		return request
	}
	return nil
}

// actions loads the operations that update single attributes. Attributes that
// name the same one share a call.
func (b *block) actions() []*call {
	var calls []*call
	owners := map[*call][]tree.Action{}
	for _, action := range b.tree.Actions {
		i := slices.IndexFunc(calls, func(c *call) bool { return c.cfg.Call == action.Operation.Call })
		if i < 0 {
			c := b.load(action.Operation)
			if c == nil {
				return nil
			}
			i, calls = len(calls), append(calls, c)
		}
		owners[calls[i]] = append(owners[calls[i]], action)
	}
	for _, c := range calls {
		b.bindLater(c)
		for _, action := range owners[c] {
			action.Attribute.Traits.Action = c.out.Call
			action.Attribute.Explain("updated by "+c.spec.String(), tree.Configured, "")
			b.carry(c, action)
		}
		b.completeBody(c)
	}
	// The order of the file is the order in which they run.
	slices.SortStableFunc(calls, func(x, y *call) int { return cmp.Compare(x.cfg.Line, y.cfg.Line) })
	return calls
}

// carry puts an attribute into its action's request, unless the configuration has.
func (b *block) carry(c *call, action tree.Action) {
	if own := action.Operation.Body; own != nil && action.Operation != c.cfg {
		c.body = c.body.Merge(*own)
	}
	mark := placeholder(action.Path)
	sent := fmt.Sprint(c.out.Call, c.body, c.cfg.Query, c.cfg.Headers)
	if strings.Contains(sent, mark) || strings.Contains(sent, "{"+action.Path+".") {
		return
	}
	a, field := action.Attribute, actionField(c.request, action.Attribute.WireName())
	switch {
	case field != "" && (a.Kind != model.Object || c.request.Property(field).Is(normal.Object)):
		c.body = c.body.Set([]string{field}, value.String(mark))
	case c.request != nil && c.body.IsNull() && (a.Kind == model.Object || a.Element != nil && c.request.Element != nil):
		c.body = value.String(mark)
	default:
		b.fail(c.cfg.Errorf("the spec does not show where %s takes %s", c.spec, action.Path).
			WithFix("say so with `body: {FIELD: %q}`", mark))
	}
}

// completeBody adds the required fields of a request that carries no attributes
// by itself: an action's, a delete's or a close's.
func (b *block) completeBody(c *call) {
	if c.body.IsScalar() {
		return
	}
	for _, name := range c.request.Names() {
		if !c.request.Requires(name) || c.body.Has(name) || c.request.Property(name).ReadOnly {
			continue
		}
		if filler := b.filler(c, name); !filler.IsNull() {
			c.body = c.body.Set([]string{name}, filler)
		} else if c.spec.RequestRequired || !c.body.IsNull() || c.spec.Method != http.MethodDelete {
			b.fail(c.cfg.Errorf("%s requires the field %q, which is no attribute", c.spec, name).
				WithFix("give it a value with `body: {%s: VALUE}`", name))
		}
	}
	if c.body.IsNull() && c.request.Is(normal.Object) && c.spec.RequestRequired && c.spec.Method != http.MethodDelete {
		c.body = value.Map(nil)
	}
	if c.body.IsNull() {
		c.out.Media, c.out.RepeatKeys = "", false
	}
}

// filler returns the value of a required field that the configuration does not give.
func (b *block) filler(c *call, name string) value.Value {
	schema, snake := c.request.Property(name), naming.TopLevel(name)
	switch {
	case len(schema.Enum) == 1:
		return schema.Enum[0]
	case b.root().Child(snake) != nil || b.pathOf(snake) != "":
		return value.String(placeholder(cmp.Or(b.pathOf(snake), snake)))
	case strings.HasSuffix(snake, "_id") && b.pathOf("id") != "" && len(slotsOf(c.spec)) == 0:
		return value.String(placeholder(b.pathOf("id")))
	case schema.Is(normal.Boolean):
		return schema.Default.Or(value.Bool(false))
	}
	return schema.Default
}
