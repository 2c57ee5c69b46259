package derive

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// idName is the attribute that keeps its prior text in [Outputs], and that [FromID] reads backwards.
const idName = "id"

// each calls visit for each derived attribute. None is inside a collection.
func each(object *shape.Node, steps []string, visit func(node *shape.Node, steps []string)) {
	for _, child := range object.Children {
		if path := append(slices.Clip(steps), child.Name); len(child.From) > 0 {
			visit(child, path)
		} else {
			each(child, path, visit)
		}
	}
}

// HasInputs reports whether requests hold any derived attribute.
func HasInputs(root *shape.Node) bool { return root.Contains((*shape.Node).IsDerivedInput) }

// Inputs returns a configuration with the derived attributes that requests hold. planned gives
// the values that they come from, defaults included. One that is left to the server counts as not set.
func Inputs(root *shape.Node, config, planned value.Value) value.Value {
	source := func(path string) value.Value {
		if v := planned.At(path); !v.IsUnknown() || !config.At(path).IsNull() {
			return v
		}
		return value.Null
	}
	return fill(root, config, true, func(node *shape.Node) value.Value { return valueOf(node, source) })
}

// Outputs returns a plan or a state with the derived attributes that no request holds.
//
// An id keeps its prior text while its parts stay as they are. A hand-written provider may
// have spelled it in its own way, and a new text would change each resource that refers to it.
func Outputs(root *shape.Node, state, prior value.Value) value.Value {
	return fill(root, state, false, func(node *shape.Node) value.Value {
		if node != root.Child(idName) {
			return valueOf(node, state.At)
		}
		isUnknown := func(path string) bool { return state.At(path).IsUnknown() }
		hasChanged := func(path string) bool { return state.At(path).Text() != prior.At(path).Text() }
		switch paths := node.From[0].Paths(); {
		case slices.ContainsFunc(paths, isUnknown):
			return value.Unknown
		case prior.Field(idName).Text() != "" && !slices.ContainsFunc(paths, hasChanged):
			return prior.Field(idName)
		}
		return value.String(node.From[0].Fill(func(path string) string { return state.At(path).Text() }))
	})
}

// fill sets either the derived attributes that requests hold, if inputs is
// true, or else all the others. It skips one whose object is null or unknown.
func fill(root *shape.Node, object value.Value, inputs bool, valueFor func(*shape.Node) value.Value) value.Value {
	each(root, nil, func(node *shape.Node, steps []string) {
		if node.IsDerivedInput() == inputs && object.Get(steps[:len(steps)-1]...).Kind() == value.KindMap {
			object = object.Set(steps, valueFor(node))
		}
	})
	return object
}

// valueOf returns the value of the first template whose attributes are all set. A boolean says whether there is one,
// unless that is a constant. For a boolean, or where there is another template to try, an empty value counts as not set.
func valueOf(node *shape.Node, source func(path string) value.Value) value.Value {
	for _, template := range node.From {
		paths := template.Paths()
		isUnset := func(path string) bool {
			return source(path).IsNull() || source(path).IsEmpty() && (node.Kind == shape.Bool || len(node.From) > 1)
		}
		switch {
		case slices.ContainsFunc(paths, isUnset):
		case slices.ContainsFunc(paths, func(path string) bool { return source(path).IsUnknown() }):
			return value.Unknown
		case node.Kind == shape.Bool && len(paths) > 0:
			return value.Bool(true)
		default:
			return node.Convert(value.String(template.Fill(func(path string) string { return source(path).Text() })))
		}
	}
	if node.Kind == shape.Bool {
		return value.Bool(false)
	}
	return value.Null
}

// Split reads a template backwards. It returns a state with the attributes that
// the template names, or null if the template cannot give the text.
//
// Where the text could be cut in several ways, the later parts get more: "7/release/1.0" is the
// branch release/1.0 of repository 7. Only an attribute that users need not set can be empty.
func Split(root *shape.Node, template api.TextTemplate, text string) value.Value {
	return split(root, template, text, func(path string) string { return patternOf(root.Find(path)) })
}

// patternOf returns the regular expression for an attribute's text. It takes as little as it can.
func patternOf(node *shape.Node) string {
	switch {
	case node.Kind == shape.Int64:
		return `-?\d+?`
	case node.Optional:
		return `.*?`
	}
	return `.+?`
}

// split is Split with a regular expression of the caller's for each attribute.
func split(root *shape.Node, template api.TextTemplate, text string, pattern func(path string) string) value.Value {
	parts := template.Split(text, pattern)
	if parts == nil {
		return value.Null
	}
	state := value.Map(nil)
	for path, part := range parts {
		if part == "" {
			continue // an optional attribute that is not set
		}
		v := root.Find(path).Convert(value.String(part))
		if v.IsNull() {
			return value.Null
		}
		state = state.With(path, v)
	}
	return state
}

// FromID returns a state with the attributes that it lacks and that its id holds.
func FromID(root *shape.Node, state value.Value) value.Value {
	id := root.Child(idName)
	if id == nil || len(id.From) == 0 || state.Field(idName).Text() == "" {
		return state
	}
	parts := partsOfID(root, id.From[0], state)
	for _, path := range id.From[0].Paths() {
		// An input that is only optional must stay null, as it is in the configuration.
		if node := root.Find(path); state.At(path).IsNull() && !parts.At(path).IsNull() && (node.Computed || node.IsRequired()) {
			state = state.With(path, parts.At(path))
		}
	}
	return state
}

// partsOfID splits a state's id around the parts that the state has: with the org my_org, the name
// in my_org_web is web. An id that does not hold those, as after a rename, counts
// only if there is one way to cut it, since a wrong cut would lead to another object.
func partsOfID(root *shape.Node, template api.TextTemplate, state value.Value) value.Value {
	text := state.Field(idName).Text()
	parts := split(root, template, text, func(path string) string {
		if known := state.At(path); known.IsScalar() {
			return "(?i:" + regexp.QuoteMeta(known.Text()) + "|" + regexp.QuoteMeta(url.QueryEscape(known.Text())) + ")"
		}
		return patternOf(root.Find(path))
	})
	if !parts.IsNull() {
		return parts
	}
	// There is one way to cut it if parts that take all they can come out like parts that take the least.
	greedy := split(root, template, text, func(path string) string { return strings.TrimSuffix(patternOf(root.Find(path)), "?") })
	if !greedy.Equal(Split(root, template, text)) {
		return value.Null
	}
	return greedy
}
