package discover

import (
	"cmp"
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
	if read == "" || x.hasObjectsOfItsOwn(r) {
		return nil
	}
	if whole != "" && onlyAdds(x.operation(whole)) {
		whole, add = "", whole
	}
	entry := &config.Resource{}
	if field, list := soleList(requestOf(x.operation(whole))); list != nil {
		entry.Create, entry.Update, entry.Read = operation(whole), operation(whole), &config.Operation{Call: read, Into: field}
		entry.Delete, entry.Notes = x.emptying(r, field, list)
	} else if field, list = soleList(requestOf(x.operation(add))); list != nil && len(properties(list.Items()[0])) == 0 {
		if _, removed := soleList(requestOf(x.operation(undo))); removed == nil {
			return nil
		}
		entry.Create, entry.Delete, entry.Read = operation(add), operation(undo), &config.Operation{Call: read, Into: field}
	} else {
		return nil
	}
	entry.Read.Into = cmp.Or(entry.Read.Into, naming.Snake(r.last()))
	c := &candidate{read: read, creates: []config.Call{entry.Create.Call}, delete: undo, singleton: true, draft: entry}
	if _, list := soleList(requestOf(x.operation(entry.Create.Call))); len(flat.Either(list.Items()...).Types()) == 0 && x.element(read).HasProperties() {
		c.offered = "the spec does not say what its elements are, and they may come back in another form. Give them a type with an overlay"
	}
	if convention.SelfSegments.Has(r.segments[0]) && r.parameterCount() == 0 {
		c.offered = "its create removes what the caller's own account has there, such as an e-mail address"
	}
	return c
}

// hasObjectsOfItsOwn reports whether the elements of a collection are created or deleted, and read, one by one.
// A PUT on it is then a bulk write, and to empty it would delete objects that Terraform never made.
func (x *index) hasObjectsOfItsOwn(r route) bool {
	item := r.child(parameter)
	read := x.call(item, get)
	switch {
	case read == "":
		return false
	case x.call(r, post) != "":
		return true
	case x.call(item, remove) != "":
		return x.operation(read).Result() != nil
	}
	return x.call(item, put, patch) != "" // The PUT on the collection then updates many of them.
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

// emptying returns the delete of a collection that is written whole. It is nil if the collection
// cannot be empty, or is a setting: as with any settings, destroy leaves it as it is.
func (x *index) emptying(r route, field string, list flat.View) (*config.Operation, []string) {
	whole, undo := x.call(r, put), x.call(r, remove)
	if undo != "" && requestOf(x.operation(undo)) == nil && len(x.operation(undo).Parameters) <= len(x.operation(whole).Parameters) {
		return operation(undo), nil
	}
	if convention.SettingsNouns.Has(naming.LastWord(noun(r))) || slices.ContainsFunc(list, func(s *spec.Schema) bool { return s.ItemCount.Min > 0 }) {
		return nil, nil
	}
	empty := value.List()
	if field != "" {
		empty = value.Map(map[string]value.Value{field: empty})
	}
	return &config.Operation{Call: whole, Body: &empty}, []string{"Destroy empties the collection. Remove delete to leave it as it is."}
}
