package witness

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Change is an update of some top-level inputs of an object.
type Change struct {
	// At names the object, and holds the inputs that it should have.
	At value.Value
	// Names are the inputs that change.
	Names []string
	// Also are inputs that do not, and are sent all the same.
	Also []string
	// Current is the object as a read shows it. It gives the fields that the request requires.
	Current value.Value
}

// UpdateOf returns the operation that changes a top-level input.
func (r *Resource) UpdateOf(a *model.Attribute) api.Operation {
	if i := slices.IndexFunc(r.API.AttributeUpdates, func(op api.Operation) bool { return op.Call == a.Traits.UpdatedBy }); i >= 0 {
		return r.API.AttributeUpdates[i]
	}
	if i := slices.IndexFunc(r.API.ElementUpdates, func(u api.ElementUpdate) bool { return u.Path == a.Name }); i >= 0 {
		return r.API.ElementUpdates[i].Add
	}
	return r.API.Update
}

// Update changes some top-level inputs, each by its own operation, and returns the object as it is then.
// A request that takes more than the change also holds the other inputs in at, but for those to leave out.
func (r *Resource) Update(at value.Value, names, leaveOut []string) (Seen, error) {
	at = r.Completed(at)
	names = r.withDependents(names, at)
	seen, err := r.Read(at)
	for len(names) > 0 && err == nil {
		first := r.Root.Child(names[0])
		op := r.UpdateOf(first)
		isOfOp := func(name string) bool { return r.UpdateOf(r.Root.Child(name)).Call == op.Call }
		change := Change{At: at, Current: seen.Object, Names: slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !isOfOp(name) })}
		if !op.Style.SendsOnlyChanges() && op.Mask == "" {
			change.Also = slices.DeleteFunc(r.Carried(op, at), func(name string) bool { return slices.Contains(leaveOut, name) })
		}
		switch {
		case first.Traits.ByElement:
			seen, err = r.changeElements(first, change)
		case op.Exists(): // An attribute that only Terraform has needs none.
			seen, err = r.Send(op, change)
		}
		names = slices.DeleteFunc(slices.Clone(names), isOfOp)
	}
	return seen, err
}

// Carried lists the top-level inputs in at that an operation takes when they do not change.
func (r *Resource) Carried(op api.Operation, at value.Value) []string {
	at = r.Completed(at)
	return slices.DeleteFunc(at.Keys(), func(name string) bool {
		a := r.Root.Child(name)
		return a == nil || !a.IsSent() || a.Traits.OnChange != api.Update || a.Traits.Send == api.WhenChanged ||
			at.Field(name).IsNull() || r.UpdateOf(a).Call != op.Call
	})
}

// Send makes a change with one operation, and returns the object as it is then.
func (r *Resource) Send(op api.Operation, c Change) (Seen, error) {
	c.At = r.Completed(c.At)
	c.Names = slices.DeleteFunc(r.withDependents(c.Names, c.At), func(name string) bool {
		return !slices.Contains(c.Names, name) && r.UpdateOf(r.Root.Child(name)).Call != op.Call
	})
	inputs := c.At
	r.Root.Walk(func(path string, a *model.Attribute) {
		if strings.Contains(path, ".") && a.Traits.OnChange != api.Update && !a.Traits.Resend && !inputs.At(path).IsNull() {
			inputs = inputs.With(path, value.Null) // An object goes without its create-only parts.
		}
	})
	only := func(names []string) value.Value {
		fields := Body(r.Root, keepFields(inputs, func(name string) bool { return slices.Contains(names, name) }))
		return r.withWholeHolders(op, fields, Body(r.Root, inputs), c.Current)
	}
	constants := only(nil)
	changed := keepFields(only(c.Names), func(wire string) bool { return !constants.Has(wire) })
	w := request{Operation: op, at: c.At, query: mask(op, changed.Keys())}
	if op.Style == api.JSONPatch {
		w.body = value.Null.Set(value.SplitPath(op.Wrap), jsonPatch(changed, c.Current))
	} else {
		w.body = wrapped(op, r.forSchema(op, only(slices.Concat(c.Names, c.Also)), changed, c))
	}
	if op.MaskInBody {
		w.body = w.body.With(op.Mask, value.String(strings.Join(changed.Keys(), ",")))
	}
	reply, err := r.writeTo(w)
	if err != nil {
		return Seen{Reply: reply}, err
	}
	return r.Settle(op, reply, c.At, func(seen Seen) bool { return !seen.Object.Equal(c.Current) })
}

