//go:build stress

package stress

import (
	"net/http"
	"sync"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
)

type mishap int

const (
	none mishap = iota
	rateLimited
	requestLost
	replyLost
)

// server is unreliable, but never twice in a row for one request, so a client
// that retries whatever is safe to retry always gets through.
type server struct {
	*fake.Server
	things *fake.Collection

	mu       sync.Mutex
	requests int
	failed   map[string]bool
	mishaps  map[mishap]int
}

func startServer(t *testing.T) *server {
	s := &server{Server: fake.NewServer(), things: &fake.Collection{}, failed: map[string]bool{}, mishaps: map[mishap]int{}}
	t.Cleanup(s.Close)
	s.Handle("POST /things", idempotent(s.things.Create))
	s.Handle("GET /things/{id}", s.things.Read)
	s.Handle("PUT /things/{id}", s.things.Replace)
	s.Handle("DELETE /things/{id}", s.things.Delete)
	s.Intercept(s.misbehave)
	return s
}

func idempotent(create fake.Handler) fake.Handler {
	replies := map[string]fake.Reply{}
	return func(r *fake.Request) fake.Reply {
		key := r.Header.Get("Idempotency-Key")
		if _, seen := replies[key]; !seen || key == "" {
			replies[key] = create(r)
		}
		return replies[key]
	}
}

func (s *server) misbehave(r *fake.Request, next fake.Handler) fake.Reply {
	switch s.draw(r.Method + r.URL.Path + string(r.Raw)) {
	case rateLimited:
		return fake.Reply{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"1"}}}
	case requestLost:
		panic(http.ErrAbortHandler)
	case replyLost:
		next(r)
		panic(http.ErrAbortHandler)
	}
	return next(r)
}

// draw picks each mishap for one request in ten.
func (s *server) draw(request string) mishap {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests++
	m := mishap(s.requests % 10)
	if m > replyLost || s.failed[request] {
		m = none
	}
	s.failed[request] = m != none
	s.mishaps[m]++
	return m
}

func (s *server) count(m mishap) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.mishaps[m]
}
