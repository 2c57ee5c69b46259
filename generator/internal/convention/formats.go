package convention

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// StringFormats and NumberFormats give the runtime's format for a spec's. Timestamps
// and JSON have no entry, because the runtime recognizes them in any string.
var (
	StringFormats = map[string]api.Format{
		"duration": api.Duration, "go_duration": api.Duration, "google_duration": api.Duration,
		"ip": api.IPAddress, "ipv4": api.IPAddress, "ipv6": api.IPAddress, "ip_address": api.IPAddress, "ipvanyaddress": api.IPAddress,
		"cidr": api.IPAddress, "ipv4_cidr": api.IPAddress, "ipv6_cidr": api.IPAddress, "ipvanynetwork": api.IPAddress,
		"quantity": api.Quantity, "decimal": api.Quantity, "number": api.Quantity, "float": api.Quantity, "double": api.Quantity,
	}
	NumberFormats = map[string]api.Format{
		"float": api.Float, "float32": api.Float, "decimal": api.Decimal, "decimal128": api.Decimal, "big_decimal": api.Decimal,
	}
)

// formatNames end the name of a string, or of its schema, that has a format although
// the spec gives none. A wrong guess costs little: two values count as the same only
// if both can be read in the format.
var formatNames = []struct {
	format  api.Format
	endings Words
}{
	{api.IPAddress, Words{"ip", "ipv4", "ipv6", "ip_address", "ipv6_address", "cidr", "cidr_block", "ip_range", "subnet", "gateway"}},
	{api.Duration, Words{"duration", "timeout", "interval", "period", "ttl"}},
	{api.Quantity, Words{"quantity", "cpu", "memory"}},
}

// FormatNamed returns the format that a string's name suggests, or "".
func FormatNamed(name string) api.Format {
	for _, named := range formatNames {
		if named.endings.Ends(name) {
			return named.format
		}
	}
	return ""
}

// IsQuantityPattern reports whether a pattern allows the binary units of a Kubernetes
// quantity. A custom resource's schema has no other mark for one.
func IsQuantityPattern(pattern string) bool { return strings.Contains(pattern, "[KMGTPE]i") }
