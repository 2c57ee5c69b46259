package naming

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// oneWord respells the words whose inner capitals are not word breaks.
var oneWord = strings.NewReplacer(
	"IPv4", "Ipv4", "IPv6", "Ipv6", "IPSec", "Ipsec", "IPsec", "Ipsec", "OAuth", "Oauth",
	"GraphQL", "Graphql", "GitHub", "Github", "GitLab", "Gitlab", "MySQL", "Mysql",
	"PostgreSQL", "Postgresql", "DDoS", "Ddos", "QoS", "Qos",
)

// Words splits a name into lower-case ASCII words. Accents are dropped, and any
// other letter is spelled as its code point: é is e, and 名 is u540d.
func Words(name string) []string {
	var words []string
	for part := range strings.FieldsFuncSeq(toASCII(name), isSeparator) {
		part = respell(part)
		start := 0
		for i := 1; i <= len(part); i++ {
			if i == len(part) || startsWord(part, i) {
				words = append(words, strings.ToLower(part[start:i]))
				start = i
			}
		}
	}
	return words
}

func respell(part string) string {
	if !strings.ContainsFunc(part, unicode.IsUpper) {
		return part
	}
	return oneWord.Replace(part)
}

func toASCII(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return name
	}
	var out strings.Builder
	for _, r := range norm.NFC.String(name) {
		base := norm.NFKD.String(string(r))[0]
		switch {
		case base <= unicode.MaxASCII:
			out.WriteByte(base)
		case unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark):
			fmt.Fprintf(&out, "_u%04x_", r)
		default:
			out.WriteByte('_')
		}
	}
	return out.String()
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// startsWord finds the breaks in proxyURL and HTTPProxy, and none in URLs.
func startsWord(part string, i int) bool {
	if !isUpper(part, i) {
		return false
	}
	if isLower(part, i-1) {
		return true
	}
	if !isLower(part, i+1) {
		return !isUpper(part, i-1) && isUpper(part, i+1) && i > 1
	}
	pluralAcronym := isUpper(part, i-1) && part[i+1] == 's' && !isLower(part, i+2)
	return !pluralAcronym
}

func isUpper(s string, i int) bool { return i < len(s) && 'A' <= s[i] && s[i] <= 'Z' }

func isLower(s string, i int) bool { return i < len(s) && 'a' <= s[i] && s[i] <= 'z' }

// CutLastWord splits a snake_case name at its last underscore: dns_record_id gives dns_record and id. before is "" for a single word.
func CutLastWord(name string) (before, last string) {
	i := strings.LastIndexByte(name, '_')
	return name[:max(i, 0)], name[i+1:]
}

// LastWord returns the last word of a snake_case name.
func LastWord(name string) string {
	_, last := CutLastWord(name)
	return last
}
