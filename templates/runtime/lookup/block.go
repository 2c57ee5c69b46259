package lookup

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Block is one configured block, and the client that serves it.
type Block struct {
	Client *client.Client
	Root   *shape.Node
	Config value.Value
}

func (b Block) call(kind string, op api.Operation) client.Call {
	return client.Call{Kind: kind, Op: op, Values: b.wireValue, Secrets: b.Root.Secrets(b.Config)}
}

func (b Block) wireValue(path string) value.Value {
	if node := b.Root.Find(path); node != nil {
		return node.Encode(b.Config.At(path))
	}
	return value.Null
}

// unset returns the paths, of those given, at which nothing is configured.
func (b Block) unset(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !b.Config.At(path).IsNull() })
}

// complete fills a configured value's gaps from what was read, where the schema allows it.
func complete(node *shape.Node, config, read value.Value) value.Value {
	switch {
	case config.IsNull() && node.Computed:
		return read
	case config.IsNull() || node.Kind != shape.Object:
		return config
	}
	fields := make(map[string]value.Value, len(node.Children))
	for _, child := range node.Children {
		fields[child.Name] = complete(child, config.Field(child.Name), read.Field(child.Name))
	}
	return value.Map(fields)
}

// set returns the paths, of those given, at which something is configured.
func (b Block) set(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return b.Config.At(path).IsNull() })
}

// decode reads the object that a response holds, with the values that lie beside it.
func (b Block) decode(op api.Operation, response *client.Response) (value.Value, error) {
	object, beside := response.Body.At(op.Unwrap), b.Root.DecodeBeside(response.Body)
	if object.Kind() != value.KindMap && beside.Len() == 0 {
		return value.Null, fmt.Errorf("%s: the response holds no JSON object at %q", op.Call, cmp.Or(op.Unwrap, "."))
	}
	return b.Root.Decode(object).Merge(beside), nil
}
