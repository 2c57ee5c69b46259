package reconcile

import (
	"math/big"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var (
	// plainMask matches what can hardly be anything but a mask: ****, sk-***1234, <redacted>.
	plainMask = regexp.MustCompile(`(?i)^[\w-]{0,16}(\*{3,}|•{3,})[\w-]{0,16}$|^[^\w\s]+_*(redacted|masked|filtered|hidden|secret|sensitive|encrypted)_*[^\w\s]+$`)
	// secretMask matches what is a mask only in place of a secret.
	secretMask = regexp.MustCompile(`(?i)\*{3,}|•{3,}|^x{6,}$|^_*(redacted|masked|filtered|hidden)_*$`)
)

func isMask(node *shape.Node, v value.Value) bool {
	return v.Kind() == value.KindString && (plainMask.MatchString(v.Text()) || node.Sensitive && secretMask.MatchString(v.Text()))
}

// formats each spell the texts that they understand in one canonical way.
var formats = []func(string) (string, bool){instant, duration, quantity, address, jsonText}

// sameMeaning reports whether two texts differ only in case, space or format.
func sameMeaning(a, b string) bool {
	if sameLetters(a, b) {
		return true
	}
	return slices.ContainsFunc(formats, func(format func(string) (string, bool)) bool { return sameIn(format, a, b) })
}

func sameIn(format func(string) (string, bool), a, b string) bool {
	first, ok := format(a)
	if !ok {
		return false
	}
	second, ok := format(b)
	return ok && first == second
}

func sameLetters(a, b string) bool { return squeeze(a) == squeeze(b) }

func squeeze(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// differsByAffix reports whether one text is the other with a prefix or a
// suffix: www and www.example.com, or #f00 and f00. An affix has no spaces in
// it, and does not continue a word.
func differsByAffix(a, b string) bool {
	short, long := strings.ToLower(strings.TrimSpace(a)), strings.ToLower(strings.TrimSpace(b))
	if len(short) > len(long) {
		short, long = long, short
	}
	before, after, found := cutWord(long, short)
	return found && !strings.ContainsFunc(before+after, unicode.IsSpace)
}

// cutWord cuts text around the first place where part does not continue a word.
func cutWord(text, part string) (before, after string, found bool) {
	for from := 0; part != ""; {
		i := strings.Index(text[from:], part)
		if i < 0 {
			break
		}
		before, after = text[:from+i], text[from+i+len(part):]
		if !joined(before, part) && !joined(part, after) {
			return before, after, true
		}
		from += i + 1
	}
	return "", "", false
}

func joined(left, right string) bool {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	return inWord(last) && inWord(first)
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !inWord(r) })
}

func instant(text string) (string, bool) {
	if len(text) < len(time.DateTime) || text[4] != '-' {
		return "", false
	}
	t, err := time.Parse(time.RFC3339, text)
	return t.UTC().Format(time.RFC3339Nano), err == nil
}

func duration(text string) (string, bool) {
	d, err := time.ParseDuration(text)
	return d.String(), err == nil
}

var (
	quantitySyntax = regexp.MustCompile(`^([+-]?\d*\.?\d+(?:[eE][+-]?\d{1,2})?)([numkMGTP]|[KMGTP]i)?$`)
	quantityUnits  = map[string]*big.Rat{
		"": big.NewRat(1, 1), "n": big.NewRat(1, 1e9), "u": big.NewRat(1, 1e6), "m": big.NewRat(1, 1e3),
		"k": big.NewRat(1e3, 1), "M": big.NewRat(1e6, 1), "G": big.NewRat(1e9, 1), "T": big.NewRat(1e12, 1), "P": big.NewRat(1e15, 1),
		"Ki": big.NewRat(1<<10, 1), "Mi": big.NewRat(1<<20, 1), "Gi": big.NewRat(1<<30, 1), "Ti": big.NewRat(1<<40, 1), "Pi": big.NewRat(1<<50, 1),
	}
)

// quantity understands a number with an optional SI or binary unit: 0.5 is 500m.
func quantity(text string) (string, bool) {
	parts := quantitySyntax.FindStringSubmatch(text)
	if parts == nil {
		return "", false
	}
	number, ok := new(big.Rat).SetString(parts[1])
	if !ok {
		return "", false
	}
	return number.Mul(number, quantityUnits[parts[2]]).String(), true
}

func address(text string) (string, bool) {
	if ip, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(ip, ip.BitLen()).String(), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix.String(), err == nil
}

func jsonText(text string) (string, bool) {
	v, err := value.Parse([]byte(text))
	return v.String(), err == nil
}
