package client

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

const hidden = "(sensitive)"

// shortWord is a secret that is hidden only where it stands alone. To hide it
// inside other words would garble the message, and give it away.
var shortWord = regexp.MustCompile(`^\w{1,3}$`)

// scrub hides every secret in text, in each spelling that a server may quote it in.
func (c *Client) scrub(call Call, text string) string {
	text = strings.ToValidUTF8(text, "")
	var found []string
	for _, secret := range slices.Concat(call.Secrets, c.config.Secrets, c.tokens.secrets()) {
		secret = strings.ToValidUTF8(strings.TrimSpace(secret), "")
		quoted := value.String(secret).String()
		for _, spelling := range []string{secret, quoted[1 : len(quoted)-1], url.QueryEscape(secret), url.PathEscape(secret)} {
			if spelling != "" && strings.Contains(text, spelling) {
				found = append(found, spelling)
			}
		}
	}
	if found == nil {
		return text
	}
	// The longest goes first, or a secret that begins with another would show its end.
	slices.SortFunc(found, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for i, spelling := range found {
		if found[i] = regexp.QuoteMeta(spelling); shortWord.MatchString(spelling) {
			found[i] = `\b` + spelling + `\b`
		}
	}
	return regexp.MustCompile(strings.Join(found, "|")).ReplaceAllLiteralString(text, hidden)
}
