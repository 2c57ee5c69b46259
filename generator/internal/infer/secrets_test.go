package infer_test

import (
	"strings"
	"testing"
)

func TestSecretsByContext(t *testing.T) {
	described := func(description string) string { return text(`description: "` + description + `"`) }
	list := func(properties string) string { return "{type: array, items: " + object(properties) + "}" }
	for _, c := range []struct {
		resource, properties, path string
		isSecret                   bool
	}{
		{"certificate", "key: STR", "key", true},
		{"user_token", "key: STR", "key", true},
		{"action_secret", "data: STR", "data", true},
		{"thing", "encrypted_value: STR", "encrypted_value", true},
		{"thing", "mobileKey: STR", "mobile_key", true},
		{"thing", "card_number: STR", "card_number", true},
		{"thing", "uri: " + text(`example: "postgres://admin:hunter2\x40db/main"`), "uri", true},
		{"thing", "private_key_base64: STR", "private_key_base64", true},
		{"thing", "secrets: {type: object}", "secrets", true},
		{"thing", "secrets: " + object("url: STR"), "secrets", true},
		{"thing", "credentials: " + list("type: STR, value: STR"), "credentials.*.value", true},
		{"thing", "tls: " + object("key: STR"), "tls.key", true},
		{"thing", "custom_key: STR, custom_certificate: STR", "custom_key", true},
		{"thing", "code: " + described("An OAuth access token that the server sends."), "code", true},

		{"project", "key: STR", "key", false},
		{"thing", "uri: " + text(`example: "ssh://git\x40host/repo"`), "uri", false},
		{"repo", "license: " + object("key: STR"), "license.key", false},
		{"secret", "key: STR", "key", false},
		{"certificate", "key: " + described("The public key."), "key", false},
		{"certificate", "tags: " + list("key: STR, value: STR"), "tags.*.key", false},
		{"secret", "tags: " + list("key: STR, value: STR"), "tags.*.value", false},
		{"thing", "credentials: " + list("type: STR, value: STR"), "credentials.*.type", false},
		{"thing", "public_key_pem: STR", "public_key_pem", false},
		{"thing", "authorization: " + text("enum: [none, basic]"), "authorization", false},
		{"thing", "owner: " + described("The owner of the API key."), "owner", false},
		{"thing", "cert_key: " + described("The path of the key."), "cert_key", false},
	} {
		schema := object("id: STR, " + c.properties)
		specText := "paths:\n  /things: {post: " + op(schema, schema) + "}\n  /things/{id}: {get: " + op("", schema) + "}"
		blocks := strings.ReplaceAll(`resources: {NAME: {create: POST /things, read: "GET /things/{id}"}}
data_sources: {NAME: {read: "GET /things/{id}"}}
ephemeral_resources: {NAME: {open: POST /things}}`, "NAME", c.resource)
		for i, block := range provider(t, specText, "opt_in: [contextual_secrets]\n"+blocks).Blocks() {
			if got := block.Root.Find(c.path).Sensitive; got != c.isSecret {
				t.Errorf("%s.%s in block %d: sensitive is %v", c.resource, c.path, i, got)
			}
		}
		if a := provider(t, specText, blocks).Resources[0].Root.Find(c.path); a.Sensitive || a.IsPrintedSecret != c.isSecret {
			t.Errorf("%s.%s without the opt-in: sensitive is %v, and printed is %v", c.resource, c.path, a.Sensitive, a.IsPrintedSecret)
		}
	}
}

func TestAKeyThatAddressesItsObjectIsNoSecret(t *testing.T) {
	schema := object("key: STR, note: STR", "key")
	specText := "paths:\n  /tokens: {post: " + op(schema, schema) + "}\n  /tokens/{key}: {get: " + op("", schema) + "}"
	root := provider(t, specText, `opt_in: [contextual_secrets]
resources: {token: {create: POST /tokens, read: "GET /tokens/{key}"}}`).Resources[0].Root
	if root.Child("key").Sensitive {
		t.Error("the identity is sensitive")
	}
}
