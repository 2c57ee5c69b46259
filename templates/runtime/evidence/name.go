package evidence

import (
	"html"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// longID is the length from which an id with digits in it is taken to be a hash or a UUID,
// and a name may be one that the server has cut short.
const longID = 16

// OwnNamePath returns the path of the attribute by which a read picks the object out of its parent: id in
// GET /orgs/{org}/teams/{id}. It is "" if the URL has no placeholder, or if the read searches a list by its
// Match attributes, since that URL ends at a parent.
func OwnNamePath(read api.Operation) string {
	if names := api.Placeholders(read.Call); len(names) > 0 && len(read.Match) == 0 {
		return names[len(names)-1]
	}
	return ""
}

// IsSpelledAs reports whether a name is the asked one, ignoring upper and lower case, or is a whole
// path that ends in it, as projects/p/topics/t does in t.
func IsSpelledAs(asked, shown string) bool {
	asked, shown = strings.ToLower(asked), strings.ToLower(shown)
	return asked == shown || strings.HasSuffix(shown, "/"+asked) || strings.HasSuffix(asked, "/"+shown)
}

// HasSameID reports whether two resource names end alike. A server may name the
// parent otherwise: projects/7/topics/t for projects/my-project/topics/t.
func HasSameID(a, b string) bool { return path.Base(a) == path.Base(b) }

// HasSameLetters reports whether two names differ only in case, spaces and punctuation.
func HasSameLetters(a, b string) bool { return lowerAlphanumerics(a) == lowerAlphanumerics(b) }

// MayBecome reports whether a server could have made one name of another: by
// turning "My Team" into my-team, www into www.example.com, or by cutting a long one short.
func MayBecome(written, shown string) bool {
	from, to := lowerAlphanumerics(written), lowerAlphanumerics(shown)
	isCutShort := len(to) >= longID && strings.HasPrefix(from, to)
	lostLeadingZeros := isNumber(from) && strings.TrimLeft(from, "0") == to
	if from == to || isCutShort || lostLeadingZeros {
		return true
	}
	isNotASCII := func(r rune) bool { return r > unicode.MaxASCII }
	if strings.ContainsFunc(from, isNotASCII) && !strings.ContainsFunc(to, isNotASCII) {
		return true // there are too many ways to write such a name in ASCII
	}
	// One name must have all the words of the other in a row. The spaces keep web from matching webhook.
	a, b := " "+strings.Join(words(written), " ")+" ", " "+strings.Join(words(shown), " ")+" "
	return strings.Contains(a, b) || strings.Contains(b, a)
}

// AnswersTo reports whether a wire object may be the one that a user asked for
// under a name that the provider has not seen before, as in an import. Many APIs
// take a slug, an email address or a word such as "me" in place of an id.
func (o Object) AnswersTo(wire value.Value, path, asked string) bool {
	shown := o.Shown(wire, path).Text()
	if shown == "" || MayBecome(asked, shown) || o.Shape.Conventions.IsAlias(asked) || Mentions(wire, asked) {
		return true
	}
	// A branch's name or a short hash that leads to a commit is too unlike its hash to be another commit's.
	looksLikeHash := len(shown) >= longID && strings.ContainsFunc(shown, unicode.IsDigit) && !strings.ContainsAny(shown, " /.")
	return looksLikeHash && 2*len(asked) < len(shown)
}

// Mentions reports whether one of an object's own fields, or an element of one, is a name.
func Mentions(wire value.Value, name string) bool {
	isName := func(v value.Value) bool { return v.IsScalar() && IsSpelledAs(name, v.Text()) }
	for _, field := range wire.Fields() {
		if name != "" && (isName(field) || slices.ContainsFunc(field.Items(), isName)) {
			return true
		}
	}
	return false
}

// Contradicts reports whether the reply to a write shows another object than the one
// that was written. It has an unrelated name or,
// if there is no name, several strings that are all unrelated to the written ones.
func (o Object) Contradicts(wire, written value.Value) bool {
	compare := func(path string) (compared, related bool) {
		node, sent, shown := o.Shape.Find(path), written.At(path), o.Shown(wire, path)
		// A secret may come back masked, and a string that holds JSON with other fields.
		comesBackAsSent := node != nil && !node.IsOutput() && !node.Sensitive && !node.JSON && !node.IsRewritten() && len(node.Ref) == 0
		if !comesBackAsSent || sent.Kind() != value.KindString || sent.Text() == "" || shown.Text() == "" {
			return false, false
		}
		return true, mayBeRewriteOf(sent.Text(), shown.Text())
	}
	// The first name that can be compared decides. The last part of the address is the object's own.
	for _, path := range slices.Concat(o.Address[max(0, len(o.Address)-1):], o.Shape.Conventions.DisplayNames) {
		if compared, related := compare(path); compared {
			return !related
		}
	}
	unrelated := 0
	for _, child := range o.Shape.Children {
		if compared, related := compare(child.Name); related {
			return false
		} else if compared {
			unrelated++
		}
	}
	return unrelated > 1
}

// sharedStart is the length from which two names that start alike are taken to be related.
const sharedStart = 8

// mayBeRewriteOf is a looser MayBecome, for the reply to the write itself. It also takes
// "@" to become example.com, R&D to become R&amp;D, web to become web01, and a long name to be cut.
func mayBeRewriteOf(written, shown string) bool {
	from, to := lowerAlphanumerics(written), lowerAlphanumerics(html.UnescapeString(shown))
	hasNoLetters, isNumbered := from == "", strings.TrimRight(to, "0123456789") == from
	startsAlike := min(len(from), len(to)) >= sharedStart && from[:sharedStart] == to[:sharedStart]
	return MayBecome(written, shown) || from == to || hasNoLetters || isNumbered || startsAlike
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// IsResourceName reports whether the attribute at a path may hold an object's whole path.
func (o Object) IsResourceName(path string) bool {
	return o.Shape != nil && o.Shape.Find(path) != nil && o.Shape.Find(path).ResourceName
}
