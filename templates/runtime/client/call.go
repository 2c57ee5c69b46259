package client

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Call is an operation with all that it needs to be sent.
type Call struct {
	// Kind names the call for hooks and logs: create, read, update, delete, list
	// and so on. A create is never taken to be safe to repeat, whatever its method.
	Kind string
	Op   api.Operation
	// Values fills the operation's templates. It may be nil if there are none.
	Values func(path string) value.Value
	// Body holds the attributes, not yet wrapped. Null means none.
	Body   value.Value
	Query  url.Values
	Header http.Header
	// Secrets are kept out of errors and logs.
	Secrets []string
	// Repeatable marks a POST, PATCH or create that is safe to send twice.
	Repeatable bool
}

// Response is a successful reply.
type Response struct {
	Status int
	Header http.Header
	// Body is null when it is empty, and a string when it is not JSON.
	Body value.Value
	// Outcome is set by Wait: the last reply that it polled, even if it failed.
	// If that came by a redirect, its Location header says from where.
	Outcome *Response

	// url is where the reply came from, which relative links start at.
	url        *url.URL
	redirected bool
}

// Do sends a call. A reply that is no success is an *Error.
func (c *Client) Do(ctx context.Context, call Call) (*Response, error) {
	if err := c.Ready(); err != nil {
		return nil, err
	}
	target, err := c.target(call)
	if err != nil {
		return nil, err
	}
	return c.doAt(ctx, call, target)
}

// doAt sends a call to a URL that takes the place of its path and query.
func (c *Client) doAt(ctx context.Context, call Call, target *url.URL) (*Response, error) {
	request, err := newRequest(ctx, call, target)
	if err != nil {
		return nil, err
	}
	if c.hooks.Request != nil {
		if err := c.hooks.Request(call.Kind, request); err != nil {
			return nil, fmt.Errorf("request hook: %w", err)
		}
	}
	x := c.newExchange(request.Method, call)
	reply, err := x.send(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	body, err := c.receive(call, reply)
	if err != nil {
		return nil, &sendError{message: err.Error(), cause: err, mayHaveWorked: true}
	}
	if !succeeded(reply) {
		refusal := c.newError(call, reply, body)
		refusal.inDoubt = x.inDoubt
		return nil, refusal
	}
	if call.Op.JSONAPI {
		body = fromResourceObjects(body, value.SplitPath(call.Op.Unwrap))
	}
	return &Response{
		Status: reply.StatusCode, Header: reply.Header, Body: body,
		url: reply.Request.URL, redirected: reply.Request.Response != nil,
	}, nil
}

func (c *Client) receive(call Call, reply *http.Response) (value.Value, error) {
	if c.hooks.Response != nil {
		if err := c.hooks.Response(call.Kind, reply); err != nil {
			return value.Null, fmt.Errorf("response hook: %w", err)
		}
	}
	data, err := io.ReadAll(reply.Body)
	return parseBody(data), err
}

// succeeded counts 303 too: it says that a write is done, and where its result is.
func succeeded(reply *http.Response) bool {
	return reply.StatusCode/100 == 2 || reply.StatusCode == http.StatusSeeOther
}

func parseBody(data []byte) value.Value {
	data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF")))
	if len(data) == 0 {
		return value.Null
	}
	if parsed, err := value.Parse(data); err == nil {
		return parsed
	}
	return value.String(string(data))
}

func (call Call) methodAndPath() (method, path string) {
	method, path, _ = strings.Cut(call.Op.Call, " ")
	return method, path
}

func (call Call) value(path string) value.Value {
	if call.Values == nil {
		return value.Null
	}
	return call.Values(path)
}
