package discover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindSetter gives an input the action that plainly sets it, if there is one that is plainer than all others.
func (x *index) bindSetter(t *trial, input *model.Attribute, actions []otherWrite) bool {
	setters := slices.DeleteFunc(slices.Clone(actions), func(a otherWrite) bool {
		return !a.sets(input, t.model.Root)
	})
	slices.SortStableFunc(setters, func(a, b otherWrite) int { return a.rank(input) - b.rank(input) })
	if len(setters) == 0 || len(setters) > 1 && setters[0].rank(input) == setters[1].rank(input) && (setters[0].Path != setters[1].Path || setters[0].body != nil) {
		return false
	}
	return x.tryOverride(t, input.Name, func(o *config.Attribute) { o.Update = setters[0].operation() })
}

// sets reports whether an action gives an input a new value, and does no more.
func (a otherWrite) sets(input, root *model.Attribute) bool {
	if a.Method == remove || a.isOnElement || a.makesChild || convention.SweepingVerbs.HasAny(a.words) {
		return false
	}
	if input.Traits.File != nil {
		return a.replacesFile(input)
	}
	verb, request := cmp.Or(a.words[:min(1, len(a.words))]...), a.request
	isSetter := convention.SetterVerbs.Has(verb) || a.Method != post || naming.Snake(input.WireName()) == strings.Join(a.words, "_") && input.Element == nil ||
		verb == "reset" && a.isNamedAfter(input) && len(a.takes) == 1
	// A PUT resets what it is not given.
	isOther := func(wire string) bool {
		if wire == lastParameter(string(a.call)) {
			return false // It repeats the object's address.
		}
		return root.Field(wire) == nil || root.Field(wire).Traits.OnChange == api.Update && root.Field(wire).Traits.UpdatedBy == ""
	}
	switch field := a.takes[input.WireName()]; {
	case !isSetter, input.Element != nil && onlyAdds(a.Operation):
		return false
	case field != nil:
		return hasShapeOf(field, input) && (a.Method != put || !slices.ContainsFunc(slices.Collect(maps.Keys(a.takes)), isOther))
	case verb == "rename" && len(a.takes) == 1:
		return input.Name == "name"
	}
	return a.isNamedAfter(input) && (hasShapeOf(request, input) && input.Kind != model.String || len(a.takes) == 1 && hasShapeOf(slices.Collect(maps.Values(a.takes))[0], input))
}

// replacesFile reports whether a write takes nothing but a file, at a path that is named after this one or after an object's content.
func (a otherWrite) replacesFile(hash *model.Attribute) bool {
	names := convention.ContentFields.With("file", "upload", strings.TrimSuffix(hash.Name, api.HashSuffix))
	if len(a.Request) == 0 || len(a.takes) > 1 || !names.Has(strings.Join(a.words, "_")) {
		return false
	}
	body, schema := &a.Request[0], reduced(a.request)
	for wire := range a.takes {
		return body.Format == spec.Multipart && protocol.IsFilePart(wire, schema.Property(wire), body.Encodings[wire])
	}
	return protocol.IsFile(body, schema)
}

// onlyAdds reports whether a write that takes a list says that it adds to the collection, and so leaves the other elements there.
func onlyAdds(op *spec.Operation) bool {
	adds := func(op *spec.Operation) bool {
		return says(op, convention.AddingVerbs...) && !says(op, convention.SetterVerbs...)
	}
	// An id is often made from the method, and so calls every PUT an update.
	return adds(op) || adds(&spec.Operation{Call: op.Call, Summary: op.Summary})
}

// rank is lowest for the plainest setter: set_records comes before update_records, which may change only what is there.
func (a otherWrite) rank(input *model.Attribute) int {
	rank := slices.Index(convention.SetterVerbs, cmp.Or(a.words[:min(1, len(a.words))]...)) + 1
	if !a.isNamedAfter(input) {
		rank += len(convention.SetterVerbs) + 1
	}
	return rank
}

