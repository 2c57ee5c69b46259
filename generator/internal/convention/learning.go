package convention

import (
	"regexp"
	"slices"
)

// These let verify read what a real API answers. They have no effect on a provider, except through an override that it proposes.
var (
	// LeavingStatuses mean that an object's delete is under way.
	LeavingStatuses = Words{"deleting", "delete_in_progress", "pending_delete", "pending_deletion", "terminating", "destroying", "removing", "shutting_down", "stopping"}
	// LivingStatuses are those of an object that is at work or can come back, so they never mean that it is gone.
	LivingStatuses = slices.Concat(LeavingStatuses, BusyStatuses, StartingStatuses, PendingStatuses, BrokenStatuses,
		Words{"stopped", "off", "inactive", "disabled", "paused", "suspended", "archived", "closed", "locked", "idle", "offline", "unknown"})
	// DeletionWords are in the name of a flag or a time that only a deleted object has.
	DeletionWords = Words{
		"deleted", "deletion", "delete", "removed", "removal", "destroyed", "terminated", "termination", "purged", "trashed", "discarded",
		"tombstone", "tombstoned", "dead", "gone", "retired", "revoked", "canceled", "cancelled", "ended", "voided", "decommissioned",
	}
	// RequestCopies are the fields in which an error repeats the whole request.
	RequestCopies = Words{"input", "body", "request", "payload"}
)

var (
	missing = regexp.MustCompile(`(?i)not[ _-]?(be )?found|(not|n't)[ _-]?exist|non-?existent|\bno[ _-]?such|(can ?not|can't|could ?n[o']t|unable to) find|` +
		`\bunknown \w|\bno longer exist|(been|was|is) (deleted|removed)|^no (\w+ ){1,3}(at|with|named|found)\b`)
	// vague is the use of "unknown" that says nothing of an object.
	vague        = regexp.MustCompile(`(?i)unknown (\w+ )?(error|exception|failure|problem|reason|cause|field|parameter|host|user|token)`)
	unchangeable = regexp.MustCompile(`(?i)immutable|read[ _-]?only|(can ?not|can't|may not|must not|not allowed to|unable to)( be)? (change|update|modif|edit|alter)|(only|once) .{0,30}creat`)
)

// SaysMissing reports whether an error's text says that something does not exist.
func SaysMissing(text string) bool { return missing.MatchString(vague.ReplaceAllString(text, "")) }

// SaysUnchangeable reports whether an error's text says that a field cannot change.
func SaysUnchangeable(text string) bool { return unchangeable.MatchString(text) }
