package convention

import "github.com/providergen/providergen/generator/internal/naming"

var (
	// secretEndings end the name of a string that is made sensitive.
	secretEndings = Words{
		"password", "passwd", "passphrase", "secret", "token", "psk", "apikey", "credential", "credentials", "authorization_header",
		"api_key", "private_key", "secret_key", "secret_access_key", "auth_key", "signing_key", "encryption_key", "license_key",
		"shared_key", "preshared_key", "master_key", "private_key_pem", "private_key_data",
		"pwd", "passcode", "root_pass", "admin_pass", "password_hash", "password_confirmation", "cvc", "cvv", "jwt",
		"secret_value", "secret_data", "secret_string", "token_value", "credentials_json", "proxy_authorization",
		"connection_string", "dsn", "kubeconfig", "access_key", "account_key", "app_key", "application_key", "client_key",
		"integration_key", "sdk_key", "server_key", "ssl_key", "stream_key", "tls_key",
		"authtoken", "accesstoken", "clientsecret", "privatekey", "secretkey",
	}

	// harmlessEndings are the exceptions: tokens that give access to nothing.
	harmlessEndings = Words{"page_token", "next_token", "continuation_token", "pagination_token", "sync_token", "idempotency_token"}

	// SecretContents name the field that holds the secret itself. It is made
	// sensitive when only the response to create returns it.
	SecretContents = Words{"key", "value"}

	// CredentialSuffixes end the name of the likeliest API key, when a spec
	// declares several: X-Auth-Key is preferred to X-Auth-Email.
	CredentialSuffixes = Words{"key", "token"}
)

// IsSecret reports whether a string with this name, in any spelling, is likely
// to be a secret. clientSecret is one, and secret_name and page_token are not.
func IsSecret(name string) bool {
	name = naming.Snake(name)
	return secretEndings.Ends(name) && !harmlessEndings.Ends(name)
}

// HarmlessQueries are the parameters in a spec's URL whose values init may repeat.
// Any other could be a token or a signature.
var HarmlessQueries = Words{"api-version", "download", "f", "format", "group", "inline", "lang", "raw", "ref", "type", "v", "version"}
