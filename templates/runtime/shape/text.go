package shape

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// EnterJSONText steps into an ordinary string whose text is a JSON object or array, and returns
// the parsed value with its place. It reports false for any other value, and if the
// provider's conventions do not list JSON among the formats that the API rewrites.
//
// Unlike a JSON string attribute, such a value is a string on the wire too. Servers still parse it,
// and return it with its keys in another order, with defaults added, or with a password masked.
func (p *Place) EnterJSONText(v value.Value) (*Place, value.Value, bool) {
	node := p.Node
	if node.Kind != String || node.JSON || !slices.Contains(node.Conventions.Formats, api.JSONText) {
		return p, v, false
	}
	content, ok := ParseObjectOrArray(v)
	if !ok {
		return p, v, false
	}
	// The top of the JSON stands for the attribute and takes its OnChange. It is a copy, so that the parts below do not.
	rest := node.schemalessChild()
	rest.IsInJSONText = true
	inside := *rest
	inside.OnChange = node.OnChange
	return &Place{p.Parent, &inside, p.Step}, content, true
}

// EnterBothJSONTexts is EnterJSONText for two values of one place. It reports false unless both hold JSON.
func (p *Place) EnterBothJSONTexts(a, b value.Value) (inside *Place, contentA, contentB value.Value, ok bool) {
	if inside, contentA, ok = p.EnterJSONText(a); ok {
		contentB, ok = ParseObjectOrArray(b)
	}
	return inside, contentA, contentB, ok
}

// ParseObjectOrArray parses a string whose text is a JSON object or array. Other JSON
// does not count, or the versions "1.3" and "1.30" would be one number.
func ParseObjectOrArray(v value.Value) (value.Value, bool) {
	text := strings.TrimSpace(v.Text())
	if !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[") {
		return v, false
	}
	content, err := value.Parse([]byte(text))
	return content, err == nil
}

// Without returns a value less the parts for which drop is true. It asks about
// parents first, and looks into JSON in strings too. A dropped attribute becomes
// null, and a dropped key or element is left out.
func (p *Place) Without(v value.Value, drop func(at *Place, part value.Value) bool) value.Value {
	if v.IsNull() || v.IsUnknown() {
		return v
	}
	if drop(p, v) {
		return value.Null
	}
	if inside, content, ok := p.inString(v); ok {
		switch rest := inside.Without(content, drop); {
		case rest.Equal(content):
			return v // the user's own spacing stays
		case rest.IsNull():
			return rest
		default:
			return value.String(rest.String())
		}
	}
	switch {
	case v.Kind() == value.KindList:
		items := make([]value.Value, 0, v.Len())
		for i, item := range v.Items() {
			if rest := p.Item(i).Without(item, drop); !rest.IsNull() || item.IsNull() {
				items = append(items, rest)
			}
		}
		return value.List(items...)
	case v.Kind() == value.KindMap:
		fields := make(map[string]value.Value, v.Len())
		for _, name := range v.Keys() {
			field := v.Field(name)
			if rest := p.Field(name).Without(field, drop); !rest.IsNull() || field.IsNull() || p.Node.Kind == Object {
				fields[name] = rest
			}
		}
		return value.Map(fields)
	}
	return v
}

// Walk calls visit with each part that Without would ask about.
func (p *Place) Walk(v value.Value, visit func(at *Place, part value.Value)) {
	p.Without(v, func(at *Place, part value.Value) bool {
		visit(at, part)
		return false
	})
}

// inString steps into a JSON string attribute, or into an ordinary string that holds JSON.
func (p *Place) inString(v value.Value) (*Place, value.Value, bool) {
	if p.Node.JSON {
		inside, content := p.EnterIfJSON(v)
		return inside, content, true
	}
	return p.EnterJSONText(v)
}
