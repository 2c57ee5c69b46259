package reconcile

import (
	"cmp"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// nested settles a value that is planned part by part.
func (w *settler) nested(s *step, echo value.Value, sent bool) (value.Value, *Marks) {
	node, refusals := s.at.node, w.refusals
	withheld := !node.IsReturned() || node.Sensitive && echo.IsNull()
	var state value.Value
	var parts map[string]*Marks
	if s.items != nil {
		state, parts = w.items(s, w.matchEcho(s.at, plannedItems(s), s.prior, echo, sent && !withheld), sent)
	} else {
		state, parts = w.fields(s, echo, sent)
	}
	switch {
	case s.value.IsNull(): // a plain optional object, cleared part by part
		w.leftNull(s, echo)
		return value.Null, nil
	case !node.IsReturned():
	case !sent:
		w.untouched[w.known.path(s.at)+exactly] = true
	case withheld:
		w.learned.add(respelled, s.at, state, echo)
	case echo.IsNull() && !s.at.isRoot() && (w.refusals == refusals || w.plan.creates()):
		w.learned.add(dropped, s.at, value.Null, value.Null)
	}
	return state, newMarks(node, w.markOf(s, sent), parts)
}

func (w *settler) items(s *step, echo *matching, sent bool) (value.Value, map[string]*Marks) {
	items, marks := make([]value.Value, len(s.items)), map[string]*Marks{}
	for i, item := range s.items {
		items[i], marks[strconv.Itoa(i)] = w.settle(item, value.List(echo.theirs...).Item(echo.partner[i]), sent)
	}
	return value.List(items...), marks
}

func (w *settler) fields(s *step, echo value.Value, sent bool) (value.Value, map[string]*Marks) {
	node := s.at.node
	fields, marks := make(map[string]value.Value, len(s.fields)), map[string]*Marks{}
	for _, name := range s.fieldNames() {
		field, key := s.fields[name], name
		if node.Kind == shape.Object {
			key = field.at.node.Wire
		}
		var fieldMarks *Marks
		fields[name], fieldMarks = w.settle(field, echo.Field(name), sent)
		marks[key] = cmp.Or(marks[key], fieldMarks) // two attributes may share a wire field
	}
	state := node.Object(fields)
	if node.Kind == shape.Map && sent {
		w.extraKeys(s.at, state, s.prior, echo)
	}
	return state, marks
}

// plannedItems returns what each element is expected to look like in the echo.
func plannedItems(s *step) []value.Value {
	items := make([]value.Value, len(s.items))
	for i, item := range s.items {
		items[i] = withoutAliases(item.at.node, item.config)
	}
	return items
}
