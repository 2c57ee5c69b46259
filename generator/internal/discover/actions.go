package discover

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/value"
)

// action is a write on an object, other than its create, update and delete, such as POST /servers/{id}/actions/change_type.
type action struct {
	*spec.Operation
	call config.Call
	// words are those of the last fixed segment below the object: change, type. There are none for a write to the object itself.
	words []string
	phrase
	// takes holds the properties of request.
	request *spec.Schema
	takes   map[string]*spec.Schema
	// body selects it, if the call does many things. words are then those of its type.
	body *value.Value
	// isOnElement means that its path has a parameter that the object's own lacks.
	isOnElement bool
	// part is the segment before the last, if that names something that the object has: backups in /servers/{id}/backups/enable.
	part string
	// makesChild means that it is the POST of a collection whose elements have their own URLs.
	makesChild bool
}

// actionsOn lists the writes on an object and below it, but for those that copy it and the creates of other objects.
func (x *index) actionsOn(c *candidate, entry config.Resource) []action {
	var actions []action
	add := func(r route, call config.Call) {
		op := x.operation(call)
		a := action{Operation: op, call: call, request: requestOf(op), takes: properties(requestOf(op)), isOnElement: r.parameterCount() > c.route.parameterCount()}
		a.makesChild = op.Method == post && x.call(r.child(parameter), get) != ""
		if below := (route{segments: r.segments[len(c.route.segments):]}).fixed(); len(below) > 0 {
			a.words = naming.Words(naming.Snake(below[len(below)-1]))
			if before := slices.DeleteFunc(below[:len(below)-1], convention.ActionSegments.Has); len(before) > 0 {
				a.part = naming.Snake(before[len(before)-1])
			}
			if a.isOnElement && !r.isItem() { // The path /runners/{runner_id}/attach says attach_runner.
				a.words = append(a.words, naming.Words(a.part)...)
			}
			a.phrase = verbFirst(a.words)
		}
		if op.Method != "" && !op.Deprecated && !slices.Contains(callsOf(&entry), string(call)) && !slices.Contains(c.creates, call) {
			actions = append(actions, slices.DeleteFunc(a.byType(), action.copies)...)
		}
	}
	for _, r := range x.routesAtOrBelow(c.route) {
		extra := r.parameterCount() - c.route.parameterCount()
		isVerbAfterElement := r.parent().isItem() && convention.AddsOrRemoves(r.last())
		if extra > 1 || extra == 1 && !r.isItem() && !isVerbAfterElement {
			continue
		}
		for _, call := range x.each(r, post, put, patch, remove) {
			if call.Method() == put || call.Method() == patch || len(r.segments) > len(c.route.segments) {
				add(r, call)
			}
		}
	}
	return actions
}

// routesAtOrBelow relies on the routes being sorted, so that a spec with many paths is not walked once for each resource.
func (x *index) routesAtOrBelow(item route) []route {
	prefix := route{segments: item.segments}.String()
	i, _ := slices.BinarySearchFunc(x.routes, prefix, func(r route, prefix string) int { return strings.Compare(r.String(), prefix) })
	var found []route
	for ; i < len(x.routes) && strings.HasPrefix(x.routes[i].String(), prefix); i++ {
		if r := x.routes[i]; len(r.segments) >= len(item.segments) && slices.Equal(r.segments[:len(item.segments)], item.segments) && (r.tag == "" || r.tag == item.tag) {
			found = append(found, r)
		}
	}
	return found
}

func (a action) copies() bool {
	return convention.CopyVerbs.HasAny(a.words) || len(a.words) == 1 && convention.CopyNouns.Has(a.words[0])
}

func (a action) operation() *config.Operation {
	return &config.Operation{Call: a.call, Body: a.body}
}

// advice is the override that would bind an attribute to the write.
func (a action) advice(input *model.Attribute) string {
	if p := a.queryFor(input); p != nil {
		return fmt.Sprintf("  {update: {call: %q, query: {%q: %s}}}", a.call, p.Name, template(input.Name))
	}
	if a.body != nil {
		return fmt.Sprintf("  {update: {call: %q, body: %s}}", a.call, a.body)
	}
	return fmt.Sprintf("  {update: %q}", a.call)
}

// isBareVerb reports whether one word says what is done, and to the object itself: /pause, and not /backups/pause.
func (a action) isBareVerb() bool { return len(a.words) == 1 && a.part == "" && !a.isOnElement }

func (a action) isNamedAfter(input *model.Attribute) bool {
	return strings.HasSuffix("_"+naming.Singular(strings.Join(a.words, "_")), "_"+naming.Singular(input.Name))
}

// fieldFor returns the field of the request that has an input's name, or one such as new_size. It is nil if there is none.
func (a action) fieldFor(input *model.Attribute) *spec.Schema {
	return cmp.Or(a.takes[input.WireName()], a.newValueOf(input))
}

func (a action) newValueOf(input *model.Attribute) *spec.Schema {
	for _, wire := range slices.Sorted(maps.Keys(a.takes)) {
		if naming.Snake(wire) == convention.NewValuePrefix+naming.Snake(input.WireName()) {
			return a.takes[wire]
		}
	}
	return nil
}

// queryFor returns the query parameter in which a write that has no body takes a single value, or nil.
func (a action) queryFor(input *model.Attribute) *spec.Parameter {
	if len(a.Request) > 0 || len(a.words) == 0 || input.Element != nil || input.Kind == model.Object {
		return nil
	}
	return a.Parameter(spec.InQuery, input.WireName())
}

// mayChange reports whether the action takes an attribute, or is named after it. A second update that
// takes lists of its own, as {append, remove} does, may change any list.
func (a action) mayChange(input *model.Attribute) bool {
	takesLists := len(a.words) == 0 && input.Element != nil && slices.ContainsFunc(slices.Collect(maps.Values(a.takes)), isArray)
	isCopy := a.Method == post && says(a.Operation, convention.CopyVerbs...) && !a.isNamedAfter(input)
	query := a.queryFor(input)
	isTaken := a.fieldFor(input) != nil || query != nil && (query.Required || a.isSetterFor(input))
	return a.Method != remove && !a.isOnElement && !a.makesChild && !isCopy && (isTaken || a.isNamedAfter(input) || takesLists || convention.Resizes(a.words, input.Name))
}
