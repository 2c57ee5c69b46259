package reconcile

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net/url"
	"slices"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// digestBytes is ample to tell a resource's values apart, and keeps the record small.
const digestBytes = 12

// ledger is a record's facts, indexed.
type ledger struct {
	salt  string
	facts map[factKey]Fact
	// byWrote and byGot find spellings from one side; the other side is blank in their keys.
	byWrote, byGot map[factKey]Fact
	paths          map[string]bool
}

type factKey struct {
	kind             factKind
	path, wrote, got string
}

func newLedger(salt string, facts []Fact) *ledger {
	l := &ledger{
		salt: salt, facts: map[factKey]Fact{}, paths: map[string]bool{},
		byWrote: map[factKey]Fact{}, byGot: map[factKey]Fact{},
	}
	for _, fact := range facts {
		l.put(fact)
	}
	return l
}

// ledgerWith indexes a record, with the aliases of a new read in place of its own.
func ledgerWith(record Record, aliases []shape.Alias) *ledger {
	l := newLedger(record.Salt, slices.DeleteFunc(slices.Clone(record.Facts), func(f Fact) bool { return f.Kind == alias }))
	for _, a := range aliases {
		l.put(Fact{Kind: alias, Path: a.Node.WirePath, Wrote: l.digest(a.Other), Got: l.digest(a.Name)})
	}
	return l
}

func (l *ledger) put(f Fact) {
	l.facts[factKey{f.Kind, f.Path, f.Wrote, f.Got}] = f
	l.paths[f.Path] = true
	if f.Kind == respelled || f.Kind == alias {
		l.byWrote[factKey{kind: f.Kind, path: f.Path, wrote: f.Wrote}] = f
		l.byGot[factKey{kind: f.Kind, path: f.Path, got: f.Got}] = f
	}
}

// fact describes a place. Either value is null where its kind has none.
func (l *ledger) fact(kind factKind, at *trail, wrote, got value.Value) Fact {
	return Fact{Kind: kind, Path: l.path(at), Wrote: l.digest(wrote), Got: l.digest(got)}
}

func (l *ledger) add(kind factKind, at *trail, wrote, got value.Value) {
	l.put(l.fact(kind, at, wrote, got))
}

func (l *ledger) has(kind factKind, at *trail, wrote, got value.Value) bool {
	if !l.mentions(at) {
		return false
	}
	_, ok := l.facts[factKey{kind, l.path(at), l.digest(wrote), l.digest(got)}]
	return ok
}

// notes is has for the kinds of fact that hold no value.
func (l *ledger) notes(kind factKind, at *trail) bool { return l.has(kind, at, value.Null, value.Null) }

func (l *ledger) mentions(at *trail) bool { return len(l.paths) > 0 && l.paths[l.path(at)] }

// echoOf returns the fact that says how the server spells a written value.
func (l *ledger) echoOf(at *trail, wrote value.Value) (Fact, bool) {
	if !l.mentions(at) {
		return Fact{}, false
	}
	fact, ok := l.byWrote[factKey{kind: respelled, path: l.path(at), wrote: l.digest(wrote)}]
	return fact, ok
}

// writtenFor returns the value that the server spells as got, or null.
func (l *ledger) writtenFor(at *trail, got value.Value) value.Value {
	if !l.mentions(at) {
		return value.Null
	}
	return l.byGot[factKey{kind: respelled, path: l.path(at), got: l.digest(got)}].Value
}

// referent returns the same digest for every name of the object that v refers to.
func (l *ledger) referent(node *shape.Node, v value.Value) string {
	digest := l.digest(v)
	return cmp.Or(l.byWrote[factKey{kind: alias, path: node.WirePath, wrote: digest}].Got, digest)
}

// says reports whether got is known to be the server's way to say wrote.
func (l *ledger) says(at *trail, wrote, got value.Value) bool {
	return wrote.Equal(got) || l.has(respelled, at, wrote, got) ||
		len(at.node.Ref) > 0 && l.referent(at.node, wrote) == l.referent(at.node, got)
}

// orderless reports whether the server is known not to keep a list's order.
func (l *ledger) orderless(at *trail) bool {
	return at.node.Kind == shape.Set || at.node.Unordered || l.notes(reordered, at) || l.notes(shuffled, at)
}

func (l *ledger) path(at *trail) string {
	switch {
	case at.isRoot():
		return ""
	case at.step.Kind == shape.List:
		return l.path(at.parent) + "/*"
	case at.step.Kind == shape.Object:
		return l.path(at.parent) + "/" + url.PathEscape(at.node.Wire)
	case at.parent.node.Sensitive:
		return l.path(at.parent) + "/" + l.digest(value.String(at.step.Name))
	}
	return l.path(at.parent) + "/" + url.PathEscape(at.step.Name)
}

func (l *ledger) digest(v value.Value) string {
	if v.IsNull() {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(l.salt))
	mac.Write([]byte(v.String()))
	return hex.EncodeToString(mac.Sum(nil)[:digestBytes])
}

func (l *ledger) sorted() []Fact {
	return slices.SortedFunc(maps.Values(l.facts), func(a, b Fact) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Wrote, b.Wrote), cmp.Compare(a.Got, b.Got))
	})
}

// serverAdded returns a test for the elements that the server added to a list in its echo.
func (l *ledger) serverAdded(list *trail) func(*trail, value.Value) bool {
	mentioned := l.mentions(list)
	return func(at *trail, item value.Value) bool {
		return mentioned && l.has(addedItem, list, value.Null, itemPrint(at, item))
	}
}
