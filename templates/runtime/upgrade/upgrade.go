package upgrade

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Request asks a hook for a value that no generated step can give.
type Request struct {
	// Version is the schema version that the value must fit.
	Version int64
	// Path is the attribute's Terraform path, with * for any key or element.
	Path string
	// Value is the stored value. It is null when the attribute is new.
	Value value.Value
	// State is the whole object as the version before held it.
	State value.Value
}

// Hook answers a Request.
type Hook func(Request) (value.Value, error)

// Result is upgraded state.
type Result struct {
	State value.Value
	// Removed lists the paths of attributes that held a value and are gone.
	Removed []string
}

// Run takes state from a schema version to the history's. The hook may be nil.
func Run(history api.History, from int64, state value.Value, hook Hook) (Result, error) {
	if from > history.Version {
		return Result{}, fmt.Errorf("a newer release wrote this state (schema version %d; this release knows %d). Upgrade the provider", from, history.Version)
	}
	if from < history.Oldest {
		return Result{}, fmt.Errorf("the state has schema version %d, and this release upgrades from version %d on. Apply once with the last release that writes version %[2]d", from, history.Oldest)
	}
	r := run{Result: Result{State: state}, hook: hook}
	for _, step := range history.Steps {
		if step.Version <= from {
			continue
		}
		if step.Version != r.version {
			r.version, r.before = step.Version, r.State
		}
		if err := r.apply(step); err != nil {
			return Result{}, fmt.Errorf("cannot upgrade %s to schema version %d: %w", cmp.Or(step.Path, "the resource"), step.Version, err)
		}
	}
	return r.Result, nil
}

// run is one upgrade in progress.
type run struct {
	Result
	hook Hook
	// before is the state as it was before the steps that lead to version.
	version int64
	before  value.Value
}

// apply runs one step on the state. Supply fills a missing attribute. Remove, Reread and
// Mirror change the object that holds the attribute, and the rest change its value.
func (r *run) apply(step api.Step) (err error) {
	path := value.SplitPath(step.Path)
	switch step.Do {
	case api.Supply:
		r.State, err = r.supply(step, r.State, path)
	case api.Remove, api.Reread, api.Mirror:
		parent, name := path[:len(path)-1], path[len(path)-1]
		r.State, err = edit(r.State, parent, func(object value.Value) (value.Value, error) {
			return r.changeField(step, object, name), nil
		})
	default:
		r.State, err = edit(r.State, path, func(v value.Value) (value.Value, error) {
			converted, err := convert(step, v)
			if err != nil {
				return r.askHook(step, v, err)
			}
			return converted, nil
		})
	}
	return err
}

// supply asks the hook for the value at a path, if v lacks it. A * in the path is the one element of a block.
func (r *run) supply(step api.Step, v value.Value, path []string) (value.Value, error) {
	switch {
	case len(path) == 0 && v.IsNull():
		return r.askHook(step, value.Null, errors.New("it addresses the object, and older state lacks it"))
	case len(path) == 0:
		return v, nil
	case path[0] == value.Any:
		element, err := r.supply(step, v.Item(0), path[1:])
		return value.List(element), err
	}
	field, err := r.supply(step, v.Field(path[0]), path[1:])
	return v.Set(path[:1], field), err
}

// changeField runs the steps that add an attribute to an object or take one out. Remove and Reread both take it
// out, but only Remove warns: a refresh brings the other back. Mirror gives it the value of its sibling Field.
func (r *run) changeField(step api.Step, object value.Value, name string) value.Value {
	if step.Do == api.Mirror {
		return object.Set([]string{name}, object.Field(step.Field))
	}
	if step.Do == api.Remove {
		r.noteRemoved(step.Path, object.Field(name))
	}
	return object.Without(name)
}

// noteRemoved lists a path once, and only if a value is lost with it. SDKv2 stores [] for a block that is not set.
func (r *Result) noteRemoved(path string, stored value.Value) {
	if (stored.IsScalar() || stored.Len() > 0) && !slices.Contains(r.Removed, path) {
		r.Removed = append(r.Removed, path)
	}
}

// askHook has the author's hook give the value that a step cannot. Without a hook, it
// fails with the reason why the step cannot.
func (r *run) askHook(step api.Step, stored value.Value, why error) (value.Value, error) {
	if r.hook == nil {
		return value.Null, fmt.Errorf("%w. The provider needs an Upgrade hook for this; until it has one, "+
			"remove the resource from state and import it again", why)
	}
	return r.hook(Request{Version: step.Version, Path: step.Path, Value: stored, State: r.before})
}

// edit changes every value at a path that is not null. A * in the path stands for each
// element of a list or a map. A path that the value lacks changes nothing.
func edit(v value.Value, path []string, change func(value.Value) (value.Value, error)) (_ value.Value, err error) {
	switch {
	case v.IsNull():
		return v, nil
	case len(path) == 0:
		return change(v)
	case v.Kind() == value.KindList && path[0] == value.Any:
		items := make([]value.Value, v.Len())
		for i, item := range v.Items() {
			if items[i], err = edit(item, path[1:], change); err != nil {
				return value.Null, err
			}
		}
		return value.List(items...), nil
	case v.Kind() == value.KindMap:
		fields := maps.Clone(v.Fields())
		for _, name := range v.Keys() {
			if path[0] != value.Any && path[0] != name {
				continue
			}
			if fields[name], err = edit(fields[name], path[1:], change); err != nil {
				return value.Null, err
			}
		}
		return value.Map(fields), nil
	}
	return v, nil
}
