package client

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptrace"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"github.com/hashicorp/terraform-plugin-log/tflog"
)

const (
	firstBackoff          = 200 * time.Millisecond
	firstThrottledBackoff = time.Second
	firstBusyBackoff      = 500 * time.Millisecond
	maxBackoff            = 30 * time.Second
	// maxAttempts ends the retries that MaxRetries does not count.
	maxAttempts = 100
)

// exchange is one call's attempts, and what is known of their effect.
type exchange struct {
	client     *Client
	call       Call
	repeatable bool

	// connected says whether the current attempt got as far as a connection.
	connected atomic.Bool
	// inDoubt says whether any attempt so far may have taken effect.
	inDoubt bool
	// attempts counts all attempts, and retries those that count against MaxRetries.
	attempts int
	retries  int
	// lastServed is the client's count of attempts that were not throttled, when this call began or was last throttled.
	lastServed int64
	// authorization is the header that the last attempt carried.
	authorization string
	// renewed means that a new OAuth2 token has been tried. delay is the pause before the next attempt.
	renewed bool
	delay   time.Duration
}

func (c *Client) newExchange(method string, call Call) *exchange {
	return &exchange{client: c, call: call, repeatable: isRepeatable(method, call), lastServed: c.unthrottledAttempts.Load()}
}

// send makes attempts until one succeeds or is not worth repeating. The reply's body is in memory.
func (x *exchange) send(request *http.Request) (*http.Response, error) {
	c := x.client
	retrying := &retryablehttp.Client{
		HTTPClient:   &http.Client{Transport: RoundTripFunc(x.attempt), CheckRedirect: x.checkRedirect},
		RetryMax:     maxAttempts + c.config.MaxRetries,
		CheckRetry:   x.shouldRetry,
		Backoff:      func(_, _ time.Duration, _ int, _ *http.Response) time.Duration { return x.delay },
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
	}
	replayable, err := bufferRequest(request)
	if err != nil {
		return nil, err
	}
	reply, err := retrying.Do(replayable)
	if err == nil {
		return reply, nil
	}
	if ctx := request.Context(); ctx.Err() != nil {
		err = contextEndedError(ctx, "waiting for the API")
	}
	return nil, &sendError{
		message:       c.scrub(x.call, describeRequest(request)+": "+withoutURL(err).Error()),
		cause:         withoutURL(err),
		mayHaveWorked: x.inDoubt,
	}
}

// bufferRequest reads a request's body into memory, so that each attempt can
// send it. It measures the body afresh, since a hook may have replaced it.
func bufferRequest(request *http.Request) (*retryablehttp.Request, error) {
	replayable := &retryablehttp.Request{Request: request}
	if request.Body == nil || request.Body == http.NoBody {
		return replayable, nil
	}
	defer request.Body.Close()
	data, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	return replayable, replayable.SetBody(data)
}

// isRepeatable reports whether a call that may have worked can be sent again. A second create
// could make a second object, and a second invoke run an action twice, whatever the method.
func isRepeatable(method string, call Call) bool {
	if call.Op.IdempotencyKey != "" {
		return true
	}
	isIdempotent := call.Kind != "create" && call.Kind != "invoke" && slices.Contains(idempotentMethods, method)
	return !call.Renames && (call.Repeatable || isIdempotent)
}

// idempotentMethods have the same effect however often they are sent. Of a method
// such as COPY, which an API may add, that is not known.
var idempotentMethods = []string{http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodPut, http.MethodDelete, "QUERY"}

// traceConnection notes when a request gets a connection: until then nothing has been sent.
func (x *exchange) traceConnection(ctx context.Context) context.Context {
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GetConn: func(string) { x.connected.Store(false) },
		GotConn: func(httptrace.GotConnInfo) { x.connected.Store(true) },
	})
}

// shouldRetry decides after each attempt whether to make another. It gives up if the
// pause would outlast ctx, so that the user sees the API's error and not a timeout.
func (x *exchange) shouldRetry(ctx context.Context, reply *http.Response, err error) (bool, error) {
	x.attempts++
	var retry bool
	if err != nil {
		retry = x.afterFailure(err)
	} else {
		retry = x.afterReply(reply)
	}
	deadline, limited := ctx.Deadline()
	if !retry || ctx.Err() != nil || limited && time.Until(deadline) < x.delay {
		return false, nil
	}
	tflog.Debug(ctx, "Retrying", map[string]any{"operation": x.call.Op.Call, "after": x.delay.String()})
	return true, nil
}

