package convention

import "regexp"

// These name the outputs by which an object that can still be read says that it is
// deleted. It then leaves state, so words such as "archived" and "deleting" are not here.
var (
	// DeletedFlags are true for a deleted object, or hold the date-time of its delete.
	DeletedFlags = Words{"deleted", "is_deleted"}
	// DeletedTimes are set only for a deleted object.
	DeletedTimes = Words{"deleted_at", "deleted_on", "deleted_time", "deleted_date", "deleted_date_time", "date_deleted"}
	// LifecycleFields hold one of DeletedStatuses, in any case, for a deleted object.
	LifecycleFields = StatusFields.With("lifecycle_state", "lifecycle_status")
	DeletedStatuses = Words{"deleted"}
)

var futureDeletion = regexp.MustCompile(`(?i)schedul|pending|future|grace period|(marked|flagged|queued) for|` +
	`(will|to|shall|would) (\w+ )?(be|get) (\w+ )?(deleted|removed|purged|destroyed)`)

// SchedulesDeletion reports whether a field's description speaks of a deletion that
// is still to come. An object with such a deleted_at exists until then.
func SchedulesDeletion(description string) bool { return futureDeletion.MatchString(description) }
