package api

// Provider describes how to reach the API.
type Provider struct {
	// Endpoint is the default base URL. When it is empty, users must set one.
	Endpoint string
	// Headers go with every request.
	Headers     map[string]string
	Credentials []Credential
	// RequestsPerSecond is the default of the client-side rate limit; 0 is none.
	RequestsPerSecond int
	Conventions       Conventions
}

// Credential is one way to authenticate, and the provider settings that it adds.
type Credential struct {
	Kind CredentialKind
	// Setting names the provider setting of a Key: "token" or "api_key".
	Setting string
	// A Key goes in one of Header, Query and Cookie, after Prefix.
	Header string
	Query  string
	Cookie string
	Prefix string
	// TokenURL and Scopes are the defaults for OAuth2.
	TokenURL string
	Scopes   []string
}

// CredentialKind is a way to authenticate.
type CredentialKind int

const (
	// Key is one secret, sent with every request.
	Key CredentialKind = iota
	// Basic adds the settings username and password.
	Basic
	// OAuth2 is the client credentials flow. It adds the settings client_id,
	// client_secret, token_url and scopes.
	OAuth2
)
