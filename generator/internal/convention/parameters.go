package convention

var (
	// MaskParameters ranks the query parameters that list the fields which an update changes.
	MaskParameters = Words{"update_mask", "field_mask", "update_mask_paths"}

	// IdempotencyHeaders ranks the headers that make a write safe to repeat.
	IdempotencyHeaders = Words{"idempotency_key", "x_idempotency_key", "idempotency_token", "x_idempotency_token"}

	// ConstantHeaderSuffixes end the name of a required header that is sent as
	// the spec's example, such as kbn-xsrf. Users are not asked for it.
	ConstantHeaderSuffixes = Words{"xsrf", "csrf", "version"}
)

// VersionParameter is the required parameter that is sent as the spec's own version.
const VersionParameter = "api_version"
