package settings

import (
	"net/url"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// readServers returns the base URL of each server besides the endpoint, by its setting.
func (s *Settings) readServers() map[string]*url.URL {
	endpoint := s.Connection.Endpoint
	servers := s.values.fallbackServerURLs(endpoint)
	for _, server := range s.values.spec.Servers {
		if !s.values.hasOwnURL(server, endpoint) {
			continue
		}
		if base, err := parseBaseURL(s.text(server.Setting)); err != nil {
			s.reject(server.Setting, err.Error())
		} else {
			servers[server.Setting] = base
		}
	}
	return servers
}

// fallbackServerURLs returns the base URL that each server has when its own setting does not
// count: the endpoint if the user has chosen that, and otherwise the spec's URL.
func (v Values) fallbackServerURLs(endpoint string) map[string]*url.URL {
	return defaultServers(v.spec, endpoint, v.byKey["endpoint"].isChosen() || endpoint != v.spec.Endpoint)
}

// hasOwnURL reports whether a server's setting counts, so that the server does not follow the endpoint.
// One that the user did not set may hold the vendor's host, which must not get a test endpoint's
// credentials. So its default gives way to any endpoint that the user has chosen, and a URL that is built
// from the user's other settings, such as https://files.{region}.example.com, to one that is set directly.
func (v Values) hasOwnURL(server api.Server, endpoint string) bool {
	own, ofEndpoint := v.byKey[server.Setting], v.byKey["endpoint"]
	isReplaced := endpoint != ofEndpoint.value.Text() // the provider's hand-written Configure hook has set another
	switch {
	case own.isChosen() && !own.isBuilt:
		return true
	case own.value.IsNull() || isReplaced:
		return false
	}
	return !ofEndpoint.isChosen() || ofEndpoint.isBuilt && own.isChosen()
}

// defaultServers returns the base URLs for the servers that users do not set. If they have chosen
// the endpoint, all follow it: otherwise a test endpoint's credentials would be sent to the vendor.
// A server whose address is not known is left out, which fails only the calls that need it.
func defaultServers(spec api.Provider, endpoint string, isChosen bool) map[string]*url.URL {
	servers := map[string]*url.URL{}
	endpointURL, err := parseBaseURL(endpoint)
	if err != nil {
		return servers
	}
	for _, server := range spec.Servers {
		switch base, err := parseBaseURL(server.URL); {
		case server.IsRelative(): // /v2 takes the place of the endpoint's path, and v2 is added to it
			below := *endpointURL
			below.Path, below.RawPath = server.URL, ""
			if !strings.HasPrefix(server.URL, "/") {
				below = *endpointURL.JoinPath(server.URL)
			}
			servers[server.Setting] = &below
		case isChosen || server.URL == "":
			servers[server.Setting] = endpointURL
		case err == nil && !server.HasVariable(): // only users know the {region} in a URL
			servers[server.Setting] = base
		}
	}
	return servers
}
