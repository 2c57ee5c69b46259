package evidence

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Object describes what a call is about. The zero Object finds fault with no reply.
type Object struct {
	Shape *shape.Node
	// Address holds the paths of the attributes that pick the object out.
	Address []string
	// Read is the operation that reads the object.
	Read api.Operation
	// Known holds what the object is expected to be like: its state, its plan or its configuration.
	Known []value.Value
}

// IsFailure reports whether a body is an envelope that reports a failure. A check
// whose own schema lists "success" is no envelope, and nor is a job that has not succeeded yet.
func (o Object) IsFailure(op api.Operation, body value.Value) bool {
	if o.Shape == nil || o.isJob(op, body) {
		return false
	}
	for path, values := range o.Shape.Conventions.Failed {
		steps := value.SplitPath(path)
		isOwn := len(steps) > 0 && o.isOwnField(op, steps[0])
		if !isOwn && (api.Condition{path: values}).Holds(body) {
			return true
		}
	}
	return false
}

// IsErrorBody reports whether a body holds an error, and nothing that only an object would have: each field
// that is set is an error's or a generic one, and none has a string that the object is known to have.
func (o Object) IsErrorBody(op api.Operation, body value.Value) bool {
	if o.Shape == nil || o.isJob(op, body) {
		return false
	}
	// {"status": "error"} alone may be an object that has failed. Beside a "message" that the schema lacks, it is an error.
	var hasError, hasErrorStatus, hasForeignField bool
	for name, field := range body.Fields() {
		switch {
		case !api.IsSet(field) && field.Kind() != value.KindList:
			// This says nothing. An empty list does: "items": [] is an answer.
		case o.isErrorField(name, field) && !o.isOwnField(op, name):
			hasError = hasError || api.IsSet(field)
		case !isAmong(name, o.Shape.Conventions.GenericFields):
			return false
		default:
			hasErrorStatus = hasErrorStatus || o.isErrorStatus(name, field)
			hasForeignField = hasForeignField || !o.isOwnField(op, name)
		}
	}
	return (hasError || hasErrorStatus && hasForeignField) && !o.agrees(body)
}

// isErrorField reports whether a top-level field is one that holds an error. Either the conventions name it,
// or they have a path into it at which something is set: meta.problem for {"meta": {"problem": "timeout"}}.
func (o Object) isErrorField(name string, field value.Value) bool {
	return isAmong(name, o.Shape.Conventions.ErrorFields) || slices.ContainsFunc(o.Shape.Conventions.ErrorFields, func(path string) bool {
		steps := value.SplitPath(path)
		return len(steps) > 1 && steps[0] == name && api.IsSet(field.Get(steps[1:]...))
	})
}

// isErrorStatus reports whether a field is one such as "status": "error" or "code": 500.
// A larger number may be a timestamp, or an API's own code for success.
// A display name is never one, since an object may be called "error".
func (o Object) isErrorStatus(name string, field value.Value) bool {
	code, _ := strconv.Atoi(field.Text())
	isError := isAmong(field.Text(), o.Shape.Conventions.ErrorFields) || code >= http.StatusBadRequest && code < 600
	return isError && isAmong(name, o.Shape.Conventions.GenericFields) && !slices.Contains(o.Shape.Conventions.DisplayNames, name)
}

// isErrorAbout reports whether a wire object holds an error that the schema does not
// list, and otherwise only says which object that is about: {"id": 1, "error": "timeout"}.
func (o Object) isErrorAbout(wire value.Value, ids []string) bool {
	hasError := false
	for name, field := range wire.Fields() {
		switch {
		case !api.IsSet(field):
		case o.isErrorField(name, field) && !o.lists(name) && !o.isFreeForm():
			hasError = true
		case !o.isGeneric(name) && !slices.ContainsFunc(ids, func(path string) bool { return o.Shape.Find(path).Wire == name }):
			return false
		}
	}
	return hasError
}

// isOwnField reports whether a field at the top of a response belongs to the object, and not to an envelope.
func (o Object) isOwnField(op api.Operation, name string) bool {
	return len(value.SplitPath(op.Unwrap)) == 0 && (o.lists(name) || o.isFreeForm())
}

