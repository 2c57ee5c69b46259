package operations

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// splitGone splits a gone into its statuses and one condition, which also holds wherever another does.
func splitGone(signs []config.Gone, other api.Condition) (statuses []int, condition api.Condition) {
	condition = maps.Clone(other)
	for _, gone := range signs {
		if gone.If == nil {
			statuses = append(statuses, gone.Status)
		}
		for path, values := range gone.If {
			if condition == nil {
				condition = api.Condition{}
			}
			condition[path] = slices.Concat(condition[path], values)
		}
	}
	return statuses, condition
}

// findGone says how an object that op returns shows that it is deleted, unless the
// configuration has a condition of its own, even an empty one. op may be nil.
func (l *loader) findGone(op *Operation, key string) {
	if op == nil || op.API.NoContent {
		return
	}
	isOff := func(gone config.Gone) bool { return gone.If != nil && len(gone.If) == 0 }
	if op.Config.Gone == nil && slices.ContainsFunc(l.Config.Defaults().Gone, isOff) {
		return
	}
	because := model.Configured
	if !slices.ContainsFunc(op.Config.Gone, func(gone config.Gone) bool { return gone.If != nil }) {
		because = "that is an output, and can mean nothing else"
		op.API.GoneIf = protocol.Deleted(op.Object, l.isInput)
	}
	if op.API.GoneIf != nil {
		text, _ := json.Marshal(op.API.GoneIf) // Strings always encode.
		op.Explain("an object of "+op.Spec.String()+" is gone when it has any of "+string(text), because, key+": {gone: {}}")
	}
}

// isInput reports whether users or other clients can write a field of the object.
// Someone who sets status to "deleted" has changed the object, which still exists.
func (l *loader) isInput(wire string) bool {
	name := naming.Snake(wire)
	if override := l.Config.Attributes[name]; override != nil {
		isSet := override.Mode != "" && override.Mode != config.ModeComputed && override.Mode != config.ModeIgnore
		if isSet || override.OwnWrite() != nil {
			return true
		}
	}
	for _, write := range l.writesInSpec() {
		for _, body := range write.Request {
			request := protocol.Objects(l.Reducer.Reduce(body.Schema))
			if takes(request, name) || takes(protocol.Objects(request.Items()), name) ||
				takes(request.At(protocol.Wrap(request, l.Reducer.Reduce(write.Result()), l.Config.Name)), name) {
				return true
			}
		}
	}
	return slices.ContainsFunc(l.All(), func(op *Operation) bool { return takes(op.Input, name) })
}

// takes reports whether a request has a writable property with a name in snake case.
func takes(request *normal.Schema, name string) bool {
	if protocol.IsJSONAPI(request) {
		request = protocol.Flatten(request, false)
	}
	return slices.ContainsFunc(request.Names(), func(wire string) bool {
		return naming.Snake(wire) == name && !request.Property(wire).ReadOnly
	})
}

// writesInSpec returns the writes at the paths from which the object is read, and
// at its collection. A data source names none of them.
func (l *loader) writesInSpec() []*spec.Operation {
	var writes []*spec.Operation
	for _, read := range []*Operation{l.Read, l.List} {
		if read == nil {
			continue
		}
		path := strings.TrimSuffix(read.Spec.Path, "/")
		other := path + "/{" + value.Any + "}"
		if !read.IsList {
			other = path[:max(strings.LastIndex(path, "/{"), 0)]
		}
		for _, at := range []string{read.Spec.Path, other, other + "/"} {
			for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodPatch} {
				if call := method + " " + at; l.Doc.Has(call) {
					if write, err := l.Doc.Operation(call); err == nil && write != read.Spec {
						writes = append(writes, write)
					}
				}
			}
		}
	}
	return writes
}
