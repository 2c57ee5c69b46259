package convention

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These lists compare the names in a hand-written provider with those of an API. Only
// init --adopt uses them, so a new word changes no released provider. Words are singular.
var (
	// spellings holds the ways to write one word.
	spellings = []Words{
		{"repo", "repository"}, {"org", "organization"}, {"app", "application"}, {"config", "configuration", "conf", "cfg"},
		{"env", "environment"}, {"var", "variable"}, {"cert", "certificate"}, {"db", "database"}, {"addr", "address"},
		{"desc", "description"}, {"auth", "authentication"}, {"admin", "administrator"}, {"max", "maximum"}, {"min", "minimum"},
		{"param", "parameter"}, {"attr", "attribute"}, {"msg", "message"}, {"num", "number"}, {"dir", "directory"},
		{"dest", "destination", "dst"}, {"src", "source"}, {"ref", "reference"}, {"spec", "specification"}, {"info", "information"},
		{"id", "identifier"}, {"ns", "namespace"}, {"svc", "service"}, {"pkg", "package"}, {"cred", "credential"},
		{"color", "colour"}, {"license", "licence"}, {"center", "centre"}, {"catalog", "catalogue"}, {"behavior", "behaviour"},
		{"enable", "enabled"}, {"disable", "disabled"}, {"allow", "allowed"}, {"require", "required"}, {"notify", "notification"},
		{"allowlist", "whitelist"}, {"denylist", "blacklist", "blocklist"}, {"url", "uri"}, {"password", "passwd"},
	}

	// kindred holds different words that often name one thing.
	kindred = []Words{
		{"hook", "webhook"}, {"member", "membership"}, {"attachment", "asset"}, {"file", "content"}, {"value", "data", "content"},
		{"user", "username", "login"}, {"setting", "config", "option", "preference"}, {"state", "status"}, {"kind", "type"},
		{"updated", "modified", "update"}, {"created", "creation", "create"}, {"expire", "expiry", "expiration"},
		{"assignment", "binding", "mapping"}, {"tls", "ssl"},
	}

	// Fillers add nothing to an attribute's name: is_admin is admin, and created_at is created.
	Fillers = Words{"is", "at", "on", "of", "the", "in"}

	// Qualifiers may be left off a name without changing what it holds: server_id is server.
	Qualifiers = Words{"id", "name", "count", "enable", "list", "time", "date"}

	// Contrasts make another attribute of a name: max_size is not size.
	Contrasts = Words{"no", "not", "disable", "skip", "max", "min", "old", "new", "default", "ipv4", "ipv6", "wo", "version", "id", "type", "src", "dest"}

	// ProseFillers say nothing about what a description describes.
	ProseFillers = Articles.With("of", "to", "for", "in", "on", "or", "and", "is", "be", "this", "that", "which", "if", "it", "with", "by", "as", "will", "whether")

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

// Spelling returns the one form that stands for all spellings of a word.
func Spelling(word string) string {
	if stem, ok := strings.CutSuffix(word, "isation"); ok {
		word = stem + "ization"
	}
	for _, forms := range spellings {
		if forms.Has(word) {
			return forms[0]
		}
	}
	return word
}

// AreKindred reports whether two results of Spelling often name one thing.
func AreKindred(a, b string) bool {
	return slices.ContainsFunc(kindred, func(words Words) bool { return words.Has(a) && words.Has(b) })
}

var (
	statedDefault = regexp.MustCompile("(?i)\\bdefault(?:s to| value is| is|:) +(?:`([^`]*)`|\"([^\"]*)\"|'([^']*)'|(true|false|-?\\d+(?:\\.\\d+)?))(?:\\)?\\.(?:\\s|$)|\\)|\\s*$)")
	noLiteral     = regexp.MustCompile(`^(?:null|nil)$|^["']|<\w[^<>]*>|\{\w+\}|\$[A-Za-z{]`)
	statedID      = regexp.MustCompile("(?i)\\b(?:import|id\\b)[^.`]*\\b(?:form|format|formatted|syntax)\\b[^.`]*`([^`]+)`")
	variable      = regexp.MustCompile(`\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b`)
	environment   = regexp.MustCompile(`(?i)\benv(?:ironment)?\b`)
)

// StatedDefault returns the default that a description states once, and with no condition: x for "Defaults to `x`."
// Code without quotes is none if it only says where the value comes from, as `null`, `$HOME` and a name that isName accepts do.
func StatedDefault(description string, isName func(string) bool) (text string, ok bool) {
	matches := statedDefault.FindAllStringSubmatch(description, -1)
	if len(matches) != 1 {
		return "", false
	}
	code := matches[0][1]
	if unquoted, err := strconv.Unquote(code); err == nil && strings.HasPrefix(code, `"`) {
		return unquoted, true
	}
	return strings.Join(matches[0][1:], ""), !noLiteral.MatchString(code) && !isName(code)
}

// StatedID returns the format that a description gives an ID, or "": org:name for "Import expects the form `org:name`."
func StatedID(description string) string {
	if match := statedID.FindStringSubmatch(description); match != nil {
		return match[1]
	}
	return ""
}

// StatedVariables returns the environment variables that a setting's description names.
func StatedVariables(description string) []string {
	if !environment.MatchString(description) {
		return nil
	}
	return slices.Compact(variable.FindAllString(description, -1))
}
