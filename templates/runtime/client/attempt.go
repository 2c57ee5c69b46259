package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/providergen/providergen/templates/runtime/api"
)

const (
	// maxResponseBytes caps a response, after decompression.
	maxResponseBytes = 64 << 20
	// createGrace is how long an interrupted create still waits for its reply.
	createGrace = 30 * time.Second
)

// memoryBody is a response body that has been read to its end. The check for a retry looks at data, and leaves Reader unread.
type memoryBody struct {
	io.Reader
	data []byte
}

func (*memoryBody) Close() error { return nil }

// attempt sends one request, within the rate limit and the timeout. A redirect is another attempt.
// Credentials are added here, to a copy, so that nothing above this function ever holds them.
func (x *exchange) attempt(request *http.Request) (*http.Response, error) {
	c := x.client
	if err := c.limiter.Wait(request.Context()); err != nil {
		return nil, permanentError{fmt.Errorf("waiting for %s to allow it: %w", c.config.nameOfSetting("requests_per_second"), err)}
	}
	ctx, cancel := x.attemptContext(request.Context())
	defer cancel()
	outgoing, transport := request.Clone(x.traceConnection(ctx)), c.config.Transport
	if !c.isAPIHost(request.URL) {
		transport = c.config.OtherHostTransport
		c.stripCredentials(outgoing, x.call)
	} else if err := c.addCredentials(ctx, outgoing, x.call); err != nil {
		return nil, err
	}
	if err := checkHeader(outgoing.Header); err != nil {
		return nil, permanentError{err}
	}
	x.connected.Store(true) // a transport that reports nothing may have sent it
	started := time.Now()
	reply, err := roundTrip(transport, outgoing, x.call.responseLimit())
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("no reply within the %s of %s", c.config.nameOfSetting("request_timeout"), c.config.Timeout)
	}
	x.log(request, reply, err, time.Since(started))
	if err != nil {
		return nil, err
	}
	if !isThrottled(reply) {
		c.unthrottledAttempts.Add(1) // This shows the calls that are throttled that their queue moves.
	}
	// After a 401, the retry must know which token to drop. The reply gets the request that has no credentials.
	x.authorization, reply.Request = outgoing.Header.Get("Authorization"), request
	return reply, nil
}

// attemptContext bounds one attempt. A create that has been sent outlives an
// interrupt for a while, since only its reply says which object to keep in state.
func (x *exchange) attemptContext(parent context.Context) (context.Context, context.CancelFunc) {
	if x.call.Kind != "create" {
		return context.WithTimeout(parent, x.client.config.Timeout)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(parent), x.client.config.Timeout)
	stop := context.AfterFunc(parent, func() {
		if errors.Is(parent.Err(), context.Canceled) && x.connected.Load() {
			time.AfterFunc(createGrace, cancel)
		} else {
			cancel()
		}
	})
	return ctx, func() { stop(); cancel() }
}

var headerName = regexp.MustCompile("^[-\\w!#$%&'*+.^`|~]+$")

// checkHeader refuses a header that net/http would refuse. The error from net/http looks
// like a lost reply, after which the call would count as one that may have worked.
func checkHeader(header http.Header) error {
	isControl := func(r rune) bool { return r != '\t' && unicode.IsControl(r) }
	for name, values := range header {
		if !headerName.MatchString(name) {
			return fmt.Errorf("%q is not a valid name for a header", name)
		}
		if strings.ContainsFunc(strings.Join(values, ""), isControl) {
			return fmt.Errorf("the header %s cannot hold a line break or other control character", name)
		}
	}
	return nil
}

// responseLimit returns the most bytes that a reply may have. A file that is downloaded may have more than JSON.
func (call Call) responseLimit() int {
	if call.Op.Download != "" {
		return api.MaxFileBytes
	}
	return maxResponseBytes
}

// roundTrip reads the whole reply, so that one cut short counts as a failed attempt.
func roundTrip(transport http.RoundTripper, request *http.Request, limit int) (*http.Response, error) {
	reply, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func(body io.Closer) { _ = body.Close() }(reply.Body)
	data, err := io.ReadAll(io.LimitReader(reply.Body, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, permanentError{fmt.Errorf("the response is larger than the limit of %d MiB", limit>>20)}
	}
	reply.Body = &memoryBody{Reader: bytes.NewReader(data), data: data}
	return reply, nil
}

// log records an attempt without its query, headers or bodies: any may hold a secret.
func (x *exchange) log(request *http.Request, reply *http.Response, err error, took time.Duration) {
	call := x.call
	call.Files = nil // none of these fields can hold one, and searching a large file takes time
	fields := map[string]any{
		"kind":        x.call.Kind,
		"request":     x.client.scrub(call, describeRequest(request)),
		"duration_ms": took.Milliseconds(),
	}
	if err != nil {
		fields["error"] = x.client.scrub(call, withoutURL(err).Error())
	} else {
		fields["status"] = reply.StatusCode
		fields["request_id"] = x.client.scrub(call, api.FirstHeader(reply.Header, x.client.config.Conventions.RequestIDHeaders))
	}
	tflog.Debug(request.Context(), "HTTP request", fields)
}

// describeRequest names a request for a message or a log, without its query, which may hold a secret.
func describeRequest(request *http.Request) string {
	return request.Method + " " + request.URL.EscapedPath()
}
