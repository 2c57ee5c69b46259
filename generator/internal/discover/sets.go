package discover

import (
	"cmp"
	"errors"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/value"
)

// wholeSet finds a collection that is one resource: one that PUT writes whole, or one whose POST and
// DELETE take lists of plain values, so that its elements have no URL of their own. It is nil for any other route.
func (x *index) wholeSet(r route) *candidate {
	read, whole := x.call(r, get), x.call(r, put)
	add, undo := x.call(r, post), x.call(r, remove)
	if read == "" || x.call(r.child(parameter), get) != "" && (add != "" || x.call(r.child(parameter), put, patch) != "" && x.call(r.child(parameter), remove) == "") {
		return nil // Its elements are objects of their own.
	}
	if whole != "" && onlyAdds(x.operation(whole)) {
		whole, add = "", whole
	}
	entry := &config.Resource{}
	if field, list := soleList(requestOf(x.operation(whole))); list != nil {
		entry.Create, entry.Update, entry.Read = operation(whole), operation(whole), &config.Operation{Call: read, Into: field}
		entry.Delete, entry.Notes = x.emptying(whole, undo, field, list)
	} else if field, list = soleList(requestOf(x.operation(add))); list != nil && len(properties(list.Items()[0])) == 0 {
		if _, removed := soleList(requestOf(x.operation(undo))); removed == nil {
			return nil
		}
		entry.Create, entry.Delete, entry.Read = operation(add), operation(undo), &config.Operation{Call: read, Into: field}
	} else {
		return nil
	}
	entry.Read.Into = cmp.Or(entry.Read.Into, naming.Snake(r.last()))
	c := &candidate{read: read, creates: []config.Call{entry.Create.Call}, delete: undo, singleton: true, entry: entry}
	if _, list := soleList(requestOf(x.operation(entry.Create.Call))); len(flat.Either(list.Items()...).Types()) == 0 && x.element(read).HasProperties() {
		c.offered = "the spec does not say what its elements are, and they may come back in another form. Give them a type with an overlay"
	}
	if convention.SelfSegments.Has(r.segments[0]) && r.parameterCount() == 0 {
		c.offered = "its create removes what the caller's own account has there, such as an e-mail address"
	}
	return c
}

// soleList returns the array that is all that a request takes, and its field. That is "" for a bare array.
func soleList(request *spec.Schema) (field string, list flat.View) {
	list = flat.Either(request)
	if names := list.Names(); len(names) == 1 && !convention.EnvelopeFields.Has(names[0]) {
		field, list = names[0], flat.Either(list.Property(names[0])...)
	} else if len(names) > 1 {
		return "", nil
	}
	if request == nil || len(list.Items()) == 0 {
		return "", nil
	}
	return field, list
}

// emptying returns the delete of a collection that is written whole. It is nil if the collection cannot be empty.
func (x *index) emptying(whole, undo config.Call, field string, list flat.View) (*config.Operation, []string) {
	if undo != "" && requestOf(x.operation(undo)) == nil && len(x.operation(undo).Parameters) <= len(x.operation(whole).Parameters) {
		return operation(undo), nil
	}
	if slices.ContainsFunc(list, func(s *spec.Schema) bool { return s.ItemCount.Min > 0 }) {
		return nil, nil
	}
	empty := value.List()
	if field != "" {
		empty = value.Map(map[string]value.Value{field: empty})
	}
	return &config.Operation{Call: whole, Body: &empty}, []string{"Destroy empties the collection. Remove delete to leave it as it is."}
}

// evaluateSet tries the entry of a whole set, and keeps it only if the collection is read back.
func (x *index) evaluateSet(c *candidate) trial {
	entry := *c.entry
	entry.Name = c.name
	t := x.try(entry)
	if t.err == nil && t.count(isReadBack) == 0 {
		return trial{err: errors.New("it returns nothing of what is written to it")}
	}
	if t.err == nil && entry.Delete == nil {
		t.entry.Notes = append(t.entry.Notes, forgetsNote)
	}
	return t
}
