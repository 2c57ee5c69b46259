package convention

var (
	// Jobs name an object in a write's response that stands for work which goes
	// on. The provider polls it until its status is in DoneStatuses or FailedStatuses.
	Jobs = Words{"action", "operation", "task", "job"}
	// StatusFields ranks the fields that hold a job's status.
	StatusFields = Words{"status", "state"}
	// DoneStatuses, in lower case, mean that a job has succeeded.
	DoneStatuses = Words{"success", "succeeded", "successful", "done", "completed", "complete", "finished"}
	// FailedStatuses, in lower case, mean that a job will never succeed.
	FailedStatuses = Words{"error", "errored", "failed", "failure", "canceled", "cancelled", "aborted"}
	// FailureMessages ranks the wire paths at which a job says why it failed.
	FailureMessages = Words{"error.message", "error_message", "error", "message"}
)
