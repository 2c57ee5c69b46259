package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

const maxMessageLength = 1000

// Error is a reply that is no success. None of its text holds a secret.
type Error struct {
	Status    int
	Message   string
	RequestID string
	Fields    []FieldError

	request string
	advice  string
	// fromOtherHost marks a reply from a host that got no credentials.
	fromOtherHost bool
	// inDoubt means that the call may have taken effect all the same, as
	// after an earlier attempt whose reply was lost.
	inDoubt bool
	// fromOtherPath marks a reply from another path than the one that was asked.
	fromOtherPath bool
	// isWebPage marks a reply that is a web page.
	isWebPage bool
	// mayBeFromProxy marks a reply that is not JSON, and so may not be the API's.
	mayBeFromProxy bool
	// body may hold secrets, and is never shown.
	body value.Value
}

// FieldError is what the API says is wrong with one field.
type FieldError struct {
	// Path is a wire path from the object, without the request's wrapping.
	Path    string
	Message string
}

func (e *Error) Error() string {
	text := strings.TrimSpace(fmt.Sprintf("%s: %d %s", e.request, e.Status, http.StatusText(e.Status)))
	if e.Message != "" {
		text += ": " + e.Message
	}
	for _, field := range e.Fields {
		if !strings.Contains(e.Message, field.Message) || !strings.Contains(e.Message, field.Path) {
			text += "\n" + field.Path + ": " + field.Message
		}
	}
	if e.RequestID != "" {
		text += "\nRequest ID: " + e.RequestID
	}
	if e.advice != "" {
		text += "\n" + e.advice
	}
	return text
}

// newError describes a refusal, with every secret hidden. It adds
// advice where the cause is likely to be a setting of the provider's.
func (c *Client) newError(call Call, reply *http.Response, body value.Value) *Error {
	conventions, isWebPage := &c.config.Conventions, c.isWebPage(body.Text())
	e := &Error{
		Status:         reply.StatusCode,
		Message:        c.TextForMessage(call, explanation(body, conventions)),
		RequestID:      c.TextForMessage(call, cmp.Or(api.FirstHeader(reply.Header, conventions.RequestIDHeaders), firstText(body, conventions.RequestIDFields))),
		request:        c.scrub(call, describeRequest(reply.Request)),
		fromOtherHost:  !c.isAPIHost(reply.Request.URL),
		isWebPage:      isWebPage,
		mayBeFromProxy: isWebPage || body.Kind() != value.KindMap && !strings.Contains(reply.Header.Get("Content-Type"), "json"),
		body:           body,
	}
	// The API names a field as the request had it, pool.size or data.attributes.size, and callers look for size.
	for _, field := range fieldErrors(body, conventions) {
		path := strings.TrimPrefix(field.Path, call.Op.Wrap+".")
		if call.Op.JSONAPI {
			path = strings.TrimPrefix(path, attributesField+".")
		}
		e.Fields = append(e.Fields, FieldError{Path: c.TextForMessage(call, path), Message: c.TextForMessage(call, field.Message)})
	}
	switch location, err := reply.Location(); {
	case e.fromOtherHost:
		e.advice = "The API pointed to " + reply.Request.URL.Host + ", which is not the endpoint's host and so got no credentials."
	case e.Status == http.StatusUnauthorized:
		e.advice = c.config.Auth.Hint
	case e.Status/100 == 3 && err == nil:
		e.advice = c.scrub(call, "The API redirects to "+location.Scheme+"://"+location.Host+location.EscapedPath()+
			", where a write cannot safely follow. Check the provider's endpoint.")
	}
	return e
}

// DescribeReply ends a sentence about a reply that was not what a call expected. It
// quotes a message or a plain text, but of any other object only the names of its
// fields: the values may be secrets that the provider has never seen.
func (c *Client) DescribeReply(call Call, body value.Value) string {
	switch message := firstText(body, c.config.Conventions.MessageFields); {
	case message != "" || body.IsScalar():
		return "says: " + c.TextForMessage(call, cmp.Or(message, body.Text()))
	case body.Len() == 0:
		return "is empty"
	case body.Kind() == value.KindList:
		return "is an array"
	}
	return "has the fields " + c.TextForMessage(call, strings.Join(body.Keys(), ", "))
}

// TextForMessage makes a server's text fit for a message: without secrets, on one
// line, and not too long. It cuts last, so as not to cut a secret in two.
func (c *Client) TextForMessage(call Call, text string) string {
	if text == "" {
		return ""
	}
	call.Secrets = slices.Concat(call.Secrets, call.Object.NamedSecrets(call.Body))
	text = strings.Join(strings.Fields(c.scrub(call, text)), " ")
	if len(text) > maxMessageLength {
		text = text[:maxMessageLength] + "..."
	}
	return strings.ToValidUTF8(text, "")
}

// StatusOf returns the HTTP status with which the API refused a request, or 0 for any other error.
func StatusOf(err error) int {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Status
	}
	return 0
}

// HideSecrets returns an error whose message shows none of a call's secrets.
func (c *Client) HideSecrets(call Call, err error) error {
	if err == nil || c.CheckUsable() != nil {
		return err
	}
	return &sendError{message: c.scrub(call, err.Error()), cause: err}
}

// sendError is a call that ended without a usable reply.
type sendError struct {
	message       string
	cause         error
	mayHaveWorked bool
}

func (e *sendError) Error() string { return e.message }
func (e *sendError) Unwrap() error { return e.cause }

// MayHaveWorked reports whether a failed write may have taken effect all the same.
func MayHaveWorked(err error) bool {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.inDoubt || refusal.Status >= http.StatusInternalServerError
	}
	lost, ok := errors.AsType[*sendError](err)
	return ok && lost.mayHaveWorked
}

// withoutURL drops the URL that net/http puts in errors, whose query may hold a secret.
func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}

// contextEndedError returns the error for a ctx that has ended, which says why, and during what.
func contextEndedError(ctx context.Context, during string) error {
	message := "interrupted while " + during
	switch cause := context.Cause(ctx); {
	case errors.Unwrap(cause) != nil: // the caller has words of its own
		message = during + ": " + cause.Error()
	case errors.Is(cause, context.DeadlineExceeded):
		message = "timed out while " + during
	}
	return &sendError{message: message, cause: ctx.Err()}
}
