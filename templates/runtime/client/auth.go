package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"sync"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

// Auth holds the credentials that users have set.
type Auth struct {
	Keys
	// OnRequest holds the keys that go only with the operations that name them, by their settings.
	OnRequest map[string]Keys
	OAuth2    *clientcredentials.Config
	// Hint tells users which settings to check after a 401.
	Hint string
}

// Keys are fixed credentials, in the places where they go.
type Keys struct {
	Header  http.Header
	Query   url.Values
	Cookies []*http.Cookie
}

// addCredentials adds all that goes only to the API's own hosts. A header that
// the request already has stays, except that an OAuth2 token replaces Authorization.
func (c *Client) addCredentials(ctx context.Context, request *http.Request, call Call) error {
	// The user's cookies join the operation's. Only a Cookie header of the operation or a hook replaces them.
	if len(call.Op.Cookies) > 0 || request.Header["Cookie"] == nil {
		appendCookies(request.Header, c.config.Header.Get("Cookie"))
	}
	if !call.Op.Route.Anonymous {
		if err := c.authenticate(ctx, request, call.Op.Route.Credentials); err != nil {
			return err
		}
	}
	addMissing(request.Header, c.config.Header)
	addMissing(request.Header, http.Header{"Accept": {call.accept()}})
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host) // net/http ignores the header
	return nil
}

// authenticate adds the provider's usual credentials, and the OnRequest keys that settings
// names. Where two want the same header, parameter or cookie, such a key wins.
func (c *Client) authenticate(ctx context.Context, request *http.Request, settings []string) error {
	auth := c.config.Auth
	var all []Keys
	for _, setting := range settings {
		all = append(all, auth.OnRequest[setting])
	}
	if auth.OAuth2 != nil && !slices.ContainsFunc(all, func(k Keys) bool { return k.Header.Get("Authorization") != "" }) {
		token, err := c.tokens.get(ctx, c.config)
		if err != nil {
			return err
		}
		request.Header.Set("Authorization", bearer(token))
	}
	inQuery, cookies := pairs{}, map[string]*http.Cookie{}
	for _, keys := range append(all, auth.Keys) {
		addMissing(request.Header, keys.Header)
		for name := range keys.Query {
			if inQuery[name] == nil {
				inQuery.set(name, keys.Query.Get(name))
			}
		}
		for _, cookie := range keys.Cookies {
			cookies[cookie.Name] = cmp.Or(cookies[cookie.Name], cookie)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(cookies)) {
		request.AddCookie(cookies[name])
	}
	if len(inQuery) > 0 {
		query := parseQuery(request.URL.RawQuery)
		maps.Copy(query, inQuery)
		request.URL.RawQuery = query.encode()
	}
	return nil
}

// addMissing copies from more the headers that header does not have yet.
func addMissing(header, more http.Header) {
	for name, values := range more {
		if header[name] == nil {
			header[name] = values
		}
	}
}

// tokenCache holds the OAuth2 access token. Unlike oauth2.ReuseTokenSource, it
// fetches under each call's own context, and can drop a token that was revoked.
type tokenCache struct {
	mutex  sync.Mutex
	token  *oauth2.Token
	issued []string
}

func bearer(token *oauth2.Token) string { return token.Type() + " " + token.AccessToken }

// get returns the cached token, or fetches one if that has expired.
// Other calls wait meanwhile, so that they share it.
func (t *tokenCache) get(ctx context.Context, config Config) (*oauth2.Token, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.token.Valid() {
		return t.token, nil
	}
	ctx = context.WithValue(ctx, oauth2.HTTPClient, &http.Client{Transport: config.Transport, CheckRedirect: doNotFollowRedirect})
	token, err := config.Auth.OAuth2.Token(ctx)
	if err != nil {
		return nil, tokenError(err, config)
	}
	t.token, t.issued = token, append(t.issued, token.AccessToken)
	return token, nil
}

// forget drops the token that a refused request carried, and reports whether a
// new one is worth trying.
func (t *tokenCache) forget(authorization string) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.token != nil && bearer(t.token) == authorization {
		t.token = nil
	}
	return len(t.issued) > 0
}

// secrets returns every token that was issued, so that errors can hide expired ones too.
func (t *tokenCache) secrets() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.issued
}

// tokenError words a failure to get a token, and marks it permanent if the
// server refused for good.
func tokenError(err error, config Config) error {
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		return fmt.Errorf("getting an OAuth2 token: %w", withoutURL(err))
	}
	name := config.nameOfSetting
	err = fmt.Errorf("getting an OAuth2 token: %s (%s); check the provider's %s, %s, %s and %s",
		refusal.Response.Status, explanation(parseBody(refusal.Body), &config.Conventions), name("client_id"), name("client_secret"), name("token_url"), name("scopes"))
	if isThrottled(refusal.Response) || isTransient(refusal.Response.StatusCode) {
		return err
	}
	return permanentError{err}
}
