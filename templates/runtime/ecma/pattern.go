package ecma

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// The members of character classes. Each ends in a range, so that a dash after it is no range's.
const (
	space    = `\t-\r \x{a0}\x{1680}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}\x{2000}-\x{200a}`
	notSpace = `\x00-\x08\x0e-\x1f!-\x{9f}\x{a1}-\x{167f}\x{1681}-\x{1fff}\x{200b}-\x{2027}\x{202a}-\x{202e}` +
		`\x{2030}-\x{205e}\x{2060}-\x{2fff}\x{3001}-\x{fefe}\x{ff00}-\x{10ffff}`
	anything = `\x00-\x{10ffff}`
	lineEnds = `\n\r\x{2028}\x{2029}`
)

var (
	literal       = regexp.MustCompile(`^(?s)/(.+)/([dgimsuy]*)$`)
	inlineDotAll  = regexp.MustCompile(`\(\?[a-zA-Z]*s`)
	namedGroup    = regexp.MustCompile(`^\(\?P?<[^=!>][^>]*>`)
	posixClass    = regexp.MustCompile(`^\[:\^?[a-z]+:\]`)
	unicodeEscape = regexp.MustCompile(`^\\u(?:([0-9a-fA-F]{4})|\{([0-9a-fA-F]{1,6})\})`)
	property      = regexp.MustCompile(`^(\\[pP]\{)(?:(?:Script|sc|General_Category|gc)=)?([^}]*\})`)
	sameInGo      = regexp.MustCompile(`^\\(?:[dDwWbBfnrtvAzpPx]|0[0-7]{0,2}|Q(?s:.*?)(?:\\E|$))`)
	classEscape   = regexp.MustCompile(`^-\\[dDwWsS]`)
)

// Translate returns a pattern in Go's syntax, or an error if Go cannot express it.
// The pattern may be written as in a program, between slashes and with flags: /^a$/i.
// A plain pattern that only looks so, such as /users/id, then matches more than it should, and refuses no valid value.
func Translate(pattern string) (string, error) {
	if parts := literal.FindStringSubmatch(pattern); parts != nil {
		// In /a\/ the last slash is escaped and closes nothing, so the whole text is the pattern.
		if translated, err := translate(parts[1], parts[2]); !errors.Is(err, errUnfinished) {
			return translated, err
		}
	}
	return translate(pattern, "")
}

var errUnfinished = errors.New("it ends in a backslash")

// translator reads a pattern from left to right, and writes Go's form of it to out.
type translator struct {
	out strings.Builder
	// rest is the part of the pattern that has not been read.
	rest string
	// inClass is true between [ and ]. dotAll means that a dot matches line ends too, as with the flag s.
	inClass, dotAll bool
}

// translate rewrites a pattern that has no slashes around it. Of the
// flags, only i, m and s change what it matches.
func translate(pattern, flags string) (string, error) {
	t := &translator{rest: pattern, dotAll: strings.Contains(flags, "s") || inlineDotAll.MatchString(pattern)}
	for _, flag := range "ims" {
		if strings.ContainsRune(flags, flag) {
			fmt.Fprintf(&t.out, "(?%c)", flag)
		}
	}
	for t.rest != "" {
		switch {
		case t.rest[0] == '\\':
			if err := t.escape(); err != nil {
				return "", err
			}
		case t.inClass:
			t.member()
		default:
			t.term()
		}
	}
	_, err := syntax.Parse(t.out.String(), syntax.Perl)
	return t.out.String(), err
}

// put writes text in place of the next bytes of the pattern.
func (t *translator) put(bytes int, text string) {
	t.rest = t.rest[bytes:]
	t.out.WriteString(text)
}

// keep copies the next bytes of the pattern as they are.
func (t *translator) keep(bytes int) { t.put(bytes, t.rest[:bytes]) }

// term reads one piece outside a character class. ECMA-262's dot leaves out more
// line ends than Go's, and a group's name is dropped, since Go allows fewer names.
func (t *translator) term() {
	switch {
	case t.rest[0] == '.' && !t.dotAll:
		t.put(1, "[^"+lineEnds+"]")
	case t.rest[0] == '[':
		t.openClass()
	case namedGroup.MatchString(t.rest):
		t.put(len(namedGroup.FindString(t.rest)), "(")
	default:
		t.keep(1)
	}
}

