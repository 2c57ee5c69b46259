package block

import (
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func isBlock(node *shape.Node) bool { return node.Block != api.NoBlock }

// Unwrap converts a value from Terraform's shape to planning's: a block that stands
// for one object becomes that object, and one that is not there becomes null.
func Unwrap(node *shape.Node, v value.Value) value.Value {
	switch {
	case v.IsNull() || v.IsUnknown() || !node.Contains(isBlock):
		return v
	case node.OneElement:
		v = v.Item(0)
	case isBlock(node) && node.Kind == shape.List && v.Len() == 0 && !node.IsOutput():
		return value.Null // an output's empty list stays, since the server returned it
	}
	return eachPart(node, v, Unwrap)
}

// Wrap undoes Unwrap.
func Wrap(node *shape.Node, v value.Value) value.Value {
	if v.IsUnknown() || !node.Contains(isBlock) {
		return v
	}
	switch v = eachPart(node, v, Wrap); {
	case node.Block == api.NoBlock || node.Block == api.SingleBlock:
		return v
	case v.IsNull():
		return value.List()
	case node.OneElement:
		return value.List(v)
	case node.Block == api.SetBlock:
		return withoutRepeats(v)
	}
	return v
}

// withoutRepeats drops the repeats from a list, since a server may have one element
// twice and a set cannot. Elements with unknowns stay, as they may yet differ.
func withoutRepeats(list value.Value) value.Value {
	seen := map[string]bool{}
	return value.List(slices.DeleteFunc(slices.Clone(list.Items()), func(item value.Value) bool {
		text := item.String()
		isRepeat := seen[text] && !item.HasUnknown()
		seen[text] = true
		return isRepeat
	})...)
}

// eachPart converts the attributes of an object, or the elements of a collection.
func eachPart(node *shape.Node, v value.Value, convert func(*shape.Node, value.Value) value.Value) value.Value {
	switch {
	case v.IsNull() || v.IsUnknown():
		return v
	case node.Kind != shape.Object:
		return v.Each(func(element value.Value) value.Value { return convert(node.Element, element) })
	}
	fields := make(map[string]value.Value, len(node.Children))
	for _, child := range node.Children {
		fields[child.Name] = convert(child, v.Field(child.Name))
	}
	return value.Map(fields)
}

// Path returns where Terraform has a value. A path cannot lead into a set, and so ends there.
func Path(node *shape.Node, at shape.Path) shape.Path {
	var path shape.Path
	for i, step := range at {
		if step.Kind == shape.Object {
			node = node.Child(step.Name)
		} else {
			node = node.Entry(step.Name)
		}
		switch path = append(path, step); {
		case node == nil:
			return append(path, at[i+1:]...) // the schema has ended, so no block is left
		case node.Block == api.SetBlock:
			return path
		case node.OneElement && i < len(at)-1:
			path = path.Index(0) // s3.bucket is s3[0].bucket to Terraform
		}
	}
	return path
}

// Errors checks how often each block is there, which the framework's schema cannot say. config is in Terraform's shape.
func Errors(root *shape.Node, config value.Value) []shape.Notice { return errorsIn(root, config, nil) }

// errorsIn is Errors for the blocks in one object, at any depth.
func errorsIn(object *shape.Node, config value.Value, at shape.Path) (found []shape.Notice) {
	for _, child := range object.Children {
		v, path := config.Field(child.Name), at.Attribute(child.Name)
		switch {
		case !isBlock(child) || child.IsOutput() || v.IsUnknown() || config.IsUnknown():
		case child.Needed && Unwrap(child, v).IsNull():
			found = append(found, shape.Notice{Path: at, Summary: "Missing required block", Detail: fmt.Sprintf("A block %s is required.", path)})
		case child.OneElement && v.Len() > 1:
			found = append(found, shape.Notice{Path: path, Summary: "Too many blocks", Detail: fmt.Sprintf("There can be only one block %s. Merge them.", path)})
		case child.OneElement && v.Len() == 1:
			found = append(found, errorsIn(child, v.Item(0), path)...)
		case child.Block == api.SingleBlock && !v.IsNull():
			found = append(found, errorsIn(child, v, path)...)
		case child.Kind == shape.List:
			for i, item := range v.Items() {
				found = append(found, errorsIn(child.Element, item, path.Index(i))...)
			}
		}
	}
	return found
}
