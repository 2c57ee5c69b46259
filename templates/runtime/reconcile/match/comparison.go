package match

import (
	"slices"

	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/reconcile/same"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Comparison says which attributes of two elements are compared, and how strictly.
type Comparison struct {
	// includes picks the attributes that count.
	includes  func(at *shape.Place) bool
	normalize normalizer
	// absentIsEmpty lets an empty attribute of ours fit one that theirs lacks.
	absentIsEmpty bool
	// countsRepeats keeps {from = ["a", "a"]} from fitting {from = ["a"]}.
	countsRepeats bool
	// keepsJSONTextWhole compares JSON inside an ordinary string as text, and not leaf by leaf.
	keepsJSONTextWhole bool
}

// A normalizer returns the texts by which a scalar is compared. A scalar with no texts fits anything.
type normalizer func(at *shape.Place, v value.Value) []string

// Inputs compares the values that a user can set. A written value fits the
// server's known respelling of it.
func Inputs(facts *record.Facts) Comparison {
	return Comparison{includes: isComparable, normalize: byFacts(facts)}
}

// inputsWithEmpties returns a comparison of inputs in which an empty value of ours fits
// only one that is empty or absent. Other values are compared by normalize.
func inputsWithEmpties(normalize normalizer) Comparison {
	return Comparison{includes: isComparable, absentIsEmpty: true, normalize: func(at *shape.Place, v value.Value) []string {
		switch {
		case !v.IsEmpty():
			return normalize(at, v)
		case at.Node.Kind == shape.Any:
			return nil // free-form JSON has no schema to say which keys the server may have omitted
		}
		return []string{emptyText}
	}}
}

// emptyText stands for an empty value. It is a control character, so no real word equals it.
const emptyText = "\x03"

var (
	// Words compares inputs word by word, ignoring upper and lower case. It finds an element that
	// the server has respelled in a way that is not known yet: "WWW" fits "www.example.com".
	Words = inputsWithEmpties(byWords)
	// IDs compares the outputs that an element keeps for life, such as its id.
	IDs = Comparison{includes: func(at *shape.Place) bool { return at.Node.Stable && at.Node.IsReturned() }, normalize: byText}

	// inputsIgnoringCase compares inputs whatever their case and white space, and exactInputs just as they are written.
	inputsIgnoringCase = inputsWithEmpties(byTextIgnoringCase)
	exactInputs        = Comparison{includes: isComparable, normalize: byText, keepsJSONTextWhole: true}
)

// keyComparison compares only the attributes that the table names as a list's Match.
func keyComparison(facts *record.Facts, list *shape.Node) Comparison {
	return only(facts, list, list.Match...)
}

// only compares the named attributes of a list's elements, and no others.
func only(facts *record.Facts, list *shape.Node, names ...string) Comparison {
	return Comparison{normalize: byFacts(facts), includes: func(at *shape.Place) bool {
		isDeeper := at.Parent.Node != list.Element // it is inside a named attribute, or the walk would not have come here
		return isDeeper || slices.Contains(names, at.Step.Name)
	}}
}

// Key returns a text that is equal for two elements when their identifying
// attributes are. Those are the list's Match, which an author sets with `match: name`.
// The facts make a name that the server respelled equal to the written one. The
// text is empty if the list has no Match, or if the element's are unset or unknown.
func Key(facts *record.Facts, at *shape.Place, item value.Value) string {
	list := at.Parent.Node
	byKey := keyComparison(facts, list)
	if len(list.Match) == 0 || byKey.HasUnknown(at, item) {
		return ""
	}
	return byKey.leaves(at, item).String()
}

// CreateOnly compares only the values in a list's elements that no update takes.
func CreateOnly(facts *record.Facts, list *shape.Place) Comparison {
	return Comparison{normalize: byFacts(facts), includes: func(at *shape.Place) bool {
		// An attribute counts if it is inside a create-only one, is one, or leads to one.
		for outer := at.Parent; outer != list; outer = outer.Parent {
			if outer.Node.IsCreateOnly() {
				return true
			}
		}
		return at.Node.Contains((*shape.Node).IsCreateOnly)
	}}
}

// IgnoringCase compares the same attributes, whatever their case and white space. An empty value fits anything.
func (c Comparison) IgnoringCase() Comparison {
	c.normalize = byTextIgnoringCase
	return c
}

// isComparable reports whether an attribute counts when elements are compared. Those
// that one list has and the other lacks or masks do not: outputs, secrets and what is
// never returned. If the whole list is like that, both sides are alike and all count.
func isComparable(at *shape.Place) bool {
	node, parent := at.Node, at.Parent.Node
	return (node.IsReturned() || !parent.IsReturned()) && node.Sensitive == parent.Sensitive && node.IsOutput() == parent.IsOutput()
}

func byText(_ *shape.Place, v value.Value) []string { return []string{v.Text()} }

// byFacts gives a written value and its known echo the same text. The record
// holds only the echo's digest, so at a place with facts all texts are digests.
func byFacts(facts *record.Facts) normalizer {
	return func(at *shape.Place, v value.Value) []string {
		if len(at.Node.Ref) > 0 {
			return []string{facts.ReferenceDigest(at.Node, v)} // one text for an object's id and its name
		}
		canonical, hasFormat := same.Canonical(at.Node, v) // one text for "90m" and "1h30m", if this is a duration
		switch fact, respelled := facts.Respelling(at, v); {
		case hasFormat && !respelled && !facts.IsRespelling(at, v): // no fact has v as the written value, or as the echo
			return []string{canonical}
		case !facts.AnyAt(at):
			return []string{v.Text()}
		case !respelled:
			return []string{facts.Digest(v)}
		case fact.Echo == "":
			return nil // the server omits this value
		default:
			return []string{fact.Echo}
		}
	}
}

// byTextIgnoringCase ignores case and white space, and lets an empty value fit anything.
func byTextIgnoringCase(_ *shape.Place, v value.Value) []string {
	if v.IsEmpty() {
		return nil
	}
	return []string{same.LowerWithoutSpaces(v.Text())}
}

// byWords makes each word a text of its own, so that a value fits one with
// more words. A value in a known format, such as a timestamp, is one text.
func byWords(at *shape.Place, v value.Value) []string {
	if canonical, ok := same.Canonical(at.Node, v); ok {
		return []string{canonical}
	}
	return same.Words(v.Text())
}
