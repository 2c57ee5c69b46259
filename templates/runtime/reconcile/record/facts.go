package record

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net/url"
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// digestBytes is ample to tell one resource's values apart, and keeps the record small.
const digestBytes = 12

// Facts is a set of facts, indexed for the questions that plan and refresh ask.
// Those questions take plain values, and digest them as needed.
type Facts struct {
	salt string
	all  map[factKey]Fact
	// byWritten and byEcho find a respelling or a synonym when only one of its
	// values is known. The other one is blank in their keys.
	byWritten, byEcho map[factKey]Fact
	// paths holds the path of each fact. Most places have none, and need no digest.
	paths map[string]bool
	// kinds holds the kind of each fact. Most records lack most kinds, and need no path.
	kinds map[Kind]bool
	// maskedByPath holds the names in the Masked facts, by their path.
	maskedByPath map[string][]string
}

type factKey struct {
	kind                Kind
	path, written, echo string
}

// NewFacts indexes facts whose digests were made with the salt.
func NewFacts(salt string, facts []Fact) *Facts {
	f := &Facts{
		salt: salt, all: map[factKey]Fact{}, paths: map[string]bool{}, kinds: map[Kind]bool{},
		byWritten: map[factKey]Fact{}, byEcho: map[factKey]Fact{}, maskedByPath: map[string][]string{},
	}
	for _, fact := range facts {
		f.Put(fact)
	}
	return f
}

// New returns a fact without adding it. Either value is null where the kind has no use for it.
func (f *Facts) New(kind Kind, at *shape.Place, written, echo value.Value) Fact {
	return Fact{Kind: kind, Path: f.Path(at), Written: f.Digest(written), Echo: f.Digest(echo)}
}

// Put adds a fact. A Masked fact's Value is the name of the field that was masked.
func (f *Facts) Put(fact Fact) {
	key := factKey{fact.Kind, fact.Path, fact.Written, fact.Echo}
	if _, known := f.all[key]; !known && fact.Kind == Masked {
		f.maskedByPath[fact.Path] = append(f.maskedByPath[fact.Path], fact.Value.Text())
	}
	f.all[key], f.paths[fact.Path], f.kinds[fact.Kind] = fact, true, true
	if fact.Kind == Respelled || fact.Kind == Synonym {
		f.byWritten[factKey{kind: fact.Kind, path: fact.Path, written: fact.Written}] = fact
		f.byEcho[factKey{kind: fact.Kind, path: fact.Path, echo: fact.Echo}] = fact
	}
}

// Add is New and Put in one.
func (f *Facts) Add(kind Kind, at *shape.Place, written, echo value.Value) {
	f.Put(f.New(kind, at, written, echo))
}

// Sorted returns the facts in a fixed order, so that an unchanged record is stored unchanged.
func (f *Facts) Sorted() []Fact {
	return slices.SortedFunc(maps.Values(f.all), func(a, b Fact) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Written, b.Written), cmp.Compare(a.Echo, b.Echo))
	})
}

// Has reports whether exactly this fact is known.
func (f *Facts) Has(kind Kind, at *shape.Place, written, echo value.Value) bool {
	if !f.kinds[kind] || !f.AnyAt(at) {
		return false
	}
	_, ok := f.all[factKey{kind, f.Path(at), f.Digest(written), f.Digest(echo)}]
	return ok
}

// Is is Has for the kinds that hold no value: Dropped, Reordered, Shuffled and WriteOnly.
func (f *Facts) Is(kind Kind, at *shape.Place) bool { return f.Has(kind, at, value.Null, value.Null) }

// AnyOfKind reports whether any fact is of the kind.
func (f *Facts) AnyOfKind(kind Kind) bool { return f.kinds[kind] }

// AnyAt reports whether any fact is about the place.
func (f *Facts) AnyAt(at *shape.Place) bool { return len(f.paths) > 0 && f.paths[f.Path(at)] }

// Respelling returns the fact that says how the server spells a written value.
func (f *Facts) Respelling(at *shape.Place, written value.Value) (Fact, bool) {
	if !f.AnyAt(at) {
		return Fact{}, false
	}
	fact, ok := f.byWritten[factKey{kind: Respelled, path: f.Path(at), written: f.Digest(written)}]
	return fact, ok
}

// IsRespelling reports whether the server has returned a value for some other one that was written at the place.
func (f *Facts) IsRespelling(at *shape.Place, returned value.Value) bool {
	if !f.AnyAt(at) {
		return false
	}
	fact, ok := f.byEcho[factKey{kind: Respelled, path: f.Path(at), echo: f.Digest(returned)}]
	return ok && fact.Written != fact.Echo // a fact with one value twice only notes that a mask-like text was really written
}

// WrittenFor returns the value that the server respelled as echo: "WWW" for
// "www". It is null if there is none, or if it may be a secret and was not kept.
func (f *Facts) WrittenFor(at *shape.Place, echo value.Value) value.Value {
	if !f.AnyAt(at) {
		return value.Null
	}
	return f.byEcho[factKey{kind: Respelled, path: f.Path(at), echo: f.Digest(echo)}].Value
}

// ReferenceDigest returns one digest for all the synonyms of a reference to
// another object, so that its id and its name compare as equal. A Synonym fact
// leads from any other name (Written) to the one that decoding prefers (Echo).
func (f *Facts) ReferenceDigest(node *shape.Node, reference value.Value) string {
	digest := f.Digest(reference)
	return cmp.Or(f.byWritten[factKey{kind: Synonym, path: node.WirePath, written: digest}].Echo, digest)
}

// Same reports whether a returned value is the written one: as it is, at the precision of a number, by
// the provider's hand-written Same hook, as the server is known to respell it, or by a synonym.
func (f *Facts) Same(at *shape.Place, written, returned value.Value) bool {
	node := at.Node
	if written.Equal(returned) || same.AtPrecision(node, written, returned) || node.HookSaysSame(written, returned) {
		return true
	}
	return f.Has(Respelled, at, written, returned) || len(node.Ref) > 0 && f.ReferenceDigest(node, written) == f.ReferenceDigest(node, returned)
}

// LosesOrder reports whether the server is known not to keep a list's order.
func (f *Facts) LosesOrder(list *shape.Place) bool {
	return list.Node.IsUnordered() || f.Is(Reordered, list) || f.Is(Shuffled, list)
}

// Path names a place as facts do: /rules/*/port. It uses the API's field names
// and * for any index, so that a fact still holds after the attribute is renamed
// in Terraform or the list is reordered. The key of a sensitive map is digested.
func (f *Facts) Path(at *shape.Place) string {
	switch {
	case at.IsRoot():
		return ""
	case at.Step.Kind == shape.List:
		return f.Path(at.Parent) + "/*"
	case at.Step.Kind == shape.Object:
		return f.Path(at.Parent) + "/" + url.PathEscape(at.Node.Wire)
	case at.Parent.Node.Sensitive:
		return f.Path(at.Parent) + "/" + f.Digest(value.String(at.Step.Name))
	}
	return f.Path(at.Parent) + "/" + url.PathEscape(at.Step.Name)
}

// Digest stands for a value in a fact, so that no secret reaches private state. It is empty for null.
func (f *Facts) Digest(v value.Value) string {
	if v.IsNull() {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(f.salt))
	mac.Write([]byte(v.String()))
	return hex.EncodeToString(mac.Sum(nil)[:digestBytes])
}
