package convention

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/naming"
)

// These words find the secrets that IsSecret misses. They hold only with the opt-in for contextual secrets.
var (
	moreSecretEndings = secretEndings.With(
		"secrets", "authorization", "auth_header", "auth_info", "auth_string", "basic_auth", "bearer", "pass", "pin", "plaintext",
		"encrypted_value", "plaintext_value", "sensitive_value", "secure_value", "salted_value", "secret_hash", "secret_text", "secret_content",
		"key_material", "mnemonic", "otp_seed", "totp_seed", "recovery_codes", "backup_codes", "sas_url", "sas_uri", "pfx", "pkcs12", "keytab",
		"activation_key", "admin_key", "cert_key", "certificate_key", "debug_key", "decryption_key", "full_key", "hmac_key", "ingest_key",
		"ingestion_key", "insert_key", "mobile_key", "priv_key", "privkey", "provision_key", "recovery_key", "service_account_key", "service_key",
		"subscription_key", "tsig_key", "unseal_key", "webhook_key", "write_key", "card_number",
	)

	// secretForms follow a secret's name and leave it a secret, as in private_key_base64.
	secretForms = Words{"pem", "der", "base64", "b64", "hex", "json", "alt", "plain", "plaintext", "encrypted", "value", "contents", "content"}

	// secretBodies name what an object that is named like a secret has inside.
	secretBodies = Words{"value", "values", "data", "string_data", "content", "contents", "text", "payload", "hash", "sha1", "salt"}

	// keyHolders are the objects whose key is a secret. That of any other, such as a project or a secret, is its name.
	keyHolders = Words{"certificate", "cert", "ssl", "tls", "mtls", "key_pair", "keypair", "client_identity", "token", "credential",
		"api_key", "apikey", "access_key", "app_key", "application_key", "sdk_key", "key_auth"}

	// authHolders are the objects whose value is sent to authenticate.
	authHolders = Words{"auth", "authentication", "authorization", "auth_scheme", "auth_header"}

	// holderParts follow the name of an object without changing what it is: secret_version is still a secret.
	holderParts = Words{"version", "details", "config", "data"}

	// secretPhrase matches a description that says the value is a secret: "The PEM-encoded private key of the
	// certificate", but neither "The name of the API key" nor "The API key's owner".
	secretPhrase = regexp.MustCompile(`^((?:[\w.#/-]+ ){0,5}?)(?:private key|secret key|secret value|sensitive value|shared secret|client secret|signing secret|password|passphrase|` +
		`api key|api token|(?:access|auth|authentication|bearer|refresh) token)(?:$|[.,;]| \(| (?:for|of|to|that|which|used|in|from|issued|generated|containing)\b)`)
	sentAsCredential = regexp.MustCompile("^(?:the|an?) (?:\\w+ )?(?:value|key|token) to \\w+ in the `?authorization`? header")

	// relatingWords, before a secret's name, show that a description is of something else.
	relatingWords = Words{"of", "for", "to", "with", "in", "on", "by", "from", "if", "when", "whether", "that", "which", "and", "or", "using", "use", "is", "has", "no", "last", "per"}

	// pointsElsewhere matches the description of a value that names a secret, or shows a part of one.
	pointsElsewhere = regexp.MustCompile(`^(?:specifies )?(?:the |an? )?(?:\w+ )?(?:names?|ids?|identifier|path|arn|reference|header that|last \w+ characters|redacted|masked|public)\b|` +
		`^(?:\S+ ){0,3}public (?:\w+ )?key`)

	// harmlessFields end the name of a field that is no secret, whatever its description says.
	harmlessFields = IDs.With("ids", "name", "names", "type", "kind", "at", "url", "uri", "path", "file", "ref", "arn", "mode", "status", "description", "label", "prefix", "suffix", "hint", "version")
)

// IsSecretName is IsSecret with more names, and with those that a form or a number follows: private_key_base64, password2.
func IsSecretName(name string) bool {
	name = strings.Trim(naming.Snake(name), "_")
	stem := strings.TrimRight(name, "_0123456789")
	if before, last := naming.CutLastWord(name); before != "" && secretForms.Has(last) {
		stem = before
	}
	isSecret := func(name string) bool { return moreSecretEndings.Ends(name) && !harmlessEndings.Ends(name) }
	return (isSecret(name) || stem != name && isSecret(stem)) && !slices.Contains(naming.Words(name), "public")
}

// IsSecretBody reports whether a field holds the secret itself, given the names of the objects around
// it, the innermost last. The data of a secret does, and so does a header's value among credentials.
func IsSecretBody(name string, holders []string) bool {
	if !secretBodies.Has(name) && name != "header_value" {
		return false
	}
	nearest := holderName(holders[len(holders)-1])
	if IsSecretName(nearest) || strings.HasSuffix(name, "value") && authHolders.Ends(nearest) {
		return true
	}
	// The first holder is the resource, whose name says little of what lies deep inside it.
	return name == "value" && slices.ContainsFunc(holders[1:], func(holder string) bool { return IsSecretName(holderName(holder)) })
}

// HoldsSecretKey reports whether the key of an object with this name is a secret.
func HoldsSecretKey(holder string) bool { return keyHolders.Ends(holderName(holder)) }

func holderName(name string) string {
	name = strings.Trim(name, "_")
	if before, last := naming.CutLastWord(name); before != "" && holderParts.Has(last) {
		name = before
	}
	return naming.Singular(name)
}

// CertificatesOf returns the names that the certificate beside a private key may have: client_cert for client_key.
func CertificatesOf(name string) []string {
	prefix, isKey := strings.CutSuffix(name, "key")
	if !isKey || prefix != "" && !strings.HasSuffix(prefix, "_") || strings.Contains(prefix, "public") {
		return nil
	}
	return []string{prefix + "cert", prefix + "certificate", prefix + "crt"}
}

// DescribesSecret reports whether a field's description says that its value is a secret.
func DescribesSecret(name, description string) bool {
	text := opening(description)
	if !slices.ContainsFunc([]string{"key", "secret", "sensitive", "pass", "token", "authorization"}, func(word string) bool { return strings.Contains(text, word) }) ||
		harmlessFields.Ends(name) {
		return false // The patterns are slow, and most descriptions end here.
	}
	match := secretPhrase.FindStringSubmatch(text)
	return match != nil && !relatingWords.HasAny(strings.Fields(match[1])) || sentAsCredential.MatchString(text)
}

// ShowsPassword reports whether an example is a URL with a password in it, as a database's connection string is.
func ShowsPassword(example string) bool {
	if !strings.Contains(example, "@") {
		return false
	}
	parsed, err := url.Parse(example)
	if err != nil {
		return false
	}
	_, has := parsed.User.Password()
	return has
}

// DescribesHarmless reports whether a description says that the value is public, or only refers to a secret.
func DescribesHarmless(description string) bool {
	return pointsElsewhere.MatchString(opening(description))
}

// opening returns the start of a description, in lower case and on one line.
func opening(description string) string {
	return strings.ToLower(strings.Join(strings.Fields(description[:min(len(description), 120)]), " "))
}
