package same

import (
	"math/big"
	"net/netip"
	"regexp"
	"slices"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// A normalizer writes the texts of one format in a single canonical way. It
// returns false for a text that is not in its format.
type normalizer func(text string) (canonical string, ok bool)

func (normalize normalizer) same(a, b string) bool {
	first, ok := normalize(a)
	if !ok {
		return false
	}
	second, ok := normalize(b)
	return ok && first == second
}

var normalizers = map[api.Format]normalizer{
	api.Instant: InUTC, api.Duration: duration, api.Quantity: quantity, api.IPAddress: ipAddress, api.JSONText: jsonText,
}

// Meaning reports whether two texts differ only in case and white space, or are
// the same value in one of the formats that the API is taken to rewrite.
func Meaning(node *shape.Node, a, b string) bool {
	return Letters(a, b) || slices.ContainsFunc(node.Conventions.Formats, func(format api.Format) bool { return normalizers[format].same(a, b) })
}

// Instant reports whether two texts are timestamps of the same instant, and the API is taken to rewrite those.
func Instant(node *shape.Node, a, b string) bool {
	return slices.Contains(node.Conventions.Formats, api.Instant) && normalizer(InUTC).same(a, b)
}

// InUTC rewrites an RFC 3339 timestamp in UTC. It returns false for any other text.
func InUTC(text string) (string, bool) {
	// List matching asks this of every string, and a failed parse allocates an error.
	if len(text) < len(time.DateTime) || text[4] != '-' {
		return "", false
	}
	t, err := time.Parse(time.RFC3339, text)
	return t.UTC().Format(time.RFC3339Nano), err == nil
}

// duration makes 60m the same as 1h0m0s.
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

// ipAddress makes 10.0.0.1 the same as 10.0.0.1/32, and ::1 the same as 0:0:0:0:0:0:0:1.
func ipAddress(text string) (string, bool) {
	if ip, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(ip, ip.BitLen()).String(), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix.String(), err == nil
}

// jsonText makes JSON texts the same whatever their white space and the order of their keys.
func jsonText(text string) (string, bool) {
	v, err := value.Parse([]byte(text))
	return v.String(), err == nil
}
