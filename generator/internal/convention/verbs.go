package convention

import (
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
	// AcquireSegments follow a collection in the path of a create, as in POST /certificates/order.
	AcquireSegments = Words{"order", "request", "issue", "register", "provision", "copy", "upload"}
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
	// CopyNouns do so too, where one is all that the path says: POST /disks/{id}/snapshot.
	CopyNouns = Words{"snapshot"}
	// PlainUpdateVerbs make a write an update although it has one of CommandVerbs too.
	PlainUpdateVerbs = Words{"update"}
	// UpsertVerbs say that a create also changes an object that exists.
	UpsertVerbs = Words{"upsert"}
)

// These are the first word of the last segment of a write below an object, as in POST /servers/{id}/actions/change_type.
var (
	// SetterVerbs ranks those that change an attribute and nothing else.
	SetterVerbs = Words{"set", "change", "update", "modify", "edit", "replace", "resize", "scale", "rename", "tune", "configure", "config", "settings"}
	// MovingVerbs change an attribute and nothing else if its new value is all that they take.
	MovingVerbs = Words{"move"}
	// GrowingVerbs do so if they call that value new, as in new_size. A plain size may be how much to add.
	GrowingVerbs = Words{"extend", "expand", "grow"}
	// ResettingVerbs do so if they are named after the attribute and take nothing else, as reset_password does.
	ResettingVerbs = Words{"reset"}
	// AddingVerbs, in the summary of a PUT or PATCH that takes a list, say that it does not replace the collection.
	AddingVerbs = Words{"add", "append", "upload", "import", "move"}
	// SweepingVerbs, anywhere in that segment, do much more than change what they take.
	SweepingVerbs = Words{
		"rebuild", "reinstall", "recreate", "reimage", "redeploy", "restore", "revert", "rollback", "rescue", "import", "migrate", "transfer", "wipe",
		"erase", "purge", "format", "test", "validate", "verify", "preview", "check", "search", "send", "run", "execute",
	}
)

// RenamedBy holds the attribute that a verb sets, whatever the one field of its request is called.
var RenamedBy = map[string]string{"rename": "name"}

// Resizes reports whether the words of a write say that it may change an input such as size or size_gb.
func Resizes(words []string, input string) bool {
	return slices.Contains(words, "resize") && strings.HasPrefix(input+"_", "size_")
}

// NewValuePrefix goes before an attribute's name in a request that changes it, as in new_size.
const NewValuePrefix = "new_"