// hasShapeOf reports whether a schema can hold all that users may give an attribute.
func hasShapeOf(s *spec.Schema, a *model.Attribute) bool {
	view := flat.Either(s)
	switch {
	case s == nil:
		return false
	case a.Traits.JSON:
		return true
	case a.Kind == model.List || a.Kind == model.Set:
		return view.Is(spec.Array) && (len(view.Items()) == 0 || hasShapeOf(view.Items()[0], a.Element))
	case a.Kind == model.Object:
		return len(view.Names()) > 0 && !slices.ContainsFunc(a.Attributes, func(child *model.Attribute) bool { return isInput(child) && len(view.Property(child.WireName())) == 0 })
	case a.Kind == model.Map:
		return view.Is(spec.Object) && len(view.Names()) == 0
	}
	return !view.Is(spec.Array) && !view.Is(spec.Object) && view.Is(spec.Boolean) == (a.Kind == model.Bool)
}

// bindPair gives an input the two actions that add and remove its elements, such as attach_to_network and detach_from_network.
func (x *index) bindPair(t *trial, input *model.Attribute, actions []otherWrite) bool {
	for _, add := range actions {
		for _, undo := range actions {
			// Of assignee_id and assignee_type, only the first is assigned. The other goes along with it.
			isUsed := slices.ContainsFunc(t.model.API.ElementUpdates, func(u api.ElementUpdate) bool {
				return t.model.SpecCalls[u.Add.Call] == string(add.call) && (add.body == nil || strings.Contains(u.Add.Body, strings.Trim(add.body.String(), "{}")))
			})
			if isUsed || !add.adds(input) || !undo.undoes(add) || undo.deletesChild(input) {
				continue
			}
			return x.tryOverride(t, input.Name, func(o *config.Attribute) {
				o.Add, o.Remove = add.operation(), undo.operation()
				if input.Traits.Returned == api.Never {
					o.Read = shownAt(x.readObject(*t), input)
				}
			})
		}
	}
	return false
}

// deletesChild reports whether a write deletes an object that has its own URL and settings, as a cluster's node pool
// has. To edit such an element by removing and adding it would destroy it, in a plan that shows an update.
func (a otherWrite) deletesChild(input *model.Attribute) bool {
	isSetting := func(field *model.Attribute) bool {
		return isInput(field) && !convention.IDs.Ends(field.Name) && !convention.ReferenceDetails.Has(field.Name)
	}
	return a.Method == remove && a.isOnElement && input.Element != nil && slices.ContainsFunc(input.Element.Attributes, isSetting)
}

// subject returns what an action is about, after its verb: network for attach_to_network.
func (a otherWrite) subject() string {
	return naming.Singular(strings.Join(slices.DeleteFunc(slices.Clone(a.words[min(1, len(a.words)):]), convention.Prepositions.Has), "_"))
}

// isOnCollection reports whether an action's path names the input itself, as in PUT /hosts/{id}/networks/{network}.
func (a otherWrite) isOnCollection(input *model.Attribute) bool {
	return input.Element != nil && strings.Join(a.words, "_") == naming.Plural(strings.TrimSuffix(naming.Singular(input.Name), "_id"))
}

// adds reports whether an action adds one element to an input, or sets or turns on one that has none.
func (a otherWrite) adds(input *model.Attribute) bool {
	noun, element := strings.TrimSuffix(naming.Singular(input.Name), "_id"), cmp.Or(input.Element, input)
	verb := cmp.Or(a.words[:min(1, len(a.words))]...)
	switch {
	case a.Method == remove || input.Kind == model.Map || input.Kind == model.Object || input.Traits.JSON:
		return false
	case a.isOnCollection(input) && a.isOnElement:
		return len(a.takes) == 0 && element.Kind != model.Object
	case convention.UndoVerbs(verb) == nil && !a.isOnCollection(input) || a.isOnElement || (verb == "enable") != (input.Kind == model.Bool):
		return false
	case input.Kind == model.Bool:
		return a.subject() == noun && len(a.takes) == 0
	}
	request := flat.Either(a.request)
	for wire, field := range a.takes {
		if !request.Requires(wire) && a.subject() == "" && slices.ContainsFunc(request.Names(), request.Requires) && a.body == nil {
			continue // It only says how to attach what the request requires.
		}
		if strings.TrimSuffix(naming.Singular(naming.Snake(wire)), "_id") == noun && (hasShapeOf(field, element) || hasShapeOf(field, input)) {
			// The subject, if there is one, must be the attribute: add_subnet takes an ip_range, but does not add one.
			return a.subject() == "" || a.subject() == noun || input.Element != nil
		}
	}
	return element.Kind == model.Object && (a.subject() == noun || a.isOnCollection(input)) && hasShapeOf(a.request, element)
}

