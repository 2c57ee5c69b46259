package settings

import (
	"net/url"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// readServers returns the base URL of each server besides the endpoint, by its setting.
func (s *Settings) readServers() map[string]*url.URL {
	endpoint := s.Connection.Endpoint
	servers := defaultServers(s.spec, endpoint, s.isSet("endpoint") || endpoint != s.spec.Endpoint)
	for _, server := range s.spec.Servers {
		if !s.isSet(server.Setting) {
			continue
		}
		if base, err := parseBaseURL(s.text(server.Setting, "")); err != nil {
			s.reject(server.Setting, err.Error())
		} else {
			servers[server.Setting] = base
		}
	}
	return servers
}

// defaultServers returns the base URLs for the servers that users do not set. If they have chosen
// the endpoint, all follow it: otherwise a test endpoint's credentials would be sent to the vendor.
// A server whose address is not known is left out, which fails only the calls that need it.
func defaultServers(spec api.Provider, endpoint string, isChosen bool) map[string]*url.URL {
	servers := map[string]*url.URL{}
	home, err := parseBaseURL(endpoint)
	if err != nil {
		return servers
	}
	for _, server := range spec.Servers {
		switch base, err := parseBaseURL(server.URL); {
		case server.IsRelative():
			below := *home
			if below.Path, below.RawPath = server.URL, ""; !strings.HasPrefix(server.URL, "/") {
				below = *home.JoinPath(server.URL)
			}
			servers[server.Setting] = &below
		case isChosen || server.URL == "":
			servers[server.Setting] = home
		case err == nil && !server.HasVariable():
			servers[server.Setting] = base
		}
	}
	return servers
}