// withWholeHolders completes each field that holds a flattened attribute, as config holds url. Unless the update
// is a merge patch, the server replaces such a field as a whole. all has every input, and current is the object.
func (r *Resource) withWholeHolders(op api.Operation, fields, all, current value.Value) value.Value {
	for _, a := range r.Root.Attributes {
		if !a.Traits.Flattened || op.Style == api.MergePatch || !fields.Has(a.WirePath()[0]) {
			continue
		}
		holder, kept := a.WirePath()[0], value.Map(nil)
		if own := r.Root.Field(holder); own == nil {
			schema := flat.Either(r.RequestOf(op, fields).Property(holder)...)
			kept = keepFields(current.Field(holder), func(name string) bool { return len(schema.Names()) == 0 || schema.Property(name) != nil })
		}
		fields = fields.Set([]string{holder}, kept.Merge(all.Field(holder).Or(fields.Field(holder))))
	}
	return fields
}

// forSchema fits an object's fields to an operation's request. It drops the constants and unchanged inputs that the request does
// not list, and adds what it requires, and any version token, from the object.
func (r *Resource) forSchema(op api.Operation, fields, changed value.Value, c Change) value.Value {
	schema := r.RequestOf(op, fields)
	if len(schema.Names()) > 0 {
		fields = keepFields(fields, func(wire string) bool { return changed.Has(wire) || schema.Property(wire) != nil })
	}
	inputs := Body(r.Root, c.At)
	for _, wire := range schema.Names() {
		a := r.Root.UngroupedField(wire)
		held := inputs.Field(wire).Or(c.Current.Field(wire))
		if a != nil && !a.IsSent() || a == nil && !inputs.Has(wire) {
			held = c.Current.Field(wire).Or(c.At.Field(wire))
		}
		isNeeded := schema.Requires(wire) && !flat.Either(schema.Property(wire)...).ReadOnly() && (!held.IsNull() || r.takesNullInUpdate(a, wire))
		if isNeeded && !fields.Has(wire) {
			fields = fields.Set([]string{wire}, held)
		}
	}
	for _, entry := range r.Root.Table() {
		path := r.wirePath(entry)
		if held := c.Current.Get(path...); entry.Resend && path != nil && fields.Get(path...).IsNull() && !held.IsNull() && (len(path) > 1 || schema.Property(path[0]) != nil) {
			fields = fields.Set(path, held)
		}
	}
	return fields
}

// takesNullInUpdate reports whether an update holds null for a top-level field that has no value. a is nil for a hidden field.
func (r *Resource) takesNullInUpdate(a *model.Attribute, wire string) bool {
	return a != nil && a.Traits.NullInUpdate ||
		slices.ContainsFunc(r.Root.Extras, func(hidden api.Attribute) bool {
			return hidden.NullInUpdate && cmp.Or(hidden.Wire, hidden.Path) == wire
		})
}

