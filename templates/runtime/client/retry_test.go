package client

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/shape"
)

func TestRetries(t *testing.T) {
	create, read := Call{Kind: "create", Op: api.Operation{Call: "POST /a"}}, Call{Op: api.Operation{Call: "GET /a"}}
	throttle := reply(429, "", "Retry-After", "0.01")
	for name, test := range map[string]struct {
		call          Call
		first         http.HandlerFunc
		err           string
		mayHaveWorked bool
	}{
		"throttled create":          {call: create, first: throttle},
		"403 that throttles":        {call: create, first: reply(403, "", "Retry-After", "0.01")},
		"unavailable read":          {call: read, first: reply(503, "")},
		"dropped read":              {call: read, first: drop},
		"QUERY":                     {call: Call{Op: api.Operation{Call: "QUERY /a"}}, first: reply(503, "")},
		"read cut short":            {call: read, first: ok("{", "Content-Length", "9")},
		"repeatable POST":           {call: Call{Op: create.Op, Repeatable: true}, first: reply(504, "")},
		"busy":                      {call: Call{Op: api.Operation{Call: "POST /a", Retry: map[string][]string{"errors.*.code": {"7"}}}}, first: reply(409, `{"errors": [{"code": 7}]}`)},
		"failed read":               {read, reply(500, ""), "500", true},
		"refused create":            {create, reply(422, ""), "422", false},
		"create behind a gateway":   {create, reply(502, ""), "502", true},
		"dropped create":            {create, drop, "EOF", true},
		"create by PUT":             {Call{Kind: "create", Op: api.Operation{Call: "PUT /a"}}, drop, "EOF", true},
		"PATCH":                     {Call{Op: api.Operation{Call: "PATCH /a"}}, reply(503, ""), "503", true},
		"a method that an API adds": {Call{Op: api.Operation{Call: "COPY /a"}}, reply(503, ""), "503", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The first call leaves a connection to reuse, on which net/http has replays of its own.
			s := serve(t, ok(""), test.first, ok(""))
			c := s.client()
			_, err := c.Do(t.Context(), read)
			outcome(t, err, "")
			_, err = c.Do(t.Context(), test.call)
			outcome(t, err, test.err)
			same(t, "repeated", len(s.requests()) == 3, test.err == "")
			same(t, "may have worked", MayHaveWorked(err), test.mayHaveWorked)
		})
	}
}

func TestRetriesRunOut(t *testing.T) {
	s := serve(t, reply(429, "", "Retry-After", "0.01"))
	_, err := s.client().Do(t.Context(), Call{Op: api.Operation{Call: "GET /a"}})
	outcome(t, err, "429")
	same(t, "requests", s.uris(), "/a /a /a")
}

func TestRetryAfterBeyondTheDeadlineFailsAtOnce(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	s := serve(t, reply(429, "", "Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)))
	_, err := s.client().Do(ctx, Call{Op: api.Operation{Call: "GET /a"}})
	outcome(t, err, "429")
	same(t, "requests", s.uris(), "/a")
}

func TestIdempotencyKeyLastsForOneCall(t *testing.T) {
	s := serve(t, reply(502, ""), reply(409, ""), ok(""))
	for range 2 {
		_, err := s.client().Do(t.Context(), Call{Kind: "create", Op: api.Operation{Call: "POST /a", IdempotencyKey: "X-Key"}})
		outcome(t, err, "")
	}
	key := func(i int) string { return s.requests()[i].Header.Get("X-Key") }
	same(t, "the retry's key", key(2), key(0))
	same(t, "the next call has a new key", key(3) != key(0) && len(key(3)) == 36, true)
}

func TestRefusedConnectionCannotHaveWorked(t *testing.T) {
	s := serve(t, ok(""))
	s.Close()
	_, err := s.client(func(c *Config) { c.MaxRetries = 0 }).Do(t.Context(), Call{Kind: "create", Op: api.Operation{Call: "POST /a"}})
	outcome(t, err, "refused")
	same(t, "may have worked", MayHaveWorked(err), false)
}

func TestSlowReply(t *testing.T) {
	s := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	c := s.client(func(c *Config) { c.Timeout = 300 * time.Millisecond })
	_, err := c.Do(t.Context(), Call{Kind: "create", Op: api.Operation{Call: "POST /a"}})
	outcome(t, err, "no reply within the request_timeout of 300ms")
	same(t, "may have worked", MayHaveWorked(err), true)
}

func TestRateLimit(t *testing.T) {
	c := serve(t, ok("")).client(func(c *Config) { c.RequestsPerSecond = 50 })
	started := time.Now()
	var group sync.WaitGroup
	for range 11 {
		group.Go(func() {
			_, err := c.Do(t.Context(), Call{Op: api.Operation{Call: "GET /a"}})
			same(t, "error", err, nil)
		})
	}
	group.Wait()
	same(t, "11 calls span 10 intervals", time.Since(started) >= 195*time.Millisecond, true)
}

func TestLock(t *testing.T) {
	c := New(Config{})
	unlock, err := c.Lock(t.Context(), "a")
	outcome(t, err, "")
	_, err = c.Lock(t.Context(), "b")
	outcome(t, err, "")
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	_, err = c.WithHooks(Hooks{}).Lock(ctx, "a")
	outcome(t, err, "timed out while waiting for another write")
	unlock()
	_, err = c.Lock(t.Context(), "a")
	outcome(t, err, "")
}

func TestRetryGoesByExactValues(t *testing.T) {
	object := evidence.Object{Shape: shape.Build(&shape.Node{Kind: shape.Object}, nil, api.Conventions{Failed: api.Condition{"ok": {"false"}}})}
	s := serve(t, ok(`{"ok": false, "code": "busy"}`), reply(409, `{"code": "BUSY"}`), ok("{}"))
	_, err := s.client().Do(t.Context(), Call{Op: api.Operation{Call: "POST /a", Retry: api.Condition{"code": {"busy"}}}, Object: object})
	outcome(t, err, "409")
}
