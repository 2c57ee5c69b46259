package convention

import (
	"slices"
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

	// synonyms holds different words that often name one thing.
	synonyms = []Words{
		{"hook", "webhook"}, {"member", "membership"}, {"attachment", "asset"}, {"file", "content"}, {"value", "data", "content"},
		{"user", "username", "login"}, {"setting", "config", "option", "preference"}, {"state", "status"}, {"kind", "type"},
		{"updated", "modified", "update"}, {"created", "creation", "create"}, {"expire", "expiry", "expiration"},
		{"assignment", "binding", "mapping"}, {"tls", "ssl"},
	}

	// Fillers add nothing to an attribute's name: is_admin is admin, and created_at is created.
	Fillers = Words{"is", "at", "on", "of", "the", "in"}

	// Qualifiers may be left off a name without changing what it holds: server_id is server.
	Qualifiers = Words{"id", "name", "count", "enable", "list", "time", "date"}

	// ParameterFillers are the words of a path parameter that do not say whose it is, as in {team_id_or_slug}.
	ParameterFillers = GenericParameters.With("or")
	// Contrasts make another attribute of a name: max_size is not size.
	Contrasts = Words{"no", "not", "disable", "skip", "max", "min", "old", "new", "default", "ipv4", "ipv6", "wo", "version", "id", "type", "src", "dest"}

	// ProseFillers say nothing about what a description describes.
	ProseFillers = articles.With("of", "to", "for", "in", "on", "or", "and", "is", "be", "this", "that", "which", "if", "it", "with", "by", "as", "will", "whether")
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

// AreSynonyms reports whether two results of Spelling often name one thing.
func AreSynonyms(a, b string) bool {
	return slices.ContainsFunc(synonyms, func(words Words) bool { return words.Has(a) && words.Has(b) })
}

// NameOneOwner reports whether one of two names is the word "owner", and the other a kind of owner, such as org.
func NameOneOwner(a, b []string) bool {
	return len(a) == 1 && len(b) == 1 && (a[0] == "owner" && Owners.Has(b[0]) || b[0] == "owner" && Owners.Has(a[0]))
}
