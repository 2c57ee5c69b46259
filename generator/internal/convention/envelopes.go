package convention

var (
	// EnvelopeContents ranks the properties in which an envelope holds the object
	// or the list, as in {success, result}.
	EnvelopeContents = Words{"result", "data", "item", "items", "results", "value", "values", "records", "resources", "response", "payload", "content"}

	// EnvelopeFields are about the response, not the object. A response with
	// these and one other property is an envelope around that property.
	EnvelopeFields = Words{
		"success", "ok", "error", "errors", "message", "messages", "msg", "warnings", "status", "status_code", "code", "meta",
		"links", "_links", "included", "result_info", "request_id", "trace_id", "pagination", "jsonapi", "timestamp", "took",
	}

	// ObjectMarkers are fields, as the spec spells them, that an object has and
	// an envelope does not.
	ObjectMarkers = ObjectIDs.With("name")

	// JSONAPIFields are all that a JSON:API resource object may have.
	JSONAPIFields = Words{"id", "type", "attributes", "relationships", "links", "meta"}
)
