package convention

import "github.com/providergen/providergen/templates/runtime/api"

// Runtime holds the guesses that cannot be made from a spec, because they are about
// what a server really sends. They are written into each provider, which follows
// them. An author replaces any of them under provider.conventions.
var Runtime = api.Conventions{
	Deleted: api.Condition{
		"deleted": {"true"}, "is_deleted": {"true"}, "isDeleted": {"true"}, "archived": {"true"},
		"status": {"deleted"}, "state": {"deleted"},
	},
	Masks: []string{
		`^[\w-]{0,16}(\*{3,}|•{3,})[\w-]{0,16}$`,                                                 // ****, sk-***1234
		`(?i)^[^\w\s]+_*(redacted|masked|filtered|hidden|secret|sensitive|encrypted)_*[^\w\s]+$`, // <redacted>
	},
	SecretMasks:      []string{`\*{3,}|•{3,}`, `(?i)^x{6,}$`, `(?i)^_*(redacted|masked|filtered|hidden)_*$`},
	Formats:          []api.Format{api.Instant, api.Duration, api.Quantity, api.IPAddress, api.JSONText},
	OperationResults: []string{"resource", "target", "result", "response", "entity", "object"},
	DisplayNames:     []string{"display_name", "name", "title", "metadata.name", "username", "login", "slug"},
}
