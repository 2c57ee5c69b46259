package infer

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

var bearerToken = api.Credential{Setting: "token", Header: "Authorization", Prefix: "Bearer "}

// connection says how the provider reaches the API.
func connection(doc *spec.Document, cfg *config.Provider) api.Provider {
	provider := api.Provider{Endpoint: cfg.Endpoint, Headers: cfg.Headers, RequestsPerSecond: cfg.RateLimit}
	for _, server := range doc.Servers {
		if u, err := url.Parse(server); err == nil && u.Host != "" && u.Scheme != "" && !strings.Contains(server, "{") {
			provider.Endpoint = cmp.Or(provider.Endpoint, strings.TrimSuffix(server, "/"))
		}
	}
	if cfg.Auth != nil {
		provider.Credentials = configuredCredentials(cfg.Auth)
	} else {
		provider.Credentials = declaredCredentials(doc)
	}
	return provider
}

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

// declaredCredentials returns one credential of each kind that the spec offers.
func declaredCredentials(doc *spec.Document) []api.Credential {
	if len(doc.SecuritySchemes) == 0 {
		return []api.Credential{bearerToken} // Many specs omit their schemes, and an unused setting does no harm.
	}
	var credentials []api.Credential
	var keys []spec.SecurityScheme
	for _, scheme := range doc.SecuritySchemes {
		var credential api.Credential
		switch {
		case scheme.Kind == spec.Bearer || scheme.Kind == spec.InteractiveOAuth || isBearerAsKey(scheme):
			credential = bearerToken
		case scheme.Kind == spec.Basic:
			credential = api.Credential{Kind: api.Basic}
		case scheme.Kind == spec.ClientCredentials:
			credential = api.Credential{Kind: api.OAuth2, TokenURL: scheme.TokenURL, Scopes: scheme.Scopes}
		default:
			if scheme.Kind == spec.APIKey {
				keys = append(keys, scheme)
			}
			continue
		}
		if !slices.ContainsFunc(credentials, func(known api.Credential) bool { return known.Kind == credential.Kind }) {
			credentials = append(credentials, credential)
		}
	}
	credentials = append(credentials, apiKeys(keys, doc.Security)...)
	slices.SortStableFunc(credentials, func(a, b api.Credential) int { return cmp.Compare(a.Kind, b.Kind) })
	return credentials
}

// isBearerAsKey recognises a bearer token that is declared as an API key, which is
// the only way in Swagger 2.0. Sent as a key, it would lack its prefix.
func isBearerAsKey(scheme spec.SecurityScheme) bool {
	return scheme.Kind == spec.APIKey && strings.EqualFold(scheme.Parameter, bearerToken.Header) &&
		strings.Contains(strings.ToLower(scheme.Name+scheme.Description), "bearer")
}

// apiKeys returns the likeliest key as api_key, and those that are needed with it
// under the names of their parameters.
func apiKeys(keys []spec.SecurityScheme, security []spec.Requirement) []api.Credential {
	if len(keys) == 0 {
		return nil
	}
	best := slices.MinFunc(keys, func(a, b spec.SecurityScheme) int { return cmp.Compare(keyRank(a), keyRank(b)) })
	credentials := []api.Credential{keyCredential("api_key", best)}
	for _, key := range keys {
		together := slices.ContainsFunc(security, func(r spec.Requirement) bool {
			return slices.Contains(r, best.Name) && slices.Contains(r, key.Name)
		})
		if together && key.Parameter != best.Parameter {
			credentials = append(credentials, keyCredential(strings.TrimPrefix(naming.TopLevel(key.Parameter), "x_"), key))
		}
	}
	return credentials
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
