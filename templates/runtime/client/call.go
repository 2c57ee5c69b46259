package client

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/evidence"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Call is an operation with all that it needs to be sent.
type Call struct {
	// Kind names the call for hooks and logs: create, read, update, delete, list
	// and so on. A create or an invoke is never taken to be safe to repeat, whatever its method.
	Kind string
	Op   api.Operation
	// Values fills the operation's templates. It may be nil if there are none.
	Values func(path string) value.Value
	// Locator, if it is not nil, comes before Values in the path of the operation and of its steps, unless it gives null.
	// So an action that renames an object can have the old name in its path, and the new one in its body.
	Locator func(op api.Operation, path string) value.Value
	// Body holds the attributes, not yet wrapped. Null means none.
	Body value.Value
	// Files holds the files whose hashes Body may hold. They are kept out of errors.
	Files Files
	// Changed holds the fields that the operation's Mask lists.
	Changed []string
	// Cleared lists the attributes whose null is sent where the body names them. Any other null is left out.
	Cleared []string
	// IfMatch is the If-Match header, unless the operation has its own.
	IfMatch string
	// Object describes what the call is about, so that a reply can be told from an error's body.
	Object evidence.Object
	// Secrets are kept out of errors and logs.
	Secrets []string
	// Progress, if it is not nil, is told each new status of the work that Wait polls.
	Progress func(status string)
	// Repeatable marks a POST, PATCH or create that is safe to send twice.
	Repeatable bool
	// Renames marks a write that changes its own URL. Sent twice, it could make or change another object there.
	Renames bool
}

// Response is a successful reply.
type Response struct {
	Status int
	Header http.Header
	// Body is null when it is empty, and a string when it is not JSON.
	Body value.Value
	// LastPoll is set by Wait: the last reply that it polled, even if it failed.
	// If that came by a redirect, its Location header says from where.
	LastPoll *Response
	// FromOtherPath means that a redirect led to another path than the one that was asked, which may be a login's.
	FromOtherPath bool

	// url is where the reply came from, which relative links start at.
	url        *url.URL
	redirected bool
	// hasNoBody means that there was no body at all, not even the JSON null.
	hasNoBody bool
}

// Do sends a call. A reply that is no success is an *Error, whatever its status says.
func (c *Client) Do(ctx context.Context, call Call) (*Response, error) {
	if err := c.CheckUsable(); err != nil {
		return nil, err
	}
	target, err := c.urlOf(call)
	if err != nil {
		return nil, err
	}
	return c.doAtURL(ctx, call, target)
}

// doAtURL sends a call to a URL that takes the place of its path and query, such as a next
// page's. It runs the hooks, and turns any reply that is no success into an *Error.
func (c *Client) doAtURL(ctx context.Context, call Call, target *url.URL) (*Response, error) {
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
	data, err := c.receive(call, reply)
	if err != nil {
		return nil, &sendError{message: err.Error(), cause: err, mayHaveWorked: true}
	}
	fromOtherPath := !isSamePath(request.URL, reply.Request.URL)
	// A download may be a web page itself. After a redirect, though, that is a login's and not the file.
	isFile := call.Op.Download != "" && reply.StatusCode == http.StatusOK && (!fromOtherPath || !c.isWebPage(string(data)))
	if isFile {
		return &Response{Status: reply.StatusCode, Header: reply.Header, Body: call.objectForDownload(data), url: reply.Request.URL}, nil
	}
	// A JSON Patch is a list of operations, and so cannot be sent again as a merge patch.
	if call.Op.Media == "" && call.Op.Style != api.JSONPatch && asksForMergePatch(reply, data) {
		call.Op.Media = mergePatchMedia
		return c.doAtURL(ctx, call, target)
	}
	body := parseBody(data)
	if advice, mayHaveWorked := c.whyNoSuccess(call, reply, body); advice != "" || !hasSuccessStatus(reply) {
		refusal := c.newError(call, reply, body)
		refusal.advice = cmp.Or(refusal.advice, advice)
		refusal.inDoubt, refusal.fromOtherPath = x.inDoubt || mayHaveWorked, fromOtherPath
		if fromOtherPath {
			refusal.request = c.scrub(call, describeRequest(request)) + " was redirected to " + refusal.request
		}
		return nil, refusal
	}
	if text := string(bytes.TrimSpace(data)); body.Kind() == value.KindNumber && body.Text() != text && call.getsPlainText(reply) {
		body = value.String(text) // the id 1e5 is not 100000
	}
	if call.Op.JSONAPI {
		body = fromResourceObjects(body, value.SplitPath(call.Op.Unwrap)) // {id, attributes: {name}} becomes {id, name}.
	}
	return &Response{
		Status: reply.StatusCode, Header: reply.Header, Body: body, FromOtherPath: fromOtherPath,
		url: reply.Request.URL, redirected: reply.Request.Response != nil, hasNoBody: len(bytes.TrimSpace(data)) == 0,
	}, nil
}

