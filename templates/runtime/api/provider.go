package api

import "strings"

// Provider describes how to reach the API.
type Provider struct {
	// Endpoint is the default base URL. When it is empty, users must set one.
	Endpoint string
	// Servers are the other base URLs that some operations have.
	Servers []Server
	// Headers go with every request.
	Headers     map[string]string
	Credentials []Credential
	// RequestsPerSecond is the default of the client-side rate limit; 0 is none.
	RequestsPerSecond int
	Conventions       Conventions
	// Parameters name the settings that stand in for the attributes of the same name which are FromProvider.
	Parameters []string
	// Declared changes built-in settings, and adds others.
	Declared []Declaration
}

// Server is a base URL besides the endpoint, and the provider setting that replaces it.
type Server struct {
	Setting string
	// URL is the default. If it is empty the endpoint is, and if it is relative it
	// starts from the endpoint. One that holds a {variable} only shows users the form.
	URL string
}

// IsRelative reports whether the URL is a path on the endpoint's host.
func (s Server) IsRelative() bool {
	return s.URL != "" && !strings.Contains(s.URL, "://") && !s.HasVariable()
}

// HasVariable reports whether the URL has a part that only users know.
func (s Server) HasVariable() bool { return len(Placeholders(s.URL)) > 0 }

// Credential is one way to authenticate, and the provider settings that it adds.
type Credential struct {
	Kind CredentialKind
	// Setting names the provider setting of a Key: "token" or "api_key".
	Setting string
	// Fallback names the setting that gives the Key if Setting is not set.
	Fallback string
	// OnRequest means that the Key goes only with the operations whose Route names it.
	// There it takes the place of any other credential in its header.
	OnRequest bool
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
	// Key is one secret.
	Key CredentialKind = iota
	// Basic adds the settings username and password.
	Basic
	// OAuth2 is the client credentials flow. It adds the settings client_id,
	// client_secret, token_url and scopes.
	OAuth2
)
