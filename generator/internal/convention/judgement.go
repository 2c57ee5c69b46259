package convention

import "regexp"

var legacy = regexp.MustCompile(`(?i)\blegacy\b|\(deprecated\)|previous version of|closing down|superseded by|replaced by`)

// SaysLegacy reports whether what is written about an operation says that another API has taken its place.
func SaysLegacy(text string) bool { return legacy.MatchString(text) }

// Discovery offers a resource only as a comment when these say that few would manage it with Terraform.
var (
	// Activities end the name of something that happens, or that a person does, and that nobody configures.
	Activities = Words{
		"star", "starred", "reaction", "comment", "review", "vote", "like", "following", "follower", "watcher",
		"run", "invitation", "invite",
	}
	// Reports end the name of something that has happened, where it cannot be both created and
	// deleted. An alert that users create and delete is a rule for alerts.
	Reports = Words{
		"alert", "notification", "thread", "finding", "event", "incident", "job", "task", "session", "execution", "import", "membership",
		"charge", "payment", "payout", "refund", "transfer", "reversal", "topup", "transaction", "settlement", "dispute", "intent",
	}
	// Runs end the name of something that is started, where no operation updates it.
	Runs = Words{"deployment", "build", "scan", "migration", "preview", "import"}
	// WatchingWords, in what the create or the delete of a subscription is called, say that a person follows something.
	WatchingWords = Words{"watch", "unwatch", "subscribe", "notification", "activity"}
	// SelfSegments start the path of what belongs to the caller.
	SelfSegments = Words{"user", "me"}
	// TakingVerbs start the summary of a create that takes something away, such as "Convert a member to a guest".
	TakingVerbs = Words{"adopt", "convert", "demote", "remove", "revoke", "delete", "transfer", "reset", "purge", "merge", "cancel", "dismiss"}
)

// These find the operations of a resource that lacks the usual ones.
var (
	// AcquireSegments follow a collection in the path of a create, as in POST /certificates/order.
	AcquireSegments = Words{"order", "request", "issue", "register", "provision", "copy", "upload"}
	// SettingsNouns end the path of settings. They always exist, and need not be valid when they are empty.
	SettingsNouns = Words{"setting", "config", "configuration", "preference", "option"}
	// SwitchFields are true while a feature is on.
	SwitchFields = Words{"enabled", "is_enabled", "active", "is_active"}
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
