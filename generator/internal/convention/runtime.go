package convention

import "github.com/providergen/providergen/templates/runtime/api"

// Runtime holds the guesses that cannot be made from a spec, because they are about
// what a server really sends. They are written into each provider, which follows
// them. An author replaces or adds to any of them under provider.conventions.
var Runtime = api.Conventions{
	Deleted: api.Condition{
		"deleted": {"true"}, "is_deleted": {"true"}, "isDeleted": {"true"}, "archived": {"true"},
		"status": {"deleted"}, "state": {"deleted"},
	},
	Failed:      api.Condition{"success": {"false"}, "ok": {"false"}},
	ErrorFields: []string{"error", "errors", "error_code", "errcode", "error_message", "error_description", "exception", "fault", "failure"},
	GenericFields: []string{
		"status", "status_code", "code", "message", "messages", "msg", "errmsg", "name", "title", "type", "kind", "detail", "details", "description",
		"reason", "ok", "success", "path", "instance", "timestamp", "request_id", "trace_id", "documentation_url",
	},
	// These match 0, 1, 200 and 20000. A long number is a timestamp.
	SuccessCodes: []string{`^([01]|2\d*|\d{9,}(\.\d+)?)$`},
	WebPages: []string{
		`(?is)^(<\?xml[^>]*>|<!--.*?-->|\s)*<(!doctype html|html|head|body|title|meta|script|h[1-6]|div|span|p|a|br|form|input|table|style|link|center)\b`,
	},
	ETagSuffixes: []string{`(--?|[;+])(gzip|br|zstd|deflate)`},
	// These match a number, and a UUID or a long hexadecimal id.
	OpaqueIDs:      []string{`^\d+$`, `^[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{4,}$`},
	IDFields:       []string{"id", "uid", "uuid", "metadata.uid"},
	Aliases:        []string{`(?i)^[@~_$]?(me|my|mine|self|current|default|latest|primary|main|root|head|-)?$`},
	MoreFields:     MoreFields.With(NextURLFields...).With("next_cursor", "next_page", "next_page_token", "next_token", "continuation_token", "continue", "next_marker", "is_truncated", "truncated", "next_range"),
	TotalFields:    TotalFields.With("count", "total_elements", "total_size", "total_records", "odata_count"),
	LastPageFields: []string{"total_pages", "page_count", "pages", "num_pages", "last_page", "last", "is_last", "is_last_page"},
	TotalHeaders:   []string{"X-Total-Count"},
	LinkFields:     []string{"*links"},
	OmittedLists:   map[string][]string{"_embedded": {"_links"}}, // HAL
	Masks: []string{
		`\*{3,}|•{3,}`,                                    // ****, sk-***1234
		`^[\w-]*(\.{3}|…)[\w-]*$`,                         // live_...1234
		`(?i)x{8,}|^([\w-]{0,16}[_-])?x{3,}[x-]*\w{0,4}$`, // xxxx1234, sk-xxxx
		`(?i)^[\W_]*(redacted|masked|filtered|hidden|omitted|obfuscated|scrubbed|unchanged)[\W_]*$`, // REDACTED, __HIDDEN__
		`(?i)^[\W_]+(secret|sensitive|encrypted|password|protected)[\W_]*$`,                         // <secret>
	},
	// These words are too vague to make an attribute sensitive. Here the text must look like a mask too.
	SecretNames:          secretEndings.With("key", "pass", "pw", "pin", "auth", "authorization", "secrets"),
	HarmlessNames:        harmlessEndings,
	Formats:              []api.Format{api.Instant, api.Duration, api.Quantity, api.IPAddress, api.JSONText},
	JobRunning:           api.Condition{"status": runningStatuses, "state": runningStatuses, "done": {"false"}},
	JobDone:              api.Condition{"status": DoneStatuses.With("ok", "ready", "active", "available", "created", "deleted", "provisioned")},
	JobFailed:            api.Condition{"status": FailedStatuses, "state": FailedStatuses},
	JobIDFields:          JobIDs.Without("uuid"),
	JobNamePrefixes:      []string{"operations/"},
	JobRelations:         []string{"monitor", "status", "task", "job", "operation"},
	MonitorHeaders:       MonitorHeaders,
	OperationResultLists: []string{"created*"},
	OperationResults:     []string{"resource", "target", "result", "response", "entity", "object"},
	DisplayNames:         []string{"display_name", "name", "title", "metadata.name", "username", "login", "slug"},

	MessageFields: errorMessages,
	// A job's or an object's own description and title are no message.
	JobMessageFields: Words{"status_message", "statusMessage", "stateMessage", "failure_reason", "failureReason"}.
		With(errorMessages.Without("description", "title")...).With("reason", "error.description", "error.detail", "error.reason"),
	RequestIDHeaders: []string{"X-Request-Id", "Request-Id", "X-Correlation-Id", "Correlation-Id", "X-Trace-Id", "Audit-Id", "Cf-Ray", "*-Request-Id", "*-Requestid"},
	RequestIDFields:  []string{"request_id", "requestId", "error.request_id", "meta.request_id", "correlation_id", "trace_id", "traceId"},
	FieldErrorLists: []string{
		".", "error", "errors", "detail", "details", "invalid-params", "invalid_params", "violations", "fieldErrors",
		"field_errors", "details.causes", "error.errors", "error.details", "error.details.fields", "error.details.*.fieldViolations",
	},
	FieldErrorNames:    []string{"field", "param", "source.pointer", "pointer", "loc", "property", "propertyPath", "attribute", "name", "path"},
	FieldErrorMessages: []string{"message", "messages", "detail", "msg", "reason", "description", "title", "error", "code"},
	FieldErrorMaps:     []string{"errors", "fields", "error.fields", "field_errors"},
}

var errorMessages = Words{
	"error.message", "error_description", "message", "errors.*.message", "errors.*.detail", "errors.*.title", "detail.*.msg",
	"detail", "errorMessage", "error_message", "errorSummary", "Message", "msg", "error", "errors", "title",
	"description", "non_field_errors", "*.message",
}

// PlainestSecretNames are those of Runtime.SecretNames that an author is unlikely to drop on purpose.
var PlainestSecretNames = Words{"password", "secret", "token"}
