package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"sync"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

// Auth holds the credentials that users have set.
type Auth struct {
	Header  http.Header
	Query   url.Values
	Cookies []*http.Cookie
	OAuth2  *clientcredentials.Config
	// Hint tells users which settings to check after a 401.
	Hint string
}

// addCredentials adds all that goes only to the endpoint's host. A header that
// the request already has stays.
func (c *Client) addCredentials(ctx context.Context, request *http.Request) error {
	auth := c.config.Auth
	if auth.OAuth2 != nil {
		token, err := c.tokens.get(ctx, auth.OAuth2, c.config.Home)
		if err != nil {
			return err
		}
		request.Header.Set("Authorization", bearer(token))
	}
	for _, header := range []http.Header{auth.Header, c.config.Header, {"Accept": {jsonMedia + ", */*;q=0.5"}}} {
		for name, values := range header {
			if request.Header[name] == nil {
				request.Header[name] = values
			}
		}
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host) // net/http ignores the header
	for _, cookie := range auth.Cookies {
		request.AddCookie(cookie)
	}
	if len(auth.Query) > 0 {
		query := request.URL.Query()
		maps.Copy(query, auth.Query)
		request.URL.RawQuery = query.Encode()
	}
	return nil
}

// tokenCache holds the OAuth2 access token. Unlike oauth2.ReuseTokenSource, it
// fetches under each call's own context, and can drop a token that was revoked.
type tokenCache struct {
	mutex  sync.Mutex
	token  *oauth2.Token
	issued []string
}

func bearer(token *oauth2.Token) string { return token.Type() + " " + token.AccessToken }

func (t *tokenCache) get(ctx context.Context, config *clientcredentials.Config, transport http.RoundTripper) (*oauth2.Token, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.token.Valid() {
		return t.token, nil
	}
	ctx = context.WithValue(ctx, oauth2.HTTPClient, &http.Client{Transport: transport, CheckRedirect: keepRedirect})
	token, err := config.Token(ctx)
	if err != nil {
		return nil, tokenError(err)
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

func (t *tokenCache) secrets() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.issued
}

func tokenError(err error) error {
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		return fmt.Errorf("getting an OAuth2 token: %w", withoutURL(err))
	}
	err = fmt.Errorf("getting an OAuth2 token: %s (%s); check the provider's client_id, client_secret, token_url and scopes",
		refusal.Response.Status, explanation(parseBody(refusal.Body)))
	if isThrottled(refusal.Response) || isTransient(refusal.Response.StatusCode) {
		return err
	}
	return permanent{err}
}
