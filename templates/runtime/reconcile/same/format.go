package same

import (
	"cmp"
	"math/big"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// A normalizer writes the texts of one format in a single canonical way. It
// returns false for a text that is not in its format.
type normalizer func(text string) (canonical string, ok bool)

// same reports whether both texts are in the format, and are one value in it.
func (normalize normalizer) same(a, b string) bool {
	first, ok := normalize(a)
	if !ok {
		return false
	}
	second, ok := normalize(b)
	return ok && first == second
}

var normalizers = map[api.Format]normalizer{
	api.Instant: inUTC, api.Duration: duration, api.Quantity: quantity, api.IPAddress: ipAddress, api.JSONText: jsonText,
}

// ByFormat reports whether two texts are the same value in the format that the
// spec gives the attribute, or are the same instant or the same JSON. No other
// kind of text can be mistaken for those two.
func ByFormat(node *shape.Node, a, b string) bool {
	if normalize := normalizers[node.Format]; normalize != nil && normalize.same(a, b) {
		return true
	}
	return slices.ContainsFunc(node.Conventions.Formats, func(format api.Format) bool {
		return (format == api.Instant || format == api.JSONText) && normalizers[format].same(a, b)
	})
}

// ByAnyFormat is ByFormat, but also tries each format that the API is taken to
// rewrite. Two numbers without a unit are not taken for quantities, since they may
// be versions: 1.3 is not 1.30.
func ByAnyFormat(node *shape.Node, a, b string) bool {
	return ByFormat(node, a, b) || slices.ContainsFunc(node.Conventions.Formats, func(format api.Format) bool {
		return normalizers[format].same(a, b) && (format != api.Quantity || hasUnit(a) || hasUnit(b))
	})
}

// Meaning reports whether two texts differ only in case and white space, or are the same by any format.
func Meaning(node *shape.Node, a, b string) bool {
	return IgnoringCaseAndSpaces(a, b) || ByAnyFormat(node, a, b)
}

// Canonical returns one text for all the spellings of a scalar that certainly mean
// the same. It reports false for a value that has no format. A timestamp needs none
// from the spec, if the API is taken to rewrite instants, since no other text looks like one.
func Canonical(node *shape.Node, v value.Value) (string, bool) {
	if v.Kind() == value.KindNumber {
		return atPrecision(node, v.Text())
	}
	if normalize := normalizers[node.Format]; normalize != nil {
		return normalize(v.Text())
	}
	if !slices.Contains(node.Conventions.Formats, api.Instant) {
		return "", false
	}
	return inUTC(v.Text())
}

// AtPrecision reports whether two values are numbers that agree at the attribute's
// precision. A server that keeps 0.9 in a 32-bit float returns 0.8999999761581421.
func AtPrecision(node *shape.Node, a, b value.Value) bool {
	atOwnPrecision := normalizer(func(text string) (string, bool) { return atPrecision(node, text) })
	return a.Kind() == value.KindNumber && b.Kind() == value.KindNumber && atOwnPrecision.same(a.Text(), b.Text())
}

// atPrecision rounds a number to the precision that the spec gives it. It reports
// false where every digit counts, as in an integer, which may be an id.
func atPrecision(node *shape.Node, text string) (string, bool) {
	isFreeFormInteger := node.Kind == shape.Any && !strings.Contains(text, ".")
	if node.Kind == shape.Int64 || node.Format == api.Decimal || isFreeFormInteger {
		return "", false
	}
	bits := 64
	if node.Format == api.Float {
		bits = 32
	}
	rounded, err := strconv.ParseFloat(text, bits)
	return strconv.FormatFloat(rounded, 'f', -1, bits), err == nil
}

// inUTC rewrites an RFC 3339 timestamp in UTC. It returns false for any other text.
func inUTC(text string) (string, bool) {
	// List matching asks this of every string, and a failed parse allocates an error.
	if len(text) < len(time.DateTime) || text[4] != '-' {
		return "", false
	}
	t, err := time.Parse(time.RFC3339, text)
	return t.UTC().Format(time.RFC3339Nano), err == nil
}

// durationSyntax is ISO 8601's without years and months, whose length varies, and Go's with weeks and days.
var durationSyntax = regexp.MustCompile(`^P(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T([\d.HMS]+))?$|^(?:(\d{1,4})w)?(?:(\d{1,5})d)?([\d.]+[a-zµ].*)?$`)

// duration makes 90m the same as 1h30m0s and PT1H30M, and 1d the same as 24h.
func duration(text string) (string, bool) {
	d, err := time.ParseDuration(text)
	if parts := durationSyntax.FindStringSubmatch(text); err != nil && parts != nil && len(text) > 1 {
		// Groups 1 to 3 are ISO 8601's weeks, days and time, and 4 to 6 the same in Go's style. Only one set has matched.
		weeks, _ := strconv.Atoi(parts[1] + parts[4])
		days, _ := strconv.Atoi(parts[2] + parts[5])
		d, err = time.ParseDuration(cmp.Or(strings.ToLower(parts[3])+parts[6], "0"))
		d += time.Duration(7*weeks+days) * 24 * time.Hour
	}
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

// quantity reads a number with an optional SI or binary unit, and so makes 0.5 the same as 500m.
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

// hasUnit reports whether a valid quantity ends in a unit, as 500m does.
func hasUnit(quantity string) bool { return unicode.IsLetter(rune(quantity[len(quantity)-1])) }

// ipAddress makes 10.0.0.1 the same as 10.0.0.1/32, and ::1 the same as 0:0:0:0:0:0:0:1.
func ipAddress(text string) (string, bool) {
	if ip, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(ip, ip.BitLen()).String(), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix.String(), err == nil
}

// jsonText makes JSON objects and arrays the same whatever their white space and the order of their keys.
func jsonText(text string) (string, bool) {
	v, ok := shape.ParseObjectOrArray(value.String(text))
	return v.String(), ok
}
