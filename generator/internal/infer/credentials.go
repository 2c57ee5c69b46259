package infer

import (
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

var bearerToken = api.Credential{Setting: "token", Header: "Authorization", Prefix: "Bearer "}

func configuredCredentials(auth *config.Auth) []api.Credential {
	var credentials []api.Credential
	add := func(setting string, key *config.Key) {
		if key != nil {
			credentials = append(credentials, api.Credential{Setting: setting, Header: key.Header, Query: key.Query, Cookie: key.Cookie, Prefix: key.Prefix})
		}
	}
	add("token", auth.Token)
	add("api_key", auth.APIKey)
	if auth.Basic {
		credentials = append(credentials, api.Credential{Kind: api.Basic})
	}
	if auth.OAuth2 != nil {
		credentials = append(credentials, api.Credential{Kind: api.OAuth2, TokenURL: auth.OAuth2.TokenURL, Scopes: auth.OAuth2.Scopes})
	}
	return credentials
}

// credentialOf returns the credential for a scheme, with the setting that the first of its kind has.
func credentialOf(scheme spec.SecurityScheme) (credential api.Credential, ok bool) {
	switch {
	case scheme.Kind == spec.Bearer || scheme.Kind == spec.InteractiveOAuth || isBearerAsKey(scheme):
		return bearerToken, true
	case scheme.Kind == spec.Basic:
		return api.Credential{Kind: api.Basic}, true
	case scheme.Kind == spec.ClientCredentials:
		return api.Credential{Kind: api.OAuth2, TokenURL: scheme.TokenURL, Scopes: scheme.Scopes}, true
	case scheme.Kind == spec.APIKey:
		return keyCredential("api_key", scheme), true
	}
	return credential, false
}

// isSamePlace reports whether a request can hold only one of two credentials.
func isSamePlace(a, b api.Credential) bool {
	header := func(c api.Credential) string {
		if c.Kind != api.Key {
			return bearerToken.Header
		}
		return c.Header
	}
	return strings.EqualFold(header(a), header(b)) && a.Query == b.Query && a.Cookie == b.Cookie
}

// isBearerAsKey recognises a bearer token that is declared as an API key, which is
// the only way in Swagger 2.0. Sent as a key, it would lack its prefix.
func isBearerAsKey(scheme spec.SecurityScheme) bool {
	return scheme.Kind == spec.APIKey && strings.EqualFold(scheme.Parameter, bearerToken.Header) &&
		strings.Contains(strings.ToLower(scheme.Name+scheme.Description), "bearer")
}

// keyRank is lowest for the likeliest key. A header comes before a URL, which gets
// logged, and X-Auth-Key before the X-Auth-Email that goes with it.
func keyRank(scheme spec.SecurityScheme) int {
	rank := 3 * slices.Index([]spec.Place{spec.InHeader, spec.InQuery, spec.InCookie}, scheme.In)
	switch name := naming.Snake(scheme.Parameter); {
	case name == "authorization":
		return rank
	case convention.CredentialSuffixes.IsSuffixOf(name):
		return rank + 1
	}
	return rank + 2
}

func keyCredential(setting string, scheme spec.SecurityScheme) api.Credential {
	credential := api.Credential{Setting: setting}
	switch scheme.In {
	case spec.InQuery:
		credential.Query = scheme.Parameter
	case spec.InCookie:
		credential.Cookie = scheme.Parameter
	default:
		credential.Header = scheme.Parameter
	}
	return credential
}
