package convention

import (
	"regexp"
	"slices"
	"strings"
)

// These rank the last segments of paths that spell out what a method would say,
// as in POST /things/{id}/delete.
var (
	CreateSegments = Words{"create", "new", "add"}
	UpdateSegments = Words{"update", "edit"}
	DeleteSegments = Words{"delete", "_delete", "destroy", "remove"}
	ListSegments   = Words{"list"}
	// TuningSegments update an object whose own path only creates it.
	TuningSegments = Words{"tune", "config", "configure", "configuration", "settings"}
)

// These are the last word of a create's path, in the singular.
var (
	// SourceVerbs say that the path before them names what the create copies.
	SourceVerbs = Words{"copy", "clone", "fork", "duplicate", "replicate"}
	// SelfVerbs say that it names the new object itself, as in POST /things/{name}/create.
	SelfVerbs = CreateVerbs.Without("add").With("init", "initialize", "install", "provision")
)

// Discovery looks for these in an operation's id and summary.
var (
	// CreateVerbs make a write to an item's own path a create.
	CreateVerbs = CreateSegments.With("upsert", "register")
	// UpdateVerbs stop a PUT to an item's own path from being taken for a create.
	UpdateVerbs = UpdateSegments.With("modify", "change", "replace", "rename")
	// FirstWriteVerbs say that a POST to an item's own path makes it, and RewriteVerbs that it also changes one that exists.
	FirstWriteVerbs = CreateVerbs.With("enable", "mount", "install")
	RewriteVerbs    = UpdateVerbs.With("upsert", "set", "write", "put", "configure")
	// SingletonVerbs make a POST to a fixed path the update of a singleton.
	SingletonVerbs = Words{"update", "set", "modify", "edit", "configure", "enable"}
	// NotCreateVerbs stop a POST to a collection from being taken for a create.
	NotCreateVerbs = Words{"search", "query", "update", "delete", "list", "get"}
	// CommandVerbs stop a POST to an item, or a write without fields, from being taken for an update.
	CommandVerbs = Words{"submit", "execute", "trigger", "start", "restart", "cancel", "send"}
	// CopyVerbs mark a write below an item that makes another object, and so
	// cannot change an attribute of this one.
	CopyVerbs = SourceVerbs.With("create")
)

// These are the first word of the last segment of a write below an object, as in POST /servers/{id}/actions/change_type.
var (
	// SetterVerbs ranks those that change an attribute and nothing else.
	SetterVerbs = Words{"set", "change", "update", "modify", "edit", "replace", "resize", "scale", "rename", "tune", "configure", "config", "settings"}
	// MovingVerbs change an attribute and nothing else if its new value is all that they take.
	MovingVerbs = Words{"move"}
	// GrowingVerbs do so if they call that value new, as in new_size. A plain size may be how much to add.
	GrowingVerbs = Words{"extend", "expand", "grow"}
	// AddingVerbs, in the summary of a PUT or PATCH that takes a list, say that it does not replace the collection.
	AddingVerbs = Words{"add", "append", "upload", "import", "move"}
	// SweepingVerbs, anywhere in that segment, do much more than change what they take.
	SweepingVerbs = Words{
		"rebuild", "reinstall", "recreate", "reimage", "redeploy", "restore", "revert", "rollback", "rescue", "import", "migrate", "transfer", "wipe",
		"erase", "purge", "format", "test", "validate", "verify", "preview", "check", "search", "send", "run", "execute",
	}
)

// NewValuePrefix goes before an attribute's name in a request that changes it, as in new_size.
const NewValuePrefix = "new_"

// States holds, for a boolean's name, the verbs of the actions that make it true and false.
var States = map[string]struct{ Enter, Leave Words }{
	"active":    {Words{"activate", "enable"}, Words{"deactivate", "disable"}},
	"archived":  {Words{"archive"}, Words{"unarchive"}},
	"disabled":  {Words{"disable"}, Words{"enable"}},
	"enabled":   {Words{"enable", "activate"}, Words{"disable", "deactivate"}},
	"locked":    {Words{"lock"}, Words{"unlock"}},
	"muted":     {Words{"mute"}, Words{"unmute"}},
	"paused":    {Words{"pause"}, Words{"resume", "unpause"}},
	"protected": {Words{"protect"}, Words{"unprotect"}},
	"published": {Words{"publish"}, Words{"unpublish"}},
	"suspended": {Words{"suspend"}, Words{"resume", "unsuspend"}},
}

// IsStateVerb reports whether a verb enters or leaves one of States, or starts or stops an object.
func IsStateVerb(verb string) bool {
	for _, state := range States {
		if state.Enter.Has(verb) || state.Leave.Has(verb) {
			return true
		}
	}
	return Words{"start", "stop", "open", "close", "reopen"}.Has(verb)
}

// A change of a boolean that these match is ignored, so they must not match a lasting
// setting that starts alike, such as auto_renew, force_ssl or skip_tls_verify.
var (
	creationFlag = regexp.MustCompile(`^auto_?(init|initialize|mount|start|activate|generate)$` +
		`|^(start|activate)(_now|_immediately)?$|^(force|notify|validate|validate_only|dry_run)$` +
		`|^(wait|generate|init|initialize|seed|include_all)(_|$)` +
		`|^(send|skip)_(\w+_)?(invit|welcome|confirmation|activation)|^send_(e?mail|notification)$` +
		`|_(on|after|at)_creat`)
	describesCreation = regexp.MustCompile(`(?i)\b(after|on|upon|during|at|when) (its |the )?(creat|provision)|\binitial commit`)
	createsSomething  = regexp.MustCompile(`\b(?:whether|true\W?|set(?: \w+)?) to create an? ((?:[\w-]+ ?){1,3})`)
)

// SteersCreation reports whether a boolean's name or description says that it is about how the object is made, and not about what it is.
// "To create a read-only user" says what a user is, so the object's noun counts.
func SteersCreation(name, description, noun string) bool {
	made := createsSomething.FindStringSubmatch(strings.ToLower(description))
	return creationFlag.MatchString(name) || describesCreation.MatchString(description) ||
		made != nil && !slices.Contains(strings.Fields(made[1]), noun[strings.LastIndexByte(noun, '_')+1:])
}
