package lookup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Read returns a data source's state.
func (b Block) Read(ctx context.Context, source api.DataSource) (value.Value, error) {
	if source.Items != "" {
		items, err := b.Client.List(ctx, b.call("list", source.List))
		return b.Config.With(source.Items, b.Root.Child(source.Items).Decode(value.List(items...))), err
	}
	read, err := b.readOne(ctx, source)
	return complete(b.Root, b.Config, read), err
}

func (b Block) readOne(ctx context.Context, source api.DataSource) (value.Value, error) {
	if b.canRead(source.Read) {
		read, err := b.read(ctx, source.Read)
		// The server may respell the value that addressed the object, but no other.
		others := slices.DeleteFunc(b.set(source.List.Match), func(path string) bool { return slices.Contains(address(source.Read), path) })
		if err == nil && !b.matches(read, others) {
			err = fmt.Errorf("the object with this %s has another %s", and(address(source.Read)), and(others))
		}
		return read, err
	}
	if !source.List.Exists() || len(source.List.Match) > 0 && len(b.set(source.List.Match)) == 0 {
		return value.Null, fmt.Errorf("set %s", strings.Join(slices.Concat(b.missingForRead(source.Read), source.List.Match), ", or "))
	}
	found, err := b.find(ctx, source.List)
	if err != nil {
		return value.Null, err
	}
	// A list often holds only a summary of each object.
	if b.Config = complete(b.Root, b.Config, found); b.canRead(source.Read) && len(source.Read.Match) == 0 {
		read, err := b.read(ctx, source.Read)
		return complete(b.Root, read, b.Config), err
	}
	return found, nil
}

// address returns the attributes that an operation needs to pick out one object.
func address(op api.Operation) []string {
	return slices.Concat(api.Placeholders(op.Call), op.Match)
}

func (b Block) canRead(op api.Operation) bool { return op.Exists() && len(b.unset(address(op))) == 0 }

func (b Block) missingForRead(op api.Operation) []string {
	if !op.Exists() {
		return nil
	}
	return []string{and(b.unset(address(op)))}
}

func (b Block) read(ctx context.Context, op api.Operation) (value.Value, error) {
	if len(op.Match) > 0 {
		return b.find(ctx, op)
	}
	call := b.call("read", op)
	call.Repeatable = true
	response, err := b.Client.Do(ctx, call)
	if err != nil {
		return value.Null, err
	}
	return b.decode(op, response)
}

// find returns the one listed object that has the configured values.
func (b Block) find(ctx context.Context, op api.Operation) (value.Value, error) {
	items, err := b.Client.List(ctx, b.call("list", op))
	if err != nil {
		return value.Null, err
	}
	by := b.set(op.Match)
	var found []value.Value
	for _, item := range items {
		if decoded := b.Root.Decode(item); b.matches(decoded, by) {
			found = append(found, decoded)
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(by) == 0:
		return value.Null, fmt.Errorf("%s lists %d objects, and a data source needs exactly one", op.Call, len(found))
	case len(found) == 0:
		return value.Null, fmt.Errorf("no object has this %s (%s lists %d)", and(by), op.Call, len(items))
	default:
		return value.Null, fmt.Errorf("%d objects have this %s, and a data source needs exactly one", len(found), and(by))
	}
}

func (b Block) matches(object value.Value, paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return !object.At(path).Equal(b.Config.At(path)) })
}

func and(paths []string) string { return strings.Join(paths, " and ") }
