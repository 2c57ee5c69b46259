package lookup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Read returns a data source's state.
func (l Lookup) Read(ctx context.Context, source api.DataSource) (value.Value, error) {
	if source.Items != "" {
		items, err := l.Client.List(ctx, l.call("list", source.List))
		return l.Config.With(source.Items, l.decodeAs(l.Root.Child(source.Items), value.List(items...))), err
	}
	read, err := l.readOne(ctx, source)
	return fillComputed(l.Root, l.Config, read), err
}

// readOne finds a data source's one object. It reads it directly if the configuration gives
// its whole address, and otherwise searches the list by the configured Match attributes.
func (l Lookup) readOne(ctx context.Context, source api.DataSource) (value.Value, error) {
	if l.canRead(source.Read) {
		read, err := l.read(ctx, source.Read)
		// The server may respell the value that addressed the object, but no other.
		others := slices.DeleteFunc(l.configuredAmong(source.List.Match), func(path string) bool { return slices.Contains(addressPaths(source.Read), path) })
		if err == nil && !l.matches(read, others) {
			err = fmt.Errorf("the object with this %s has another %s", and(addressPaths(source.Read)), and(others))
		}
		return read, err
	}
	if !source.List.Exists() || len(source.List.Match) > 0 && len(l.configuredAmong(source.List.Match)) == 0 {
		return value.Null, fmt.Errorf("set %s", strings.Join(slices.Concat(l.missingForRead(source.Read), source.List.Match), ", or "))
	}
	found, err := l.find(ctx, withGoneIf(source.List, source.Read))
	if err != nil {
		return value.Null, err
	}
	// A list often holds only a summary of each object.
	if l.Config = fillComputed(l.Root, l.Config, found); l.canRead(source.Read) && len(source.Read.Match) == 0 {
		read, err := l.read(ctx, source.Read)
		return fillComputed(l.Root, read, l.Config), err
	}
	return found, nil
}

// withGoneIf returns a list that leaves out the objects which their own read would show as deleted.
func withGoneIf(list, read api.Operation) api.Operation {
	if len(list.GoneIf) == 0 {
		list.GoneIf = read.GoneIf
	}
	return list
}

// addressPaths returns the attributes that an operation needs to pick out one object.
func addressPaths(op api.Operation) []string {
	return slices.Concat(api.Placeholders(op.Call), op.Match)
}

// canRead reports whether the API has the operation, and the configuration gives its whole address.
func (l Lookup) canRead(op api.Operation) bool {
	return op.Exists() && len(l.unsetAmong(addressPaths(op))) == 0
}

// missingForRead names, for an error, the arguments that a direct read
// still needs. It returns nothing if the API has no such read.
func (l Lookup) missingForRead(op api.Operation) []string {
	if !op.Exists() {
		return nil
	}
	return []string{and(l.unsetAmong(addressPaths(op)))}
}

// read returns the object at the configured address. It fails if the
// reply is another object, or one that is deleted.
func (l Lookup) read(ctx context.Context, op api.Operation) (value.Value, error) {
	if len(op.Match) > 0 {
		return l.find(ctx, op)
	}
	call := l.call("read", op)
	call.Repeatable = true
	response, err := l.Client.Read(ctx, call)
	if err != nil {
		return value.Null, err
	}
	object, own := response.Body.At(op.Unwrap), evidence.OwnNamePath(op)
	// After a redirect, the name may be the object's former one. An id has none.
	mayBeRenamed := response.FromOtherPath && !slices.Contains(l.Root.Conventions.IDFields, own)
	switch {
	case own != "" && !mayBeRenamed && !call.Object.AnswersTo(object, own, l.Config.At(own).Text()):
		return value.Null, fmt.Errorf("%s: the API answers with another object, which has another %s. If that is the one that you mean, give its own. The provider's author can allow other names with `aliases` under `provider.conventions`", op.Call, own)
	case op.GoneIf.Holds(object.Or(response.Body)):
		return value.Null, fmt.Errorf("%w: %s shows it as deleted", client.ErrGone, op.Call)
	}
	if len(op.After) > 0 && call.Object.IsOfThisType(object) {
		if object, err = l.Client.AddAfterReads(ctx, call, object); err != nil {
			return value.Null, err
		}
		response.Body = response.Body.With(op.Unwrap, object)
	}
	return l.decode(op, response)
}

// find returns the one listed object that has the configured values.
func (l Lookup) find(ctx context.Context, op api.Operation) (value.Value, error) {
	items, err := l.Client.List(ctx, l.call("list", op))
	by := l.configuredAmong(op.Match)
	var found []value.Value
	for _, item := range items {
		if l.matches(l.Root.Decode(item), by) {
			found = append(found, l.decodeAs(l.Root, item))
		}
	}
	switch {
	case len(found) == 1 && (err == nil || len(by) > 0):
		return found[0], nil // also on a list that is incomplete
	case err != nil:
		return value.Null, err
	case len(by) == 0:
		return value.Null, fmt.Errorf("%s lists %d objects, and a data source needs exactly one", op.Call, len(found))
	case len(found) == 0:
		return value.Null, fmt.Errorf("no object has this %s (%s lists %d)", and(by), op.Call, len(items))
	default:
		return value.Null, fmt.Errorf("%d objects have this %s, and a data source needs exactly one", len(found), and(by))
	}
}

// matches reports whether an object has exactly the configured value at each of the paths.
func (l Lookup) matches(object value.Value, paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return !object.At(path).Equal(l.Config.At(path)) })
}

func and(paths []string) string { return strings.Join(paths, " and ") }
