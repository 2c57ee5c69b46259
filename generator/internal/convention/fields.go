package convention

import "regexp"

// UserText names the fields that no server fills in by itself. They are
// Optional and not Computed, so removing one from a configuration clears it.
var UserText = Words{"description", "comment", "comments", "note", "notes", "labels", "tags"}

// VersionTokens name what a server changes with each write, in order to refuse
// an update that is based on an older read. Each update sends the latest one.
var VersionTokens = Words{
	"etag", "_etag", "version", "_version", "rev", "_rev", "revision", "fingerprint",
	"resource_version", "lock_version", "row_version", "entity_version",
}

// StrictFormats are the string formats that the empty string does not have.
// An update cannot clear such a field by sending "".
var StrictFormats = Words{"date", "date-time", "time", "duration", "uuid", "ipv4", "ipv6", "ip", "cidr"}

var (
	timestamp = regexp.MustCompile(`^((created|creation|updated|modified|last_updated|last_modified)(_(at|on|date|time|timestamp))?|` +
		`(create|update)_time|date_(created|updated|modified))$`)
	aboutCreation = regexp.MustCompile(`^(created(_.*)?|creation_.*|create_time|date_created)$`)
)

// IsTimestamp reports whether a field says when the object was made or changed.
// It is an output, even where the request's schema lists it.
func IsTimestamp(name string) bool { return timestamp.MatchString(name) }

// IsPermanent reports whether an output is fixed when its object is made, as id
// and created_by are. A plan does not show it as "known after apply".
func IsPermanent(name string) bool { return ObjectIDs.Has(name) || aboutCreation.MatchString(name) }
