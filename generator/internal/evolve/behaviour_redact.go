package evolve

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// redactors lists the fields of package api whose text is sent to the API as it
// stands. An author can put a key or a password in any of them, under any name, and
// reports end up in CI logs and pull requests. So the lock stores a digest in place
// of the text, which is enough to notice a change.
//
// A digest keeps a value from being read, but not from being guessed: anyone can
// hash a guess and compare. A salt would not help, as the lock would have to hold it.
var redactors = map[string]func(value.Value) value.Value{
	"Attribute.Const":     func(v value.Value) value.Value { return redactConstant(parseJSON(v)) },
	"Provider.Headers":    redactConstant,
	"Declaration.Value":   redactTemplates,
	"Credential.Prefix":   redactConstant,
	"Credential.TokenURL": func(v value.Value) value.Value { return value.String(redactURL(v.Text())) },
	"Server.URL":          func(v value.Value) value.Value { return value.String(redactURL(v.Text())) },
	"Operation.Cookies":   redactTemplates,
	"Operation.Body":      func(v value.Value) value.Value { return redactTemplates(parseJSON(v)) },
	"Operation.Headers":   redactTemplates,
	"Operation.Query":     redactTemplates,
	"Wait.Query":          redactTemplates,
}

// parseJSON opens a string of JSON, so that a report can name the key that changed.
// A lone null stays text, because null means "not set" to the lock.
func parseJSON(text value.Value) value.Value {
	parsed, _ := value.Parse([]byte(text.Text()))
	return parsed.Or(text)
}

// storedNull is what the lock holds for `const: null`. That is no secret, so a report shows it.
var storedNull = redactConstant(value.String(value.Null.String()))

// redactConstant replaces each string and number in v by its digest.
func redactConstant(v value.Value) value.Value {
	if v.Kind() == value.KindString || v.Kind() == value.KindNumber {
		return value.String(digest(v.String()))
	}
	return v.Each(redactConstant)
}

// redactTemplates is like redactConstant, but keeps the placeholders of a string:
// "Bearer {token}" gives "sha256:0d1e6f5a{token}".
func redactTemplates(v value.Value) value.Value {
	switch v.Kind() {
	case value.KindList, value.KindMap:
		return v.Each(redactTemplates)
	case value.KindString:
		template := api.ParseTemplate(v.Text())
		for i, literal := range template.Literals {
			if literal != "" {
				template.Literals[i] = digest(value.String(literal).String())
			}
		}
		return value.String(template.Fill(func(_ int, path string) string { return "{" + path + "}" }))
	}
	return redactConstant(v)
}

// secretsInURL matches a URL's user and password, and its query or fragment. It is no
// parser, so that it also works on a URL that is relative or not valid.
var secretsInURL = regexp.MustCompile(`(?s)(//)[^/?#]*(@)|([?#]).*`)

// redactURL keeps a URL's host and path, by which a reader knows it.
func redactURL(url string) string {
	return secretsInURL.ReplaceAllStringFunc(url, func(secret string) string {
		return secretsInURL.ReplaceAllString(secret, "${1}${3}"+digest(secret)+"${2}")
	})
}

var digestPattern = regexp.MustCompile(`sha256:[0-9a-f]{8}`)

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("sha256:%x", sum[:4])
}
