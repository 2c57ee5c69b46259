package client

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	hidden = "(sensitive)"
	// maxScrubbed bounds the work on a huge reply, of which a message shows only the start.
	maxScrubbed = 32 << 10
	// shortSecret is the length up to which a secret is hidden only where it stands alone.
	// To hide it inside other words would garble the message, and give it away.
	shortSecret = 3
)

var (
	wordEdge     = regexp.MustCompile(`^\w\w$`)
	base64Letter = regexp.MustCompile(`^[\w+/=-]$`)
)

// Scrub hides the client's credentials in a text, and some other secrets.
func (c *Client) Scrub(text string, secrets []string) string {
	return c.scrub(Call{Secrets: secrets}, text)
}

// scrub hides every secret in text, however a server has escaped it. It does not
// guess at spellings. It undoes the text's escapes a layer at a time, looks for the secrets in
// each result, called a reading, and hides the part of the original that a match came from.
// A reading's source[i] is that part for its byte i: all of %2F for a slash.
func (c *Client) scrub(call Call, text string) string {
	text = strings.ToValidUTF8(text[:min(len(text), maxScrubbed)], "")
	secrets := slices.Concat(call.Secrets, c.config.Secrets, c.tokens.secrets(), call.Files.secrets())
	if len(secrets) == 0 && len(call.Files) == 0 {
		return text
	}
	readings, isHidden := unescapedReadings(text), make([]bool, len(text))
	hide := func(from, to int) {
		for i := from; i < to; i++ {
			isHidden[i] = true
		}
	}
	for _, secret := range secrets {
		secret = strings.ToValidUTF8(secret, "")
		// A secret may itself hold what looks like an escape, which is undone with the server's.
		for _, spelling := range unescapedReadings(strings.TrimSpace(secret)) {
			isShort := len(spelling.text) <= shortSecret
			find(readings, spelling.text, func(r reading, from, to int) {
				if !isShort || !splitsWord(r.text, from) && !splitsWord(r.text, to) {
					hide(r.source[from].from, r.source[to-1].to)
				}
			})
		}
		for _, spelling := range base64Spellings(secret) {
			find(readings, spelling, func(r reading, from, to int) { hide(wholeBase64(text, r.source[from].from, r.source[to-1].to)) })
		}
	}
	for _, r := range readings {
		call.Files.findQuotedPassages(r.text, func(from, to int) { hide(r.source[from].from, r.source[to-1].to) })
	}
	var shown strings.Builder
	for i := range len(text) {
		if !isHidden[i] {
			shown.WriteByte(text[i])
		} else if i == 0 || !isHidden[i-1] {
			shown.WriteString(hidden)
		}
	}
	return shown.String()
}

// find calls found for each place where a reading has the text.
func find(readings []reading, text string, found func(r reading, from, to int)) {
	for _, r := range readings {
		for from := 0; text != ""; from++ {
			i := strings.Index(r.text[from:], text)
			if i < 0 {
				break
			}
			from += i
			found(r, from, from+len(text))
		}
	}
}

// splitsWord reports whether a position lies between two characters of one word.
func splitsWord(text string, at int) bool {
	return at > 0 && at < len(text) && wordEdge.MatchString(text[at-1:at+1])
}

// base64Spellings returns the letters that a secret leaves in base64. They depend on
// how many bytes come before it, as the "user:" of a basic credential does, and the
// letters at both ends depend on its neighbours too.
func base64Spellings(secret string) []string {
	if len(secret) <= shortSecret {
		return nil
	}
	var spellings []string
	// The secret may have been inside JSON, and so escaped, when it was encoded.
	quoted := value.String(secret).String()
	for _, plain := range slices.Compact([]string{secret, quoted[1 : len(quoted)-1]}) {
		for before := range 3 {
			for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
				encoded := encoding.EncodeToString(append(make([]byte, before), plain...))
				// A letter holds 6 bits. own has the letters whose bits are all the secret's. A + may get lost as white space.
				own := encoded[(8*before+5)/6 : 8*(before+len(plain))/6]
				spellings = append(spellings, own, strings.ReplaceAll(own, "+", ""))
			}
		}
	}
	return slices.Compact(spellings)
}

// wholeBase64 widens a part of a text to the whole run of base64 around it.
func wholeBase64(text string, from, to int) (int, int) {
	for from > 0 && base64Letter.MatchString(text[from-1:from]) {
		from--
	}
	for to < len(text) && base64Letter.MatchString(text[to:to+1]) {
		to++
	}
	return from, to
}
