package convention

var (
	// MaskParameters ranks the query parameters that list the fields which an update changes.
	MaskParameters = Words{"update_mask", "field_mask", "update_mask_paths"}

	// IdempotencyHeaders ranks the headers that make a write safe to repeat.
	IdempotencyHeaders = Words{"idempotency_key", "x_idempotency_key", "idempotency_token", "x_idempotency_token"}

	// ConstantHeaderSuffixes end the name of a required header that is sent as
	// the spec's example, such as kbn-xsrf. Users are not asked for it.
	ConstantHeaderSuffixes = Words{"xsrf", "csrf", "version"}

	// ClientHeaders are set by the runtime's client, so users are not asked for them
	// even where the spec requires them. They are spelled as in HTTP.
	ClientHeaders = Words{"Accept", "Authorization", "Content-Length", "Content-Type", "Host", "If-Match", "If-None-Match", "User-Agent"}
)

// VersionParameter is the required parameter that is sent as the spec's own version.
const VersionParameter = "api_version"