// afterFailure reports whether to retry an attempt that got no reply, and
// sets the pause. A request that was never sent is always safe to repeat.
func (x *exchange) afterFailure(err error) bool {
	sent := x.connected.Swap(false)
	x.inDoubt = x.inDoubt || sent
	x.delay = backoff(firstBackoff, x.retries)
	return (x.repeatable || !sent) && !isPermanent(err) && x.spendRetry()
}

// afterReply reports whether to retry an attempt that got a reply, and sets the
// pause. An expired token, throttling and a busy object all mean that nothing was
// done, so any call is retried. After a 502, 503 or 504, only a repeatable one is.
func (x *exchange) afterReply(reply *http.Response) bool {
	x.connected.Store(false)
	switch status := reply.StatusCode; {
	case status < http.StatusBadRequest && !x.reportsFailure(reply):
		return false
	case status == http.StatusUnauthorized && !x.renewed && x.client.tokens.forget(x.authorization):
		x.renewed, x.delay = true, 0
		return true
	case isThrottled(reply):
		x.delay = retryAfter(reply.Header, backoff(firstThrottledBackoff, x.retries))
		return x.othersWereServed() || x.spendRetry()
	case x.isBusy(reply):
		x.delay = retryAfter(reply.Header, backoff(firstBusyBackoff, x.attempts-1))
		return true
	default:
		// A keyed call conflicts with its own earlier attempt until that has finished.
		overlaps := status == http.StatusConflict && x.inDoubt && x.call.Op.IdempotencyKey != ""
		x.inDoubt = x.inDoubt || status >= http.StatusInternalServerError
		x.delay = retryAfter(reply.Header, backoff(firstBackoff, x.retries))
		return x.repeatable && (isTransient(status) || overlaps) && x.spendRetry()
	}
}

// spendRetry counts a retry, and reports whether MaxRetries allows it.
func (x *exchange) spendRetry() bool {
	x.retries++
	return x.retries <= x.client.config.MaxRetries
}

// othersWereServed reports whether the API has served other calls since this one
// was last throttled. It is then only queueing, which costs no retry.
func (x *exchange) othersWereServed() bool {
	before := x.lastServed
	x.lastServed = x.client.unthrottledAttempts.Load()
	return x.lastServed > before && x.client.config.MaxRetries > 0
}

// isBusy reports whether the reply is an error that the operation's
// Retry condition says to wait out, such as "locked".
func (x *exchange) isBusy(reply *http.Response) bool {
	return len(x.call.Op.Retry) > 0 && x.call.Op.Retry.HoldsExactly(parseBody(reply.Body.(*memoryBody).data))
}

// reportsFailure reports whether a reply with a success status holds a
// failure, which the operation's Retry condition may say to wait out.
func (x *exchange) reportsFailure(reply *http.Response) bool {
	return len(x.call.Op.Retry) > 0 && x.call.Object.IsFailure(x.call.Op, parseBody(reply.Body.(*memoryBody).data))
}

// isThrottled reports whether the API asks for fewer requests. That is
// a 429, or a 403 with Retry-After, which some APIs send in its place.
func isThrottled(reply *http.Response) bool {
	return reply.StatusCode == http.StatusTooManyRequests ||
		reply.StatusCode == http.StatusForbidden && reply.Header.Get("Retry-After") != ""
}

func isTransient(status int) bool {
	return status == http.StatusBadGateway || status == http.StatusServiceUnavailable || status == http.StatusGatewayTimeout
}

// permanentError marks a failure that another attempt cannot cure.
type permanentError struct{ error }

func (p permanentError) Unwrap() error { return p.error }

// isPermanent reports whether another attempt would fail in the same
// way, as with an unknown host or a bad certificate.
func isPermanent(err error) bool {
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return dns.IsNotFound
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "remote error" {
		return true // a TLS alert, such as a refused client certificate
	}
	return errors.As(err, new(permanentError)) || errors.Is(err, http.ErrSchemeMismatch) ||
		errors.As(err, new(*tls.CertificateVerificationError))
}

// backoff doubles with each retry. Its jitter keeps parallel calls from returning together.
func backoff(first time.Duration, retries int) time.Duration {
	delay := min(first<<min(retries, 16), maxBackoff)
	return delay + rand.N(delay/4)
}

// retryAfter returns the wait that the server asks for, in seconds or as a date.
func retryAfter(header http.Header, fallback time.Duration) time.Duration {
	text := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(text, 32); err == nil && seconds > 0 {
		return time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	if date, err := http.ParseTime(text); err == nil && time.Until(date) > 0 {
		return time.Until(date)
	}
	return fallback
}
