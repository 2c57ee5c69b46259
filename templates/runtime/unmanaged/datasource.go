package unmanaged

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
func (r Request) Read(ctx context.Context, source api.DataSource) (value.Value, error) {
	if source.Items != "" {
		items, err := r.Client.List(ctx, r.call("list", source.List))
		return r.Config.With(source.Items, r.decodeAs(r.Root.Child(source.Items), value.List(items...))), err
	}
	read, err := r.readOne(ctx, source)
	return fillComputed(r.Root, r.Config, read), err
}

// readOne finds a data source's one object. It reads it directly if the configuration gives
// its whole address, and otherwise searches the list by the configured Match attributes.
func (r Request) readOne(ctx context.Context, source api.DataSource) (value.Value, error) {
	filters := r.configuredAmong(source.List.Match)
	if r.canRead(source.Read) {
		read, err := r.read(ctx, source.Read)
		// A user who gives both an id and a name must not get an object that has only the id.
		// The server may respell the value that addressed the object, but no other.
		others := slices.DeleteFunc(filters, func(path string) bool { return slices.Contains(addressPaths(source.Read), path) })
		if err == nil && !r.matches(read, others) {
			err = fmt.Errorf("the object with this %s has another %s", joinWithAnd(addressPaths(source.Read)), joinWithAnd(others))
		}
		return read, err
	}
	lacksFilter := len(source.List.Match) > 0 && len(filters) == 0
	if !source.List.Exists() || lacksFilter {
		return value.Null, fmt.Errorf("set %s", strings.Join(slices.Concat(r.missingForRead(source.Read), source.List.Match), ", or "))
	}
	found, err := r.findInList(ctx, withGoneIf(source.List, source.Read))
	if err != nil {
		return value.Null, err
	}
	// A list often holds only a summary of each object. If that gives its address, the object's own read adds the rest.
	r.Config = fillComputed(r.Root, r.Config, found)
	readSearchesList := len(source.Read.Match) > 0
	if r.canRead(source.Read) && !readSearchesList {
		read, err := r.read(ctx, source.Read)
		return fillComputed(r.Root, read, r.Config), err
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
func (r Request) canRead(op api.Operation) bool {
	return op.Exists() && len(r.unsetAmong(addressPaths(op))) == 0
}

// missingForRead names, for an error, the arguments that a direct read
// still needs. It returns nothing if the API has no such read.
func (r Request) missingForRead(op api.Operation) []string {
	if !op.Exists() {
		return nil
	}
	return []string{joinWithAnd(r.unsetAmong(addressPaths(op)))}
}

// read returns the object at the configured address. It fails if the
// reply is another object, or one that is deleted.
func (r Request) read(ctx context.Context, op api.Operation) (value.Value, error) {
	if len(op.Match) > 0 {
		return r.findInList(ctx, op)
	}
	call := r.call("read", op)
	call.Repeatable = true
	response, err := r.Client.Read(ctx, call)
	if err != nil {
		return value.Null, err
	}
	object := response.Body.At(op.Unwrap)
	own := evidence.OwnNamePath(op) // This is the attribute that ends the read's URL, or "".
	// After a redirect, the name may be the object's former one. An id has none.
	mayBeRenamed := response.FromOtherPath && !slices.Contains(r.Root.Conventions.IDFields, own)
	switch {
	case own != "" && !mayBeRenamed && !call.Object.AnswersTo(object, own, r.Config.At(own).Text()):
		return value.Null, fmt.Errorf("%s: the API answers with another object, which has another %s. If that is the one that you mean, give its own. The provider's author can allow other names with `aliases` under `provider.conventions.add`", op.Call, own)
	case op.GoneIf.Holds(object.Or(response.Body)):
		return value.Null, fmt.Errorf("%w: %s shows it as deleted", client.ErrGone, op.Call)
	}
	// A reply that is no such object gets no further calls, and decode reports it.
	if len(op.After) > 0 && call.Object.IsOfThisType(object) {
		if object, err = r.Client.AddAfterReads(ctx, call, object); err != nil {
			return value.Null, err
		}
		response.Body = response.Body.With(op.Unwrap, object)
	}
	return r.decode(op, response)
}

// findInList returns the one listed object that has the configured values of the
// operation's Match attributes. If none is configured, the list must have only one object.
func (r Request) findInList(ctx context.Context, op api.Operation) (value.Value, error) {
	items, err := r.Client.List(ctx, r.call("list", op))
	by := r.configuredAmong(op.Match)
	var found []value.Value
	for _, item := range items {
		if r.matches(r.Root.Decode(item), by) {
			found = append(found, r.decodeAs(r.Root, item))
		}
	}
	switch {
	case len(found) == 1 && (err == nil || len(by) > 0):
		// Items beside an error are a part of the list. A match among them is taken, but with nothing to match by, the rest matters.
		return found[0], nil
	case err != nil:
		return value.Null, err
	case len(by) == 0:
		return value.Null, fmt.Errorf("%s lists %d objects, and a data source needs exactly one", op.Call, len(found))
	case len(found) == 0:
		return value.Null, fmt.Errorf("no object has this %s (%s lists %d)", joinWithAnd(by), op.Call, len(items))
	default:
		return value.Null, fmt.Errorf("%d objects have this %s, and a data source needs exactly one", len(found), joinWithAnd(by))
	}
}

// matches reports whether an object has exactly the configured value at each of the paths.
func (r Request) matches(object value.Value, paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return !object.At(path).Equal(r.Config.At(path)) })
}

func joinWithAnd(paths []string) string { return strings.Join(paths, " and ") }
