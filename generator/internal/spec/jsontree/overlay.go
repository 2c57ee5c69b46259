package jsontree

import (
	"slices"
	"strings"

	"github.com/speakeasy-api/openapi/overlay"
	"gopkg.in/yaml.v3"

	"github.com/providergen/providergen/generator/internal/fault"
)

// Overlays applies OpenAPI Overlay files.
type Overlays struct {
	// ReplaceArrays lets an Overlay 1.0 action replace the array that it targets with
	// an update that is not an array. The standard appends such an update.
	ReplaceArrays bool
	// Replaced has the place of each action that did so.
	Replaced []fault.Position
}

// Apply returns root with the files applied, in order. What was in root keeps
// its line, and what they add has none.
func (o *Overlays) Apply(root Node, paths ...string) (Node, error) {
	if len(paths) == 0 {
		return root, nil
	}
	document := &yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{toYAML(root)}}
	for _, path := range paths {
		if err := o.applyFile(document, path); err != nil {
			return Node{}, err
		}
	}
	return fromYAML(document.Content[0]), nil
}

func (o *Overlays) applyFile(document *yaml.Node, path string) error {
	file, err := Read(path)
	if err != nil {
		return err
	}
	actions := file.Get("actions")
	if !strings.HasPrefix(file.Get("overlay").Text, "1.") || actions.Kind != Array {
		return fault.At(source(path).at(1), "this is not an OpenAPI Overlay").
			WithFix("start it with \"overlay: 1.0.0\" and list its changes under \"actions\"")
	}
	settings := overlay.Overlay{Version: file.Get("overlay").Text, JSONPathVersion: file.Get("x-speakeasy-jsonpath").Text}
	for _, action := range actions.Children {
		at := source(path).at(action.Line)
		if err := o.applyAction(document, settings, action, at); err != nil {
			return fault.Place(err, at)
		}
	}
	return nil
}

func (o *Overlays) applyAction(document *yaml.Node, settings overlay.Overlay, written Node, at fault.Position) error {
	action, err := readAction(written)
	if err != nil {
		return err
	}
	if settings.JSONPathVersion == "" {
		settings.JSONPathVersion = syntaxOf(action.Target)
	}
	targets, err := query(document, settings, action.Target)
	if err != nil {
		return err
	}
	update := &action.Update
	if action.Copy != "" {
		sources, err := query(document, settings, action.Copy)
		if err != nil {
			return err
		}
		if update.IsZero() {
			update = sources[0]
		}
	}
	if o.ReplaceArrays && !settings.IsV110OrLater() && !action.Remove && update.Kind != yaml.SequenceNode && hasReplaceable(document, targets) {
		o.Replaced = append(o.Replaced, at)
	} else {
		settings.Version = "1.1.0" // The library appends to an array only from this version on.
	}
	settings.Actions = []overlay.Action{action}
	if err := settings.ApplyTo(document); err != nil {
		return fault.New("the action cannot be applied: %v", err).WithFix("correct or remove it")
	}
	for _, target := range targets {
		retag(target, update)
	}
	return nil
}

// alwaysArrays are the keys that mean nothing once their array is replaced by one
// element, so no working provider relies on that.
var alwaysArrays = []string{"parameters", "allOf", "anyOf", "oneOf", "servers", "security", "tags"}

// hasReplaceable reports whether a target at or under n is an array that a single
// value could stand in for, as with type: [string, integer].
func hasReplaceable(n *yaml.Node, targets []*yaml.Node) bool {
	arrays := map[*yaml.Node]bool{}
	for _, target := range targets {
		if target.Kind == yaml.SequenceNode {
			arrays[target] = true
		}
	}
	var search func(*yaml.Node) bool
	search = func(n *yaml.Node) bool {
		for i, child := range n.Content {
			mustBeArray := n.Kind == yaml.MappingNode && i%2 == 1 && slices.Contains(alwaysArrays, n.Content[i-1].Value)
			if arrays[child] && !mustBeArray || search(child) {
				return true
			}
		}
		return false
	}
	return len(arrays) > 0 && search(n)
}

