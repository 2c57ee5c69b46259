package reconcile

import "github.com/providergen/providergen/templates/runtime/value"

// stayed reports whether the server had this value at this place before the
// write. Places in lists count as one, so that no second matching is needed.
func (w *settler) stayed(at *trail, echo value.Value) bool {
	if w.earlier == nil {
		w.earlier = map[string]bool{}
		w.indexEarlier(w.plan.resource.root(), w.before)
	}
	if echo.IsNull() {
		return !w.earlier[w.known.path(at)]
	}
	return w.earlier[w.known.path(at)+exactly+at.node.Content(echo).String()]
}

func (w *settler) indexEarlier(at *trail, v value.Value) {
	at, v = at.content(v)
	if v.IsNull() {
		return
	}
	path := w.known.path(at)
	w.earlier[path], w.earlier[path+exactly+v.String()] = true, true
	for i, item := range v.Items() {
		w.indexEarlier(at.item(i), item)
	}
	for name, field := range v.Fields() {
		w.indexEarlier(at.field(name), field)
	}
}
