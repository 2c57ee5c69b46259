package client

import (
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// operationLike returns an operation that the table does not describe, and that is sent like op:
// to the same server, with the same headers. Its reply may be of op's media type or of any other.
func operationLike(op api.Operation, call string, query map[string]string) api.Operation {
	next := api.Operation{Call: call, Route: op.Route, Query: query, Headers: op.Headers, Cookies: op.Cookies, Encodings: op.Encodings}
	if op.Accept != "" && !op.AnswersInText() {
		next.Accept = op.Accept + ", " + jsonMedia + ";q=0.9, */*;q=0.5"
	}
	return next
}

// pollOperation returns the operation that polls the work which op has started. call is the wait's
// own, which has its own server and Accept header, or a bare method for a URL that a reply has given.
func pollOperation(op api.Operation, call string) api.Operation {
	poll := operationLike(op, call, op.Wait.Query)
	poll.Wait = op.Wait
	if hasOwnPath := strings.Contains(call, "/"); hasOwnPath {
		poll.Route, poll.Accept = op.Wait.Route, op.Wait.Accept
	}
	return poll
}
