package convention

var (
	// Jobs name an object in a write's response that stands for work which goes
	// on. The provider polls it until its status is in DoneStatuses or FailedStatuses.
	Jobs = Words{"action", "operation", "task", "job"}
	// Receipts may name such work too, but are too vague to be polled: a request may wait for a person.
	Receipts = Words{"request", "tracking", "ticket", "execution", "run", "process", "activity", "workflow", "transaction"}
	// JobLinks end the name of a field in a 202's body that holds the URL to poll.
	JobLinks = Words{"url", "uri", "link", "href", "location", "monitor", "self"}
	// JobLinkSubjects are what such a name may say besides: status_url, links.task.href.
	JobLinkSubjects = Jobs.With("status", "monitor", "poll", "polling", "progress")
	// MonitorHeaders hold the URL of a status monitor.
	MonitorHeaders = Words{"Azure-AsyncOperation", "Operation-Location"}
	// OrdinaryHeaders are the words in the name of a response's header which show that it holds no such URL.
	OrdinaryHeaders = Words{
		"id", "requestid", "etag", "tag", "retry", "limit", "ratelimit", "remaining", "count", "date", "time", "modified", "expires", "cache", "vary",
		"content", "control", "cookie", "link", "version", "server", "token", "key", "trace", "traceparent", "deprecation", "sunset", "warning", "preference",
	}
	// StatusFields ranks the fields that hold a job's status.
	StatusFields = Words{"status", "state"}
	// DoneStatuses, in lower case, mean that a job has succeeded.
	DoneStatuses = Words{"success", "succeeded", "successful", "done", "completed", "complete", "finished"}
	// FailedStatuses, in lower case, mean that a job will never succeed.
	FailedStatuses = Words{"error", "errored", "failed", "failure", "canceled", "cancelled", "aborted", "timed_out", "timedout", "timeout"}
	// FailureMessages ranks the wire paths at which a job says why it failed.
	FailureMessages = Words{"error.message", "error_message", "error", "message"}

	runningStatuses = Words{
		"notstarted", "not_started", "new", "accepted", "submitted", "scheduled", "queued", "enqueued", "pending", "waiting", "started", "running",
		"inprogress", "in_progress", "in-progress", "in progress", "processing", "working", "retrying", "creating", "provisioning", "updating", "deleting",
		"initializing", "preparing", "validating", "starting", "executing", "building", "deploying", "installing",
	}
)

// An object's own status may show that a write is still at work. These words are in snake case.
var (
	// ProgressFields ranks the wire paths, in snake case, of such a status.
	ProgressFields = Words{"provisioning_state", "properties.provisioning_state", "provisioning_status", "lifecycle_state", "status", "state", "phase", "status.state"}
	// BusyStatuses pass by themselves.
	BusyStatuses = Words{
		"creating", "create_in_progress", "pending_create", "provisioning", "updating", "update_in_progress", "pending_update", "modifying", "resizing", "reconciling",
	}
	// StartingStatuses usually do, but a domain may be initializing until someone adds a DNS record.
	StartingStatuses = Words{"initializing", "building", "deploying", "installing", "starting", "booting"}
	// PendingStatuses may pass by themselves, or wait for someone.
	PendingStatuses = Words{"pending", "queued", "in_progress", "processing", "new"}
	// ReadyStatuses are what a pending object that is being provisioned becomes.
	ReadyStatuses = DoneStatuses.With("ready", "available", "running", "provisioned", "online")
	// DecisionStatuses show that a pending object waits for a person.
	DecisionStatuses = Words{"accepted", "approved", "rejected", "declined", "denied", "expired", "invited", "verified", "revoked", "paid"}
	// BrokenStatuses mean that a write has left the object unusable.
	BrokenStatuses = Words{"error", "errored", "failed", "create_failed", "creation_failed", "update_failed", "provisioning_failed"}
)

// ProvisioningState is the status that Azure's resources have. Every value but these is work in progress.
var ProvisioningState = struct {
	Field        string
	Done, Failed Words
	// Busy and Final stand in where the spec has no enum.
	Busy, Final Words
}{
	Field: "provisioning_state",
	Done: Words{
		"succeeded", "deleted", "ready", "created", "updated", "provisioned", "not_specified", "unknown",
		"completed", "active", "available", "enabled", "disabled", "stopped", "paused", "suspended",
	},
	Failed: Words{"Failed", "Canceled"}, Busy: Words{"Accepted", "Creating", "Provisioning", "InProgress", "Updating"},
	Final: Words{"Succeeded", "Ready", "Active", "Created", "Provisioned", "Completed"},
}

// LongRunning has the fields of an operation of Google's AIP-151, in the API's spelling.
var LongRunning = struct {
	// Done is true once it has ended, and Error is set if it failed.
	Done, Error string
	// Contents hold its result or its progress. An operation has at least one of them.
	Contents Words
}{Done: "done", Error: "error", Contents: Words{"response", "metadata"}}