const mergePatchMedia = "application/merge-patch+json"

// asksForMergePatch reports whether a PATCH was refused for its content type, by a server that
// names a merge patch as one it takes. Specs often call that plain JSON, and the body is the same.
func asksForMergePatch(reply *http.Response, body []byte) bool {
	return reply.StatusCode == http.StatusUnsupportedMediaType && reply.Request.Method == http.MethodPatch &&
		(strings.Contains(strings.Join(reply.Header.Values("Accept-Patch"), ","), mergePatchMedia) || bytes.Contains(body, []byte(mergePatchMedia)))
}

// getsPlainText reports whether the spec or the reply says that the body is plain text, and not JSON.
func (call Call) getsPlainText(reply *http.Response) bool {
	return call.Op.AnswersInText() || strings.HasPrefix(reply.Header.Get("Content-Type"), api.PlainText)
}

// receive runs the Response hook, which may replace the body, and then reads that.
func (c *Client) receive(call Call, reply *http.Response) ([]byte, error) {
	if c.hooks.Response != nil {
		if err := c.hooks.Response(call.Kind, reply); err != nil {
			return nil, fmt.Errorf("response hook: %w", err)
		}
	}
	return io.ReadAll(reply.Body)
}

// hasSuccessStatus counts 303 too: it says that a write is done, and where its result is.
func hasSuccessStatus(reply *http.Response) bool {
	return reply.StatusCode/100 == 2 || reply.StatusCode == http.StatusSeeOther
}

// whyNoSuccess returns advice about a reply that has a success status and is
// none, and says whether a write may have worked all the same. For any other reply the advice is empty.
func (c *Client) whyNoSuccess(call Call, reply *http.Response, body value.Value) (advice string, mayHaveWorked bool) {
	switch {
	case !hasSuccessStatus(reply):
	case reply.StatusCode == http.StatusSeeOther && call.Kind == "delete":
		return "A redirect does not show that the object was deleted: it may lead to a login page. Check the provider's endpoint and credentials.", true
	case reply.StatusCode != http.StatusSeeOther && c.isWebPage(body.Text()):
		return "This is a web page, such as a proxy's or a login page, and not the API's answer. Check the provider's endpoint and credentials. " +
			"If the API does answer so, the provider's author can set `web_pages` under `provider.conventions`.", true
	case call.Object.IsFailure(call.Op, body):
		return "The status is a success, but the body reports a failure. If it does not, the provider's author can set `failed` under `provider.conventions`.", false
	case call.Object.IsErrorBody(call.Op, body):
		return "The status is a success, but the body holds only an error. If it does not, the provider's author can set `error_fields` under `provider.conventions`.", true
	}
	return "", false
}

// isWebPage reports whether a body is a web page. It does not go by the
// content type, since many servers label a plain "OK" as text/html.
func (c *Client) isWebPage(body string) bool {
	return api.MatchesAny(c.config.Conventions.WebPages, body)
}

// parseBody returns a body as JSON if it is that, null if it is empty, and otherwise as a string.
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

// methodAndPath splits the operation's "POST /path#tag". The tag only
// tells apart calls of one path, and is not sent.
func (call Call) methodAndPath() (method, path string) {
	method, path, _ = strings.Cut(call.Op.Call, " ")
	path, _, _ = strings.Cut(path, "#")
	return method, path
}

// value returns the value for the placeholder {path}, or null.
func (call Call) value(path string) value.Value {
	if call.Values == nil {
		return value.Null
	}
	return call.Values(path)
}