// UpdateAdmits reports whether the spec lets an update hold a value. Its enum may have fewer values than the create's.
func (r *Resource) UpdateAdmits(path string, v value.Value) bool {
	a, wire := r.Root.Find(path), r.wirePath(api.Attribute{Path: path})
	if a == nil || !a.Traits.Enum || a.Traits.Local || a.ContradictsSpec() || v.Kind() != value.KindString {
		return true
	}
	schema := r.RequestOf(r.UpdateOf(r.Root.Child(value.SplitPath(path)[0])), value.Null.Set(wire, v))
	for _, step := range wire {
		schema = flat.Either(schema.Property(step)...)
	}
	allowed := schema.Enum()
	return len(allowed) == 0 || slices.ContainsFunc(allowed, func(one value.Value) bool { return one.Text() == v.Text() })
}

// wirePath returns the place in a body of an entry of the resource's table, or nil for one inside a collection.
func (r *Resource) wirePath(entry api.Attribute) (path []string) {
	holder := r.Root
	for _, step := range value.SplitPath(entry.Path) {
		if holder == nil || holder.Kind != model.Object {
			return nil
		}
		if holder = holder.Child(step); holder != nil {
			path = append(path, holder.WirePath()...)
		} else {
			path = append(path, cmp.Or(entry.Wire, step))
		}
	}
	return path
}

// RequestOf returns what the spec says of the object in an operation's request. Of a union, it is the member that fits the fields.
func (r *Resource) RequestOf(op api.Operation, fields value.Value) flat.View {
	described := r.Spec(op)
	if described == nil || len(described.Request) == 0 || op.Field != "" || op.JSONAPI {
		return nil
	}
	return flat.Fitting(fields, flat.At(described.Request[0].Schema, op.Wrap)...)
}

// mask returns the query that lists the fields which an update changes, if the operation takes one.
func mask(op api.Operation, fields []string) url.Values {
	query := url.Values{}
	if op.Mask != "" && !op.MaskInBody {
		addPairs(query, op.Mask, value.Strings(fields...), cmp.Or(op.Encodings[api.InQuery.Key(op.Mask)].As, api.Commas))
	}
	return query
}

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

func jsonPatch(changed, current value.Value) value.Value {
	var steps []value.Value
	for _, name := range changed.Keys() {
		verb := "replace"
		if current.Field(name).IsNull() {
			verb = "add"
		}
		steps = append(steps, value.Map(map[string]value.Value{"op": value.String(verb), "path": value.String("/" + pointerEscaper.Replace(name)), "value": changed.Field(name)}))
	}
	return value.List(steps...)
}

// changeElements removes the elements of an input that should go, and then adds those that are missing.
func (r *Resource) changeElements(a *model.Attribute, c Change) (Seen, error) {
	i := slices.IndexFunc(r.API.ElementUpdates, func(u api.ElementUpdate) bool { return u.Path == a.Name })
	update, element := r.API.ElementUpdates[i], cmp.Or(a.Element, a)
	elements := func(v value.Value) []value.Value {
		if a.Element == nil && !v.IsEmpty() {
			return []value.Value{v}
		}
		return v.Items()
	}
	has, wants := elements(Shown(r.Root, c.Current, c.At).Field(a.Name)), elements(c.At.Field(a.Name))
	send := func(op api.Operation, item value.Value) error {
		// A template takes the whole element as it is on the wire, or one of its attributes by name.
		if slices.Contains(op.BodyArguments(), a.Name+"."+value.Any) {
			item = Body(element, item)
		}
		if a.Element != nil {
			item = value.Null.Set([]string{value.Any}, item)
		}
		_, err := r.writeTo(request{Operation: op, at: c.At.Set([]string{a.Name}, item)})
		return err
	}
	var err error
	for _, item := range has {
		if !slices.ContainsFunc(wants, func(wanted value.Value) bool { return Holds(item, wanted) }) {
			err = errors.Join(err, send(update.Remove, item))
		}
	}
	for _, wanted := range wants {
		if !slices.ContainsFunc(has, func(item value.Value) bool { return Holds(item, wanted) }) {
			err = errors.Join(err, send(update.Add, wanted))
		}
	}
	if err != nil {
		return Seen{}, err
	}
	return r.Read(c.At)
}