// IsOfThisType reports whether a wire value is an object of this type. It does not say which one.
//
// An id, or a secret that only the server makes, settles it. Otherwise the value
// needs a field that the schema lists. If all of those are generic, or an error's
// field is beside them, it must also agree with what is known of the object.
func (o Object) IsOfThisType(wire value.Value) bool {
	ids := slices.DeleteFunc(slices.Concat(o.Address, o.Shape.Conventions.IDFields), func(path string) bool {
		node := o.Shape.Find(path)
		return node == nil || !node.IsReturned()
	})
	readsHoldNothing := !slices.ContainsFunc(o.Shape.Children, (*shape.Node).IsReturned)
	if wire.Kind() != value.KindMap {
		// A membership's read answers 204, since there is nothing to say about it. A body of false would deny it.
		return (wire.IsNull() || api.IsSet(wire)) && readsHoldNothing
	}
	if o.isErrorAbout(wire, ids) {
		return false
	}
	if slices.ContainsFunc(ids, func(path string) bool { return o.Shown(wire, path).Text() != "" }) || o.showsSecret(wire) {
		return true
	}
	// An object that should show an id needs more than a null or an empty collection to count: {"tags": []} does not.
	var listed, unlisted []string
	for name, field := range wire.Fields() {
		switch {
		case o.lists(name) && (len(ids) == 0 || api.IsSet(field) || field.IsScalar()):
			listed = append(listed, name)
		case api.IsSet(field):
			unlisted = append(unlisted, name)
		}
	}
	isError := func(name string) bool { return o.isErrorField(name, wire.Field(name)) }
	hasMessageInsteadOfID := len(ids) > 0 && slices.ContainsFunc(unlisted, o.isGeneric)
	listsOnlyGeneric := !slices.ContainsFunc(listed, func(name string) bool { return !o.isGeneric(name) })
	switch {
	case o.isFreeForm():
		return true
	case slices.ContainsFunc(unlisted, isError):
		return o.agrees(wire)
	case readsHoldNothing:
		return true
	case len(listed) == 0:
		return len(ids) == 0 && wire.Len() == 0 // Settings of which none is set may read as {}.
	case hasMessageInsteadOfID, listsOnlyGeneric:
		// This may be an error that happens to share a field with the object, such as its status.
		mayBeWholeObject := len(ids) == 0 && len(unlisted) == 0 && !o.knowsMore()
		return o.agrees(wire) || mayBeWholeObject
	}
	return true
}

// showsSecret reports whether a wire object holds a secret of the server's making, which no error does.
func (o Object) showsSecret(wire value.Value) bool {
	return slices.ContainsFunc(o.Shape.Children, func(child *shape.Node) bool {
		return child.IsOutput() && child.ReadMayLack() && !o.isGeneric(child.Wire) && api.IsSet(child.WireValueIn(wire))
	})
}

// isGeneric reports whether an error's body could have a field of this name.
func (o Object) isGeneric(name string) bool {
	return isAmong(name, o.Shape.Conventions.GenericFields) || isAmong(name, o.Shape.Conventions.ErrorFields)
}

// agrees reports whether a wire object has a string that the object is known to have.
func (o Object) agrees(wire value.Value) bool {
	return slices.ContainsFunc(o.Shape.Children, func(child *shape.Node) bool {
		return o.isKnownString(child.Name, child.WireValueIn(wire))
	})
}

// isKnownString reports whether shown is a string, other than "", that the object is known to have for an
// attribute. Numbers and booleans are too often equal by chance to count.
func (o Object) isKnownString(name string, shown value.Value) bool {
	return shown.Kind() == value.KindString && shown.Text() != "" &&
		slices.ContainsFunc(o.Known, func(known value.Value) bool { return known.Field(name).Equal(shown) })
}

// knowsMore reports whether the object is known to have a value that no error's body would
// hold. A reply that has only generic fields then lacks something, and is not the object.
func (o Object) knowsMore() bool {
	return slices.ContainsFunc(o.Shape.Children, func(child *shape.Node) bool {
		lacksIt := func(known value.Value) bool { return !api.IsSet(known.Field(child.Name)) }
		isSetInAllKnown := len(o.Known) > 0 && !slices.ContainsFunc(o.Known, lacksIt)
		return isSetInAllKnown && !child.ReadMayLack() && !o.isGeneric(child.Wire)
	})
}

// lists reports whether the schema has a wire field of this name at its top. Its Hidden
// fields count too: those that the provider knows and users do not see, such as a version token.
func (o Object) lists(name string) bool {
	return slices.ContainsFunc(slices.Concat(o.Shape.Children, o.Shape.Hidden), func(node *shape.Node) bool { return hasField(node, name) })
}

// hasField reports whether an attribute is, or lies in, the named field of the wire
// object that holds it. The attribute url may lie in the field config, at config.url.
func hasField(node *shape.Node, name string) bool {
	startsThere := func(path string) bool { return path != "" && path != api.Whole && value.SplitPath(path)[0] == name }
	if node.Group {
		return slices.ContainsFunc(node.Children, func(member *shape.Node) bool { return hasField(member, name) })
	}
	return node.Wire == name || startsThere(node.Read) || node.Flattened && startsThere(node.Wire)
}

// isFreeForm reports whether the object has no schema, so that any field may be its own.
func (o Object) isFreeForm() bool {
	return slices.ContainsFunc(o.Shape.Children, func(child *shape.Node) bool { return child.Wire == api.Whole || child.Read == api.Whole })
}

// Shown returns the value that a wire object has at a Terraform path, or null.
func (o Object) Shown(wire value.Value, path string) value.Value {
	node := o.Shape
	for _, step := range value.SplitPath(path) {
		if node = node.Child(step); node == nil || !node.IsReturned() {
			return value.Null
		}
		wire = node.WireValueIn(wire)
	}
	return node.Decode(wire)
}

// isAmong reports whether a name is one of the names, in any spelling: nextLink is next_link.
func isAmong(name string, names []string) bool {
	name = lowerAlphanumerics(name)
	return slices.ContainsFunc(names, func(other string) bool { return lowerAlphanumerics(other) == name })
}

// lowerAlphanumerics returns a text's letters and digits, in lower case.
func lowerAlphanumerics(text string) string { return strings.Join(words(text), "") }

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