// openClass reads the start of a class. In ECMA-262, [] matches nothing and [^] anything.
// Where another ] follows, as in [^]]+, the author meant the first as a member.
func (t *translator) openClass() {
	opening, empty := "[", "[^"+anything+"]"
	if strings.HasPrefix(t.rest, "[^") {
		opening, empty = "[^", "["+anything+"]"
	}
	after, isClosed := strings.CutPrefix(t.rest[len(opening):], "]")
	next := strings.IndexAny(after, "[]")
	switch {
	case !isClosed:
		t.keep(len(opening))
	case next > 0 && after[next] == ']' && after[next-1] != '\\', strings.HasPrefix(after, "]"): // an unescaped ] comes before any [
		t.keep(len(opening) + 1)
	default:
		t.put(len(opening)+1, empty)
		return
	}
	t.inClass = true
}

// member reads one piece inside a character class, or the ] that ends it.
func (t *translator) member() {
	switch {
	case posixClass.MatchString(t.rest):
		t.keep(len(posixClass.FindString(t.rest)))
	case classEscape.MatchString(t.rest):
		t.put(1, `\-`) // [a-\d] has three members
	default:
		t.inClass = t.rest[0] != ']'
		t.keep(1)
	}
}

// escape reads one backslash escape. It fails for one that Go has nothing for, such as the back reference \1.
func (t *translator) escape() error {
	letter, size := utf8.DecodeRuneInString(t.rest[1:])
	switch {
	case size == 0:
		return errUnfinished
	case letter == 's':
		t.putClass(space)
	case letter == 'S':
		t.putClass(notSpace)
	case letter == 'b' && t.inClass:
		t.put(2, `\x08`) // in a class, \b is a backspace
	case letter == 'Z' && !t.inClass:
		t.put(2, `\n?\z`) // other languages' end of text, which may follow a last line break
	case letter == 'c' && len(t.rest) > 2 && unicode.IsLetter(rune(t.rest[2])):
		t.put(3, fmt.Sprintf(`\x%02x`, t.rest[2]%32)) // \cJ is the control character ^J
	case unicodeEscape.MatchString(t.rest):
		return t.codePoint()
	case property.MatchString(t.rest):
		parts := property.FindStringSubmatch(t.rest)
		t.put(len(parts[0]), parts[1]+parts[2]) // Go spells \p{Script=Greek} as \p{Greek}
	case sameInGo.MatchString(t.rest):
		t.keep(len(sameInGo.FindString(t.rest)))
	case letter >= utf8.RuneSelf:
		t.put(1+size, string(letter)) // \é is just é, and Go refuses the backslash
	case unicode.IsLetter(letter) || unicode.IsDigit(letter):
		return fmt.Errorf(`\%c has no equivalent`, letter)
	default:
		t.keep(2)
	}
	return nil
}

// putClass writes a class's members in place of \s or \S, with brackets unless they are inside a class already.
func (t *translator) putClass(members string) {
	if !t.inClass {
		members = "[" + members + "]"
	}
	t.put(2, members)
}

// codePoint reads \uXXXX. ECMA-262 sees a character above \uFFFF as two, a surrogate pair,
// and Go as one. So a range that ends in \uFFFF takes in all that lie above it.
func (t *translator) codePoint() error {
	r := t.readUnit()
	if utf16.IsSurrogate(r) {
		if r = utf16.DecodeRune(r, t.readUnit()); r == unicode.ReplacementChar {
			return errors.New("it has half of a surrogate pair")
		}
	}
	if r == 0xFFFF && t.inClass && strings.HasSuffix(t.out.String(), "-") {
		r = unicode.MaxRune
	}
	fmt.Fprintf(&t.out, `\x{%x}`, r)
	return nil
}

// readUnit reads one \u escape. It returns 0 if none is next.
func (t *translator) readUnit() rune {
	parts := unicodeEscape.FindStringSubmatch(t.rest)
	if parts == nil {
		return 0
	}
	t.rest = t.rest[len(parts[0]):]
	unit, _ := strconv.ParseInt(parts[1]+parts[2], 16, 32)
	return rune(unit)
}
