package client

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

const hidden = "(sensitive)"

// scrub hides every secret in text, in each spelling that a server may quote it in.
func (c *Client) scrub(call Call, text string) string {
	var spellings []string
	for _, secret := range slices.Concat(call.Secrets, c.config.Secrets, c.tokens.secrets()) {
		if secret = strings.TrimSpace(secret); secret != "" {
			quoted := value.String(secret).String()
			spellings = append(spellings, secret, quoted[1:len(quoted)-1], url.QueryEscape(secret), url.PathEscape(secret))
		}
	}
	// The longest goes first, or a secret that begins with another would show its end.
	slices.SortFunc(spellings, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, spelling := range spellings {
		pairs = append(pairs, spelling, hidden)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
