package unmanaged

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Request is one configured data source, ephemeral resource, query or action, and the client that serves it.
type Request struct {
	Client *client.Client
	Root   *shape.Node
	Config value.Value
	// Undecodable, if it is not nil, gathers the attributes for which the API returned another type.
	Undecodable shape.Undecodable
}

// decodeAs converts a part of a response to Terraform's shape, and notes the attributes that had another type.
func (r Request) decodeAs(node *shape.Node, wire value.Value) value.Value {
	decoded := node.DecodeResponse(wire)
	if r.Undecodable != nil {
		maps.Copy(r.Undecodable, decoded.Undecodable)
	}
	return decoded.Value
}

// call prepares a request whose placeholders the configuration fills. kind names it for logs and retries.
func (r Request) call(kind string, op api.Operation) client.Call {
	return client.Call{Kind: kind, Op: op, Values: r.wireValue, Object: r.evidence(op), Secrets: r.Root.Secrets(r.Config)}
}

// evidence describes the wanted object to the code that judges replies.
func (r Request) evidence(op api.Operation) evidence.Object {
	return evidence.Object{Shape: r.Root, Address: addressPaths(op), Known: []value.Value{r.Config}}
}

// wireValue returns the configured value for the placeholder {path}, as the API spells it.
func (r Request) wireValue(path string) value.Value {
	if node := r.Root.Find(path); node != nil {
		return node.Encode(r.Config.At(path))
	}
	return value.Null
}

// unsetAmong returns the paths, of those given, at which nothing is configured.
func (r Request) unsetAmong(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !r.Config.At(path).IsNull() })
}

// fillComputed fills a configured value's gaps from what was read. Only a computed
// attribute is filled, since Terraform wants any other as it is configured.
func fillComputed(node *shape.Node, config, read value.Value) value.Value {
	switch {
	case config.IsNull() && node.Computed:
		return read
	case config.IsNull() || node.Kind != shape.Object:
		return config
	}
	fields := make(map[string]value.Value, len(node.Children))
	for _, child := range node.Children {
		fields[child.Name] = fillComputed(child, config.Field(child.Name), read.Field(child.Name))
	}
	return value.Map(fields)
}

// configuredAmong returns the paths, of those given, at which something is configured.
func (r Request) configuredAmong(paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return r.Config.At(path).IsNull() })
}

// decode reads the object that a response holds, with the values that lie beside it. It
// fails if there is neither, so that an error's body does not give a result of only nulls.
func (r Request) decode(op api.Operation, response *client.Response) (value.Value, error) {
	object, beside := response.Body.At(op.Unwrap), r.Root.DecodeBesideObject(response.Body)
	if !r.evidence(op).IsOfThisType(object) && beside.Len() == 0 {
		return value.Null, fmt.Errorf("%s: the response holds no JSON object of this type at %q. It %s\nCheck the provider's endpoint. If that is the object, the provider's author can set `unwrap` on the operation, or `generic_fields` under `provider.conventions`",
			op.Call, cmp.Or(op.Unwrap, "."), r.Client.DescribeReply(r.call("read", op), response.Body))
	}
	return r.decodeAs(r.Root, object).Merge(beside), nil
}
