package naming

import (
	"go/token"
	"slices"
	"strings"
)

var initialisms = []string{
	"acl", "api", "cpu", "dns", "html", "http", "https", "id", "ip", "json", "sql",
	"ssh", "ssl", "tcp", "tls", "ttl", "udp", "uid", "uri", "url", "uuid", "vpn", "xml",
}

// Go returns an unexported Go identifier: dns_record_id gives dnsRecordID.
// A word that starts with a digit keeps its underscore, so that v1_2 and v12
// stay apart.
func Go(name string) string {
	var out strings.Builder
	for i, word := range Words(name) {
		switch {
		case word[0] <= '9':
			out.WriteString("_" + word)
		case i == 0:
			out.WriteString(word)
		case slices.Contains(initialisms, word):
			out.WriteString(strings.ToUpper(word))
		default:
			out.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	if !token.IsIdentifier(out.String()) {
		out.WriteByte('_')
	}
	return out.String()
}
