package fake

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Request is an HTTP request whose body has been read.
type Request struct {
	*http.Request
	Raw  []byte
	JSON value.Value // null unless Raw is JSON
}

// Reply is a handler's answer. The zero Status is 200, and a null JSON sends no body.
type Reply struct {
	Status int
	Header http.Header
	JSON   value.Value
}

// Handler answers a request.
type Handler func(*Request) Reply

// Interceptor stands in front of the handlers. It may answer, wait, call next,
// or drop the connection with panic(http.ErrAbortHandler).
type Interceptor func(r *Request, next Handler) Reply

// Server is an API on loopback. Its handlers run one at a time, and it writes
// the keys of JSON objects in a new order each time.
type Server struct {
	*httptest.Server

	mux     http.ServeMux
	serving sync.Mutex

	mu           sync.Mutex
	interceptors []Interceptor
	requests     []*Request
}

// NewServer starts a server with no handlers. Close stops it.
func NewServer() *Server {
	s := &Server{}
	s.Server = httptest.NewServer(&s.mux)
	s.Handle("/", func(r *Request) Reply { return Error(http.StatusNotImplemented, "no such operation: "+r.URL.Path) })
	return s
}

// Handle answers the requests that match an http.ServeMux pattern.
func (s *Server) Handle(pattern string, handle Handler) {
	alone := func(r *Request) Reply {
		s.serving.Lock()
		defer s.serving.Unlock()
		return handle(r)
	}
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, raw *http.Request) {
		body, err := io.ReadAll(raw.Body)
		if err != nil {
			return
		}
		r := &Request{Request: raw, Raw: body}
		r.JSON, _ = value.Parse(body)
		s.receive(r, alone)(r).write(w)
	})
}

// Intercept adds an interceptor, in front of the earlier ones.
func (s *Server) Intercept(i Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interceptors = append(s.interceptors, i)
}

// receive records a request and returns the chain that answers it.
func (s *Server) receive(r *Request, handle Handler) Handler {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, r)
	for _, intercept := range s.interceptors {
		next := handle
		handle = func(r *Request) Reply { return intercept(r, next) }
	}
	return handle
}

// Requests returns the requests so far that used one of the methods, or all of them.
func (s *Server) Requests(methods ...string) []*Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r *Request) bool {
		return len(methods) > 0 && !slices.Contains(methods, r.Method)
	})
}

// Last returns the latest request that used the method. There must be one.
func (s *Server) Last(method string) *Request {
	requests := s.Requests(method)
	return requests[len(requests)-1]
}
