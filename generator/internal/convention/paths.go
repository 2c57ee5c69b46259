package convention

import (
	"regexp"
	"strings"
)

// These are the parts of a path that say nothing of what it holds. Discovery leaves
// them out of a name, so /api/v2/disks.json gives the resource disk.
var (
	// VersionSegment matches a segment such as v2, v1beta1 or 2010-04-01.
	VersionSegment = regexp.MustCompile(`^(v\d+([._]\d+)*((alpha|beta)\d*)?|[\d._-]+)$`)
	// FormatSuffix matches the end of a path that picks the reply's format.
	FormatSuffix = regexp.MustCompile(`(\.json|\.?\{format\})$`)
)

// These shape a resource's name.
var (
	// FillerSegments say nothing of what lies below them.
	FillerSegments = Words{"api", "apis", "rest", "rpc", "providers"}
	// FillerEndings end the path of a setting, which the segment before them names.
	FillerEndings = Words{"flag", "value"}
	// Participles end a path that names no thing, so the item's parameter does: /starred/{repo}.
	Participles = Words{"starred", "blocked", "pinned", "followed", "watched", "allowed", "trusted", "selected"}
	// OperationVerbs, in an operation's id, do not tell one resource from another.
	OperationVerbs = CreateVerbs.With(UpdateVerbs...).With("post", "put", "patch", "set", "for", "the", "api")
	// VagueNouns mean little without the name of what they belong to.
	VagueNouns = Words{
		"member", "membership", "collaborator", "key", "token", "secret", "variable", "hook", "webhook", "label", "tag", "rule", "policy",
		"setting", "config", "configuration", "subscription", "content", "block", "item", "entry", "record", "filter", "permission",
		"topic", "role", "group", "user", "grant", "comment", "invitation", "asset", "fork", "version", "property", "import", "milestone",
	}
)

// SettingsNouns end the path of settings. They always exist, and need not be valid when they are empty.
var SettingsNouns = Words{"setting", "config", "configuration", "preference", "option"}

// SettingsSegment, just below an account or the like, groups objects and is no part of their names.
// A budget at /accounts/{id}/settings/budgets is just a budget.
const SettingsSegment = "settings"

// NamesLookupKey reports whether a segment spells out the parameter after it, as in /groups/name/{name} and /groups/by-name/{name}.
func NamesLookupKey(segment, parameter string) bool {
	return strings.TrimPrefix(segment, "by_") == parameter
}