// syntaxOf prefers the standard, which the library does not for Overlay 1.0. Older
// tools wrote targets such as $.paths./pets, which only its legacy parser reads.
func syntaxOf(target string) string {
	standard := overlay.Overlay{JSONPathVersion: overlay.JSONPathRFC9535}
	if _, err := standard.NewPath(target, nil); err != nil {
		return overlay.JSONPathLegacy
	}
	return overlay.JSONPathRFC9535
}

var actionKeys = []string{"target", "description", "update", "remove", "copy"}

func readAction(written Node) (overlay.Action, error) {
	action := overlay.Action{Target: written.Get("target").Text, Remove: written.Get("remove").IsTrue(), Copy: written.Get("copy").Text}
	for _, member := range written.Members() {
		if !slices.Contains(actionKeys, member.Key) && !strings.HasPrefix(member.Key, "x-") {
			return action, fault.New("an action has no key %q", member.Key).
				WithFix("use %s", strings.Join(actionKeys, ", ")).Suggest(member.Key, actionKeys)
		}
	}
	update, updates := written.Child("update")
	if updates {
		action.Update = *toYAML(update.Unplaced())
	}
	if action.Target == "" || !updates && !action.Remove && action.Copy == "" {
		return action, fault.New("the action is incomplete").WithFix("give it a target, and one of update, remove and copy")
	}
	return action, nil
}

func query(document *yaml.Node, settings overlay.Overlay, expression string) ([]*yaml.Node, error) {
	path, err := settings.NewPath(expression, nil)
	if err != nil {
		return nil, fault.New("%s is not a JSONPath: %v", expression, err).WithFix("write it like $.paths['/pets'].post")
	}
	matches := path.Query(document)
	if len(matches) == 0 {
		return nil, fault.New("%s matches nothing in the spec", expression).
			WithFix("correct it, or remove the action if the spec no longer needs it")
	}
	return matches, nil
}

// retag gives an updated scalar the update's type. The library replaces only
// its text, which would leave 5 a string where "5" stood before.
func retag(target, update *yaml.Node) {
	switch {
	case target.Kind != update.Kind:
	case target.Kind == yaml.ScalarNode:
		target.Tag = update.Tag
	case target.Kind == yaml.MappingNode:
		for u := 0; u < len(update.Content); u += 2 {
			for t := 0; t < len(target.Content); t += 2 {
				if target.Content[t].Value == update.Content[u].Value {
					retag(target.Content[t+1], update.Content[u+1])
				}
			}
		}
	}
}

var yamlTags = []string{Null: "!!null", Bool: "!!bool", Number: "!!float", String: "!!str"}

func toYAML(n Node) *yaml.Node {
	out := &yaml.Node{Line: int(n.Line), Kind: yaml.SequenceNode, Tag: "!!seq"}
	switch n.Kind {
	case Array:
	case Object:
		out.Kind, out.Tag = yaml.MappingNode, "!!map"
	default:
		out.Kind, out.Tag, out.Value = yaml.ScalarNode, yamlTags[n.Kind], n.Text
	}
	for _, child := range n.Children {
		if n.Kind == Object {
			out.Content = append(out.Content, toYAML(Node{Kind: String, Text: child.Key}))
		}
		out.Content = append(out.Content, toYAML(child))
	}
	return out
}

func fromYAML(from *yaml.Node) Node {
	n := Node{Line: int32(from.Line), Kind: scalarKind(from.Tag), Text: from.Value}
	switch from.Kind {
	case yaml.SequenceNode:
		n.Kind = Array
		for _, item := range from.Content {
			n.Children = append(n.Children, fromYAML(item))
		}
	case yaml.MappingNode:
		n.Kind = Object
		for i := 0; i < len(from.Content); i += 2 {
			member := fromYAML(from.Content[i+1])
			member.Key = from.Content[i].Value
			n.Children = append(n.Children, member)
		}
		slices.SortFunc(n.Children, byKey)
	}
	return n
}
