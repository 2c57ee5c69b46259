package client

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"

	"golang.org/x/time/rate"
)

// Config says how to reach an API.
type Config struct {
	Endpoint *url.URL
	// Servers holds the other base URLs by their settings. Their hosts count as the endpoint's.
	Servers map[string]*url.URL
	// Header goes with every request to the endpoint's host.
	Header http.Header
	Auth   Auth
	// Transport carries requests to the API's hosts, and OtherHostTransport those
	// to any other, which must not be shown the client certificate.
	Transport, OtherHostTransport http.RoundTripper
	// Timeout bounds one attempt, reading the response included.
	Timeout    time.Duration
	MaxRetries int
	// RequestsPerSecond limits the rate of attempts; 0 is no limit.
	RequestsPerSecond int
	// Secrets are kept out of errors and logs, as Auth's own are.
	Secrets []string
	// Conventions say how to read the API's replies.
	Conventions api.Conventions
	// SettingName returns the name that users write for a built-in setting, for errors. Nil means that none is renamed.
	SettingName func(key string) string
}

// nameOfSetting returns the name that users write for a built-in setting, for an error.
func (c Config) nameOfSetting(key string) string {
	if c.SettingName == nil {
		return key
	}
	return c.SettingName(key)
}

// Hooks see each call once, however many attempts it takes. Either may be nil.
type Hooks struct {
	Request  func(kind string, request *http.Request) error
	Response func(kind string, response *http.Response) error
}

// Client is safe for concurrent use.
type Client struct {
	*shared
	hooks Hooks
}

// shared is what all of a provider's resources have in common.
type shared struct {
	config   Config
	unusable error
	limiter  *rate.Limiter
	tokens   tokenCache
	locks    sync.Map // of chan struct{}, by key
	// unthrottledAttempts counts the attempts that the API did not throttle.
	unthrottledAttempts atomic.Int64
}

// New returns a client of one API.
func New(config Config) *Client {
	limit := rate.Inf
	if config.RequestsPerSecond > 0 {
		limit = rate.Limit(config.RequestsPerSecond)
	}
	return &Client{shared: &shared{config: config, limiter: rate.NewLimiter(limit, 1)}}
}

// Unusable returns a client whose every call fails for this reason.
func Unusable(reason error) *Client { return &Client{shared: &shared{unusable: reason}} }

// WithHooks returns a client that runs hooks, and shares all else with c.
func (c *Client) WithHooks(hooks Hooks) *Client {
	if c == nil {
		return nil
	}
	return &Client{shared: c.shared, hooks: hooks}
}

// CheckUsable returns the reason why no call can be made, if there is one.
func (c *Client) CheckUsable() error {
	if c == nil {
		return errors.New("the provider is not configured yet")
	}
	return c.unusable
}

// Lock waits until no one else holds key, and then holds it until
// unlock is called. Writes that must not overlap use it.
func (c *Client) Lock(ctx context.Context, key string) (unlock func(), err error) {
	if err := c.CheckUsable(); err != nil {
		return nil, err
	}
	entry, _ := c.locks.LoadOrStore(key, make(chan struct{}, 1))
	held := entry.(chan struct{})
	select {
	case held <- struct{}{}:
		return func() { <-held }, nil
	case <-ctx.Done():
		return nil, contextEndedError(ctx, "waiting for another write to finish")
	}
}

// HTTP returns c as a plain HTTP client, with its credentials, retries and
// limits. A URL without a host is a path below the endpoint.
func (c *Client) HTTP() *http.Client { return c.HTTPVia(api.Route{}) }

// HTTPVia is HTTP for the server and the credentials of a route.
func (c *Client) HTTPVia(route api.Route) *http.Client {
	send := func(request *http.Request) (*http.Response, error) { return c.sendPlain(request, route) }
	return &http.Client{Transport: RoundTripFunc(send), CheckRedirect: doNotFollowRedirect}
}

// sendPlain sends a request that hand-written code has built. It is repeated
// only if its method or an Idempotency-Key header makes that safe.
func (c *Client) sendPlain(request *http.Request, route api.Route) (*http.Response, error) {
	if err := c.CheckUsable(); err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	if request.URL.Host == "" {
		target, err := urlBelow(cmp.Or(c.config.Servers[route.Server], c.config.Endpoint), request.URL.EscapedPath(), parseQuery(request.URL.Query().Encode()))
		if err != nil {
			return nil, err
		}
		request.URL = target
	}
	return c.newExchange(request.Method, Call{Op: api.Operation{Route: route}, Repeatable: request.Header.Get("Idempotency-Key") != ""}).send(request)
}

// RoundTripFunc makes a function an http.RoundTripper.
type RoundTripFunc func(*http.Request) (*http.Response, error)

// RoundTrip calls f.
func (f RoundTripFunc) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }
