package convention

import (
	"slices"
	"strings"
)

var (
	// SettingAliases has, for each built-in setting, the names that hand-written providers give it, the likeliest first.
	SettingAliases = map[string]Words{
		"endpoint":            WholeURLs.With("base_url", "url", "server_url", "host_url", "server", "address", "host"),
		"token":               credentialNames,
		"api_key":             slices.Concat(Words{"api_key", "apikey"}, credentialNames),
		"username":            {"user", "user_name", "login"},
		"password":            {"pass", "passwd"},
		"ca_cert_pem":         {"ca_cert", "ca_certs", "cacert", "ca_pem", "ca_certificate", "root_ca_certificate"},
		"client_cert_pem":     {"client_cert", "client_certificate", "tls_client_certificate"},
		"client_key_pem":      {"client_key", "client_private_key", "tls_client_private_key"},
		"insecure":            {"insecure_skip_verify", "tls_insecure_skip_verify", "skip_tls_verify", "tls_skip_verify", "skip_verify", "tls_insecure", "allow_insecure"},
		"headers":             {"additional_headers", "extra_headers", "http_headers", "custom_headers"},
		"max_retries":         {"retries", "retry_max"},
		"requests_per_second": {"rps"},
	}
	credentialNames = Words{"token", "api_token", "access_token", "auth_token", "bearer_token", "api_key"}

	// WholeURLs name a setting that usually includes the API's base path.
	WholeURLs = Words{"endpoint", "api_endpoint", "api_url", "api_base_url"}

	// FileEndings end the name of a setting that holds the path of a file with another's value.
	FileEndings = Words{"file", "path"}
)

// settingName describes the names of a setting: one of the nouns, after any of the qualifiers.
// The qualifiers are listed, since most other words make another setting, as in proxy_url and refresh_token.
type settingName struct{ nouns, qualifiers Words }

// These lists recognise the settings of a hand-written provider that SettingAliases lacks.
var (
	tokenQualifiers = Words{"api", "access", "auth", "authentication", "authorization", "bearer", "oauth", "oauth2", "jwt", "personal", "service", "account"}
	loginQualifiers = Words{"api", "auth", "basic", "http", "login"}

	settingNames = map[string]settingName{
		"endpoint": {Words{"endpoint", "url", "uri", "address", "addr", "host", "server"}, Words{"api", "base", "root", "rest", "server", "service", "host", "instance", "endpoint"}},
		"token":    {Words{"token", "jwt"}, tokenQualifiers},
		"api_key":  {Words{"key", "apikey", "token"}, Words{"api", "auth", "personal"}},
		"username": {Words{"username", "user"}, loginQualifiers},
		"password": {Words{"password", "passwd"}, loginQualifiers},
	}

	tlsWords      = Words{"tls", "ssl", "https", "cert", "certs", "certificate", "insecure"}
	tlsChecks     = Words{"verify", "verification", "validate", "validation", "check", "checks", "errors"}
	negations     = Words{"skip", "disable", "disabled", "no", "ignore"}
	uncheckedTLS  = Words{"insecure", "unverified"}
	tlsQualifiers = Words{"allow", "server", "connection", "connections"}
)

// NamesSetting reports whether a hand-written provider's setting is named like a built-in one. The provider's own name may be part of it.
func NamesSetting(key, name, provider string) bool {
	words := Words(strings.Split(strings.TrimPrefix(name, provider+"_"), "_"))
	if key == "insecure" {
		return turnsOffTLSCheck(words)
	}
	form, last := settingNames[key], len(words)-1
	// A key that nothing qualifies may be any key.
	return form.nouns.Has(words[last]) && len(words[:last].Without(form.qualifiers...)) == 0 && (last > 0 || words[last] != "key")
}

// turnsOffTLSCheck reports whether true means that certificates go unchecked. It does for
// disable_ssl_verification and ssl_insecure. It does not for verify_ssl, disable_ssl or no_insecure.
func turnsOffTLSCheck(words Words) bool {
	if len(words.Without(slices.Concat(tlsWords, tlsChecks, negations, uncheckedTLS, tlsQualifiers)...)) > 0 {
		return false
	}
	negated := len(words) - len(words.Without(negations...))
	if tlsChecks.HasAny(words) {
		return negated == 1 && tlsWords.HasAny(words)
	}
	return negated == 0 && uncheckedTLS.HasAny(words)
}
