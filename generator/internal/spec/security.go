package spec

// SecurityScheme is a way to authenticate that the spec declares.
type SecurityScheme struct {
	// Name is the scheme's key in the spec.
	Name        string
	Kind        SecurityKind
	Description string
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
)

// Requirement lists, in order, the names of schemes that are needed together.
// Any one Requirement of a list is enough.
type Requirement []string
