package spec

// SecurityScheme is a way to authenticate that the spec declares.
type SecurityScheme struct {
	// Name is the scheme's key in the spec.
	Name        string
	Kind        SecurityKind
	Description string
	Deprecated  bool
	// In and Parameter say where an APIKey goes.
	In        Place
	Parameter string
	// TokenURL and Scopes, which are sorted, belong to ClientCredentials.
	TokenURL string
	Scopes   []string
}

// SecurityKind is what a client must do for a scheme.
type SecurityKind int

// The kinds.
const (
	OtherSecurity SecurityKind = iota
	APIKey
	Basic
	Bearer
	// ClientCredentials is OAuth2 with that flow.
	ClientCredentials
	// InteractiveOAuth is any other OAuth2 flow, or OpenID Connect. It ends in a bearer token.
	InteractiveOAuth
	MutualTLS
)

// Requirement holds the names of schemes that are needed together, each with its scopes.
// Any one Requirement of a list is enough.
type Requirement map[string][]string

// Has reports whether a scheme is among them.
func (r Requirement) Has(scheme string) bool {
	_, ok := r[scheme]
	return ok
}