func (a otherWrite) undoes(add otherWrite) bool {
	if slices.Equal(a.words, add.words) {
		return a.Method == remove && (a.isOnElement || len(a.takes) > 0 || isArray(a.request))
	}
	return len(a.words) > 0 && convention.UndoVerbs(add.words[0]).Has(a.words[0]) && a.subject() == add.subject()
}

// readObject returns the schema of the object in the response to a resource's read.
func (x *index) readObject(t trial) flat.View {
	return flat.Either(flat.At(x.operation(t.entry.Read.Call).Result(), t.model.API.Read.Unwrap)...)
}

// shownAt returns the one wire path at which an object shows a list input under another name, or "".
// networks may come back as private_net.*.network, and apply_to as applied_to.
func shownAt(object flat.View, input *model.Attribute) string {
	var found []string
	for _, name := range object.Names() {
		list := flat.Either(object.Property(name)...)
		if input.Element == nil || len(list.Items()) == 0 {
			continue
		}
		element := flat.Either(list.Items()...)
		if input.Element.Kind == model.Object && hasShapeOf(list.Items()[0], input.Element) {
			found = append(found, value.JoinPath(name))
		}
		for _, field := range element.Names() {
			isIt := strings.TrimSuffix(naming.Snake(field), "_id") == strings.TrimSuffix(naming.Singular(input.Name), "_id")
			if isIt && input.Element.Kind != model.Object && hasShapeOf(element.Property(field)[0], input.Element) {
				found = append(found, value.JoinPath(name, value.Any, field))
			}
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// addParts adds a second read for each input that the read lacks, and that a GET below the object
// returns: GET /lists/{id}/items for items. Without it, drift in that input would not show. An input that
// no update takes gets none: it only seeds a collection that other resources fill, and their elements would replace the object.
func (x *index) addParts(t *trial, c *candidate) {
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		if !isInput(a) || a.Traits.Returned != api.Never || a.Traits.OnChange != api.Update || a.Sensitive || a.Kind == model.Bool || len(t.entry.Read.Match) > 0 {
			continue
		}
		call := cmp.Or(x.call(c.route.child(a.WireName()), get), x.call(c.route.child(strings.ReplaceAll(a.Name, "_", "-")), get))
		if call == "" {
			continue
		}
		entry, read := t.entry, *t.entry.Read
		read.After, entry.Read = append(slices.Clip(read.After), &config.Operation{Call: call, Into: a.WireName()}), &read
		if with := x.try(entry); with.err == nil && len(with.model.Root.Attributes) <= len(t.model.Root.Attributes)+1 && isReadBack(with.model.Root.Child(a.Name)) {
			*t = with
		}
	}
}

// keepParts leaves alone, while it is not configured, an input that has a GET and a write of its own. That
// path is a resource too, as a database's /firewall is, and the object must not clear what it has written.
func (x *index) keepParts(t *trial) {
	for _, a := range slices.Clone(t.model.Root.Attributes) {
		call := config.Call(t.model.SpecCalls[a.Traits.UpdatedBy])
		if call == "" || !isReadBack(a) || a.Mode == model.Required || a.Traits.KeepUnset || x.call(parseRoute(call.Path()), get) == "" || convention.ActionSegments.Has(parseRoute(call.Path()).last()) {
			continue
		}
		x.tryOverride(t, a.Name, func(o *config.Attribute) {
			if o.Unset = config.UnsetAttributeKeep; a.Mode == model.Optional {
				o.Mode = config.ModeOptionalComputed
			}
		})
	}
}
