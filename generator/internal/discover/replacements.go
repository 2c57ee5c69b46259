package discover

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// avoidReplacements looks at each input that the update does not take, and would so destroy the object
// when it changes. It binds the input to the actions that change it, or else keeps a plan from replacing for it.
func (x *index) avoidReplacements(t *trial, c *candidate) {
	actions := x.actionsOn(c, t.entry)
	collections := fields.CollectionsOf(x.doc.Calls(), c.read.Path())
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		x.keepForHeader(t, a)
		if !isInput(a) || a.Traits.OnChange != api.Replace && t.entry.OnChange == "" || a.Traits.OnChange == api.Update {
			continue
		}
		if x.bindSetter(t, a, actions) || x.bindPair(t, a, actions) {
			continue
		}
		if onChange, notes := safeChange(a, noun(c.route), actions, collections); onChange != "" && !slices.Contains(t.model.API.Identity, a.Name) {
			x.tryOverride(t, a.Name, func(o *config.Attribute) { o.OnChange, o.Notes = onChange, notes })
		}
	}
}

// keepForHeader keeps a plan from replacing an object for a header that only its create is sent. That tells of the request, as From does.
func (x *index) keepForHeader(t *trial, a *model.Attribute) {
	template, r := "{"+a.Name+"}", t.model.API
	isHeader := func(op api.Operation) bool { return slices.Contains(slices.Collect(maps.Values(op.Headers)), template) }
	if a.Traits.OnChange != api.Replace || !a.Traits.Local || !isHeader(r.Create) || slices.ContainsFunc([]api.Operation{r.Read, r.Update, r.Delete}, isHeader) {
		return
	}
	x.tryOverride(t, a.Name, func(o *config.Attribute) {
		o.OnChange, o.Notes = config.OnChangeError, []string{"Only the create is sent this header. Choose {on_change: ignore} or {on_change: replace}."}
		if r.Create.Headers["From"] == template {
			o.OnChange, o.Notes = config.OnChangeIgnore, []string{"This only says who creates the object."}
		}
	})
}

// tryOverride keeps an override if the resource can still be built with it, and reports whether it can.
func (x *index) tryOverride(t *trial, path string, change func(*config.Attribute)) bool {
	entry := t.entry
	override(&entry.Block, path, change)
	with := x.try(entry)
	if with.err == nil {
		*t = with
	}
	return with.err == nil
}

// safeChange says what a change of an input does in place of replacing the object, or "" if it should replace it.
func safeChange(a *model.Attribute, noun string, actions []otherWrite, collections fields.Collections) (config.OnChange, []string) {
	var notes []string
	for _, action := range actions {
		if action.mayChange(a) {
			notes = append(notes, action.advice())
		}
	}
	isUnseenFlag := a.Kind == model.Bool && a.Traits.Returned == api.Never
	switch {
	case isUnseenFlag && convention.SteersCreation(a.Name, a.Description, noun):
		return config.OnChangeIgnore, []string{"This only steers how the object is created."}
	case notes != nil:
		return config.OnChangeError, append([]string{"An action may change this in place. Choose {on_change: replace} or"}, notes...)
	case isUnseenFlag:
		return config.OnChangeError, []string{"No read shows this. Choose {on_change: ignore} if it only steers creation, or {on_change: replace}."}
	case slices.ContainsFunc(actions, func(w otherWrite) bool { return w.deletesChild(a) && w.isOnCollection(a) }):
		return config.OnChangeError, []string{"These are objects with a URL of their own, where they can be changed. To make a new object instead: {on_change: replace}"}
	case a.Element != nil && a.Kind != model.Map && collections.Has(strings.TrimSuffix(naming.Singular(a.Name), "_id")):
		return config.OnChangeError, []string{"These are other objects, which may be attached from their own side. To make a new object instead: {on_change: replace}"}
	}
	return "", nil
}

// otherWrite is a write on an object, other than its create, update and delete.
type otherWrite struct {
	*spec.Operation
	call config.Call
	// words are those of the last fixed segment below the object: change, type. There are none for a write to the object itself.
	words []string
	// takes holds the properties of its request.
	request *spec.Schema
	takes   map[string]*spec.Schema
	// body selects it, if the call does many things. words are then those of its type.
	body *value.Value
	// isOnElement means that its path ends in a parameter that the object's own lacks.
	isOnElement bool
	// makesChild means that it is the POST of a collection whose elements have their own URLs.
	makesChild bool
}

// actionsOn lists the writes on an object and below it, but for those that copy it and the creates of other objects.
func (x *index) actionsOn(c *candidate, entry config.Resource) []otherWrite {
	var actions []otherWrite
	add := func(r route, call config.Call) {
		op := x.operation(call)
		a := otherWrite{Operation: op, call: call, request: requestOf(op), takes: properties(requestOf(op)), isOnElement: r.parameterCount() > c.route.parameterCount()}
		a.makesChild = op.Method == post && x.call(r.child(parameter), get) != ""
		if below := (route{segments: r.segments[len(c.route.segments):]}).fixed(); len(below) > 0 {
			a.words = naming.Words(naming.Snake(below[len(below)-1]))
		}
		if op.Method != "" && !op.Deprecated && !slices.Contains(callsOf(&entry), string(call)) && !slices.Contains(c.creates, call) {
			actions = append(actions, slices.DeleteFunc(a.byType(), otherWrite.copies)...)
		}
	}
	for _, r := range x.routesAtOrBelow(c.route) {
		extra := r.parameterCount() - c.route.parameterCount()
		if extra > 1 || extra == 1 && !r.isItem() {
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

func (a otherWrite) copies() bool {
	return convention.CopyVerbs.HasAny(a.words) || slices.Equal(a.words, []string{"snapshot"})
}

func (a otherWrite) operation() *config.Operation {
	return &config.Operation{Call: a.call, Body: a.body}
}

// advice is the override that would bind an attribute to the write.
func (a otherWrite) advice() string {
	if a.body != nil {
		return fmt.Sprintf("  {update: {call: %q, body: %s}}", a.call, a.body)
	}
	return fmt.Sprintf("  {update: %q}", a.call)
}

func (a otherWrite) isNamedAfter(input *model.Attribute) bool {
	return strings.HasSuffix("_"+naming.Singular(strings.Join(a.words, "_")), "_"+naming.Singular(input.Name))
}

// mayChange reports whether the action takes an attribute, or is named after it. A second update that
// takes lists of its own, as {append, remove} does, may change any list.
func (a otherWrite) mayChange(input *model.Attribute) bool {
	takesLists := len(a.words) == 0 && input.Element != nil && slices.ContainsFunc(slices.Collect(maps.Values(a.takes)), isArray)
	resizes := slices.Contains(a.words, "resize") && strings.HasPrefix(input.Name+"_", "size_")
	isCopy := a.Method == post && says(a.Operation, convention.CopyVerbs...) && !a.isNamedAfter(input)
	return a.Method != remove && !a.isOnElement && !a.makesChild && !isCopy && (a.takes[input.WireName()] != nil || a.isNamedAfter(input) || takesLists || resizes)
}
