package client

import (
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestASecretIsHiddenHoweverItIsEscaped(t *testing.T) {
	inner := func(quoted string) string { return quoted[1 : len(quoted)-1] }
	escapings := map[string]func(string) string{
		"none": func(s string) string { return s },
		"JSON": func(s string) string { return strings.ReplaceAll(inner(value.String(s).String()), "/", `\/`) },
		"JSON in ASCII": func(s string) (escaped string) {
			for _, unit := range utf16.Encode([]rune(s)) {
				escaped += fmt.Sprintf(`\u%04X`, unit)
			}
			return escaped
		},
		"Go":     func(s string) string { return inner(strconv.QuoteToASCII(s)) },
		"Python": strings.NewReplacer(`\`, `\\`, "'", `\'`, "\n", `\n`, "é", `\xe9`).Replace,
		"SQL":    strings.NewReplacer("'", "''").Replace,
		"HTML":   html.EscapeString,
		"form":   url.QueryEscape,
		"path": func(s string) string {
			return strings.NewReplacer("%2F", "%2f", "%C3", "%c3").Replace(url.PathEscape(s))
		},
		"spaces": func(s string) string { return strings.Join(strings.Fields(s), " ") },
	}
	for _, secret := range []string{`Zq/<a&b> "c" 'd' +é🔑Zq`, "Zq line\n  next\tZq", `Zq\n%41&amp;\u0041Zq\`} {
		c := New(Config{Secrets: []string{secret}})
		for first, escape := range escapings {
			for second, again := range escapings {
				same(t, first+", then "+second, c.scrub(Call{}, "bad: "+again(escape(secret))+"!"), "bad: (sensitive)!")
			}
		}
		for _, user := range []string{"", "a:", "ada:"} {
			for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.RawURLEncoding} {
				encoded := encoding.EncodeToString([]byte(user + secret + "."))
				same(t, "base64", c.scrub(Call{}, "Basic "+encoded+"!"), "Basic (sensitive)!")
				same(t, "wrapped base64", c.scrub(Call{}, "Basic "+encoded[:16]+"\r\n"+encoded[16:]+"!"), "Basic (sensitive)!")
			}
		}
	}
}

func TestAValueUnderASecretsNameIsHidden(t *testing.T) {
	root := &shape.Node{Kind: shape.Object, Children: []*shape.Node{
		{Name: "env", Kind: shape.Map, Element: &shape.Node{}}, {Name: "key"}, {Name: "settings"},
	}}
	call := Call{
		Op:   api.Operation{Call: "PUT /a"},
		Body: value.MustParse(`{"key": "listed", "settings": "{\"db\": {\"apiKey\": \"in-json\"}}", "smtp_password": "sent-back"}`),
		Object: evidence.Object{
			Shape: shape.Build(root, nil, api.Conventions{SecretNames: []string{"password", "key"}}),
			Known: []value.Value{value.MustParse(`{"env": {"DB_PASSWORD": "in-map", "MODE": "plain"}}`)},
		},
	}
	_, err := serve(t, reply(400, "listed in-json sent-back in-map plain")).client().Do(t.Context(), call)
	outcome(t, err, "listed (sensitive) (sensitive) (sensitive) plain")
}
