package convention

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
	// SelfSegments start the path of what belongs to the caller.
	SelfSegments = Words{"user", "me"}
	// AccountNouns start the path that replaces such a one, once a caller can have several.
	AccountNouns = Words{"account"}
	// TakingVerbs start the summary of a create that takes something away, such as "Convert a member to a guest".
	TakingVerbs = Words{"adopt", "convert", "demote", "remove", "revoke", "delete", "transfer", "reset", "purge", "merge", "cancel", "dismiss"}
)

// Subscription tells a person's wish to be notified from a plan or a message queue, which have the same Noun.
var Subscription = struct {
	Noun string
	// Flag is a field that only such a wish has, and Words are in what its create is called.
	Flag  string
	Words Words
}{Noun: "subscription", Flag: "subscribed", Words: Words{"watch", "unwatch", "subscribe", "notification", "activity"}}
