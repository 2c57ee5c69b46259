package convention

import "github.com/providergen/providergen/generator/internal/naming"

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

// DeleteParameters are the optional query parameters that a delete sends where it has them, with
// their values. Without a propagationPolicy, Kubernetes leaves a Job's pods running; kubectl sends this one too.
var DeleteParameters = []DeleteParameter{{Name: "propagationPolicy", Value: "Background", Excludes: "orphanDependents"}}

// DeleteParameter is one of DeleteParameters. The API refuses it together with the parameter that it Excludes.
type DeleteParameter struct{ Name, Value, Excludes string }

// SenderHeader says who makes a request, and nothing about the object. It is spelled as in HTTP.
const SenderHeader = "From"

// ETagFields are the fields in which an object holds its own entity tag.
var ETagFields = Words{"etag", "e_tag", "_etag", "odata_etag"}

// VersionParameter is the required parameter that is sent as the spec's own version.
const VersionParameter = "api_version"

// ViewParameters end the name of a read's parameter that chooses how the object is
// shown. It is never a scope, even where create takes a field of the same name.
var ViewParameters = Words{"version", "revision", "format", "fields", "include", "expand", "embed", "view", "output", "encoding", "dry_run"}

// ExpansionFields, in a write's request, choose what its response shows.
var ExpansionFields = Words{"expand", "embed"}

// scopes name a place in which objects have addresses of their own.
var scopes = Owners.Without(UserParameters...).With("scope", "project", "tenant", "environment", "env", "region", "zone", "location",
	"datacenter", "dc", "partition", "realm", "cluster", "space", "site", "database", "ns")

// referenceEndings end the name of a field that refers to another object.
var referenceEndings = IDs.With("name", "key", "slug")

// IsReference reports whether a name is like that of a reference to another object, such as policy_id.
func IsReference(name string) bool { return referenceEndings.Ends(name) && !referenceEndings.Has(name) }

// IsScope reports whether a name is that of a scope, such as namespace or project_id.
func IsScope(name string) bool {
	if IsReference(name) {
		name, _ = naming.CutLastWord(name)
	}
	return scopes.Ends(name)
}

// tenants name a scope in which a whole Terraform configuration usually stays.
var tenants = scopes.Without("group", "team", "database").With("subscription", "resource_group", "enterprise", "control_plane")

// IsTenant reports whether a parameter's name is that of such a scope, such as owner or subscription_id.
func IsTenant(name string) bool {
	if before, last := naming.CutLastWord(name); referenceEndings.Has(last) {
		name = before
	}
	return tenants.Has(name)
}
