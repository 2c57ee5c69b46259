package same

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Letters reports whether two texts differ only in case and white space.
func Letters(a, b string) bool { return Squeezed(a) == Squeezed(b) }

// Squeezed returns a text in lower case and without white space.
func Squeezed(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// Words returns the runs of letters and digits in a text, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isWordRune(r) })
}

// ButForAffix reports whether one text is the other with a prefix or a suffix:
// "www" and "www.example.com", or "f00" and "#f00". An affix has no spaces in it
// and does not continue a word, so "gold" and "golden" are different.
func ButForAffix(a, b string) bool {
	short, long := strings.ToLower(strings.TrimSpace(a)), strings.ToLower(strings.TrimSpace(b))
	if len(short) > len(long) {
		short, long = long, short
	}
	before, after, found := CutWord(long, short)
	return found && !strings.ContainsFunc(before+after, unicode.IsSpace)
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

func meetInsideWord(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return isWordRune(last) && isWordRune(first)
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
