package client

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

const maxRedirects = 10

// isAPIHost reports whether a URL is on the host of the endpoint, or of another of the API's servers.
func (c *Client) isAPIHost(target *url.URL) bool {
	for _, server := range c.config.Servers {
		if isSameHost(server, target) {
			return true
		}
	}
	return isSameHost(c.config.Endpoint, target)
}

// isSameHost reports whether target may have the credentials that are meant for server.
// Another port is another host, except in the usual move from plain HTTP to HTTPS.
func isSameHost(server, target *url.URL) bool {
	if !strings.EqualFold(server.Hostname(), target.Hostname()) {
		return false
	}
	from, to := schemeAndPort(server), schemeAndPort(target)
	return from == to || from == "http:80" && to == "https:443"
}

func schemeAndPort(u *url.URL) string {
	if u.Scheme == "https" {
		return "https:" + cmp.Or(u.Port(), "443")
	}
	return u.Scheme + ":" + cmp.Or(u.Port(), "80")
}

// checkRedirect lets a read go anywhere. A write follows only a redirect that
// keeps its method and host: as a GET it would seem to work, and do nothing. Nor
// does it follow one from /things or /things/1 to /things/2, which is another object.
func (x *exchange) checkRedirect(next *http.Request, via []*http.Request) error {
	if len(via) >= maxRedirects {
		return permanentError{errors.New("the API redirects in a loop")}
	}
	method := via[0].Method
	if method == http.MethodGet {
		return nil
	}
	// These are the ids in each URL, such as {id: 1} and {id: 2}, or nil for a URL that is not the operation's.
	asked, offered := MatchLocation(x.call.Op, via[0].URL.String()), MatchLocation(x.call.Op, next.URL.String())
	isBelow := strings.HasPrefix(strings.TrimRight(next.URL.Path, "/"), strings.TrimRight(via[0].URL.Path, "/")+"/")
	isOther := isBelow || len(offered) > 0 && !maps.EqualFunc(asked, offered, strings.EqualFold)
	if next.Method != method || !x.client.isAPIHost(next.URL) || !isSameHost(via[0].URL, next.URL) || isOther {
		return http.ErrUseLastResponse
	}
	return nil
}

// isSamePath reports whether two URLs have one path. It overlooks the redirects
// that only tidy a URL: to HTTPS, to upper or lower case, or to a trailing slash.
func isSamePath(a, b *url.URL) bool {
	return strings.EqualFold(strings.TrimRight(a.Path, "/"), strings.TrimRight(b.Path, "/"))
}

// doNotFollowRedirect is the CheckRedirect of an http.Client that returns a redirect and does not follow it.
func doNotFollowRedirect(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

// stripCredentials readies a request for another host. The query is checked too,
// since servers copy it into redirects and next-page links.
func (c *Client) stripCredentials(request *http.Request, call Call) {
	request.Header = http.Header{"Accept": {cmp.Or(call.Op.Accept, jsonMedia)}, "Content-Type": request.Header["Content-Type"]}
	query := parseQuery(request.URL.RawQuery)
	for _, keys := range append(slices.Collect(maps.Values(c.config.Auth.OnRequest)), c.config.Auth.Keys) {
		for name := range keys.Query {
			if query[name] != nil {
				delete(query, name)
				request.URL.RawQuery = query.encode()
			}
		}
	}
}
