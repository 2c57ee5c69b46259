package same

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/providergen/providergen/templates/runtime/api"
)

// IgnoringCaseAndSpaces reports whether two texts differ only in case and white space.
func IgnoringCaseAndSpaces(a, b string) bool { return LowerWithoutSpaces(a) == LowerWithoutSpaces(b) }

// IgnoringCaseAndOuterSpace reports whether two texts differ only in case and in the white space around them.
func IgnoringCaseAndOuterSpace(a, b string) bool {
	return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b))
}

// KeepsWords reports whether an echo has all the words that were written, in a row.
// The server may have added to them ("www" as "www.example.com") or changed the
// punctuation ("#f00" as "f00"), but has cut none off.
func KeepsWords(written, echo string) bool {
	words := strings.Join(Words(written), " ")
	return words != "" && strings.Contains(" "+strings.Join(Words(echo), " ")+" ", " "+words+" ")
}

// MayBeRespelling reports whether some server might return one text when it is given
// the other: one has all the words of the other, or it is an id where the other is a name.
func MayBeRespelling(conventions *api.Conventions, written, returned string) bool {
	isID := func(text string) bool { return api.MatchesAny(conventions.OpaqueIDs, text) }
	return KeepsWords(written, returned) || KeepsWords(returned, written) || isID(returned) != isID(written)
}

// LowerWithoutSpaces returns a text in lower case and without white space.
func LowerWithoutSpaces(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(text), ""))
}

// Words returns the runs of letters and digits in a text, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
}

// CutWord is strings.Cut for a part that must not be a piece of a longer word.
// It finds "cat" in "/pets/cat", but not in "/catalog".
func CutWord(text, part string) (before, after string, found bool) {
	for from := 0; part != ""; {
		i := strings.Index(text[from:], part)
		if i < 0 {
			break
		}
		before, after = text[:from+i], text[from+i+len(part):]
		if !meetInsideWord(before, part) && !meetInsideWord(part, after) {
			return before, after, true
		}
		from += i + 1
	}
	return "", "", false
}

// meetInsideWord reports whether joining two texts would make one word of the end of left and the start of right.
func meetInsideWord(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return isWordRune(last) && isWordRune(first)
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
