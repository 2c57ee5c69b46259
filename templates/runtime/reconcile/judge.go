package reconcile

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

const didNotTake = "The write did not take"

// judge compares a written value that has no objects in it with its echo, and
// either learns the difference as the server's way or reports that the write
// did not take.
func (w *settler) judge(at *trail, wrote value.Value, prior past, echo value.Value) {
	node := at.node
	switch {
	case !node.IsReturned():
	case isOpaque(node):
		w.learned.add(respelled, at, wrote, opaquePrint(at, echo))
	case wrote.Equal(echo):
	case node.JSON:
		inside, content := at.content(wrote)
		if echo.IsNull() && (content.IsNull() || content.IsScalar() && (content.IsEmpty() || node.Sensitive)) {
			w.learned.add(respelled, at, wrote, echo)
		}
		w.judge(inside, content, past{node.Content(prior.value), prior.marks}, node.Content(echo))
	case wrote.IsNull():
		w.learned.add(filled, at, wrote, echo)
	case wrote.IsScalar() || !echo.IsNull() && echo.Kind() != wrote.Kind():
		w.judgeScalar(at, wrote, prior.value, echo)
	default:
		w.judgeCollection(at, wrote, prior, echo)
	}
}

func (w *settler) judgeCollection(at *trail, wrote value.Value, prior past, echo value.Value) {
	if echo.IsNull() {
		w.learned.add(dropped, at, value.Null, value.Null)
		if at.node.Sensitive {
			w.learned.add(respelled, at, wrote, echo)
			return
		}
	}
	if wrote.Kind() == value.KindMap {
		for _, key := range wrote.Keys() {
			w.judge(at.entry(key), wrote.Field(key), prior.entry(at.node, key), echo.Field(key))
		}
		w.extraKeys(at, wrote, prior, echo)
		return
	}
	m := w.matchEcho(at, wrote.Items(), prior, echo, true)
	for our, their := range m.partner {
		if their >= 0 {
			w.judge(at.item(our), wrote.Item(our), past{marks: prior.marks}, echo.Item(their))
		}
	}
}

func (w *settler) judgeScalar(at *trail, wrote, prior, echo value.Value) {
	node := at.node
	known := w.known.says(at, wrote, echo)
	stayed := !known && w.stayed(at, echo)
	a, b := wrote.Text(), echo.Text()
	isText := wrote.Kind() == value.KindString && echo.Kind() == value.KindString
	switch {
	case known && len(node.Ref) > 0 && !w.known.has(respelled, at, wrote, echo):
		return // the read itself says that both name one object
	case known, echo.IsNull() && wrote.IsEmpty(): // learned before, or a dropped empty value
	case isMask(node, echo), node.Sensitive && (echo.IsEmpty() || !echo.Equal(prior)): // a secret may come back as anything new
	case wrote.IsScalar() && echo.IsScalar() && (isText && sameMeaning(a, b) || !isText && a == b):
		w.Stale = w.Stale || stayed
	case isText && !node.Enum && differsByAffix(a, b):
		if stayed {
			w.Stale = true
			w.warn(at, "The API kept its spelling", "was changed by a prefix or suffix, and the API still shows the old value. That is taken as the same value.")
		}
	case echo.IsEmpty() && (echo.IsNull() || isText):
		w.refuse(at, stayed, "was written, but the API does not return it.")
		return
	case !isText || node.Enum || stayed:
		w.refuse(at, stayed, "was written, but the API has "+another(node, echo)+".")
		return
	default:
		w.warn(at, "The API rewrote a value", "came back as a different string. That is taken as the API's spelling of it, and any later change is drift.")
	}
	w.learn(at, wrote, echo)
}

// another describes an echo without quoting a string or a secret.
func another(node *shape.Node, echo value.Value) string {
	if node.Sensitive || echo.Kind() != value.KindNumber && echo.Kind() != value.KindBool {
		return "another value"
	}
	return echo.Text()
}

func (w *settler) learn(at *trail, wrote, echo value.Value) {
	fact := w.learned.fact(respelled, at, wrote, echo)
	// The values of a map or of JSON are unlabelled, so any of them may be a secret.
	if at.step.Kind == shape.Object && at.node.Kind != shape.Any && !at.node.Sensitive && !echo.IsNull() && !isMask(at.node, echo) {
		fact.Value = wrote
		if w.plan.resource.IsAddress(at.path().String(), wrote, echo) {
			fact.Address = echo.Text()
		}
	}
	w.learned.put(fact)
}

func (w *settler) refuse(at *trail, stayed bool, detail string) {
	w.refusals++
	w.Stale = w.Stale || stayed
	refusal := notice(at, didNotTake, detail+" The next plan shows the difference.")
	if !slices.ContainsFunc(w.Warnings[max(0, len(w.Warnings)-1):], func(last Notice) bool { return last.Detail == refusal.Detail }) {
		w.Warnings = append(w.Warnings, refusal)
	}
}
