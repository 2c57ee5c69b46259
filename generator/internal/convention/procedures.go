package convention

import "slices"

// These rank the verbs of an API that names each call by one, as in POST /CreateBeacon.
var (
	RPCCreateVerbs = CreateSegments.With("register", "insert", "put", "upsert")
	RPCReadVerbs   = Words{"get", "describe", "read", "retrieve", "info", "show", "fetch"}
	RPCUpdateVerbs = UpdateSegments.With("modify", "patch", "put", "upsert")
	RPCDeleteVerbs = DeleteSegments.With("deregister")

	// RPCVerbs are all of them, and the verb of a list.
	RPCVerbs = slices.Concat(RPCCreateVerbs, RPCReadVerbs, RPCUpdateVerbs, RPCDeleteVerbs, ListSegments)
)

// NotFoundCodes are the error codes by which such an API says that an object does not exist. A * is the object's noun.
var NotFoundCodes = Words{"not_found", "*_not_found", "no_such_*", "resource_not_found", "not_found_exception", "resource_not_found_exception"}

// Twirp's paths start with TwirpSegment. It answers 404 for an unknown method too, so only TwirpNotFound in the field TwirpCode means gone.
const TwirpSegment, TwirpCode, TwirpNotFound = "twirp", "code", "not_found"

// ServiceSuffix ends the name of a service, after the noun that it is about: beacon_service.
const ServiceSuffix = "_service"
