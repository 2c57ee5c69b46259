package client

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
)

func TestErrorShapes(t *testing.T) {
	for body, want := range map[string]string{
		`{"message": "no", "path": "/a", "name": "Invalid"}`:                                                     "no []",
		`{"error": {"message": "no", "param": "items[0][price]"}}`:                                               "no [{items.0.price no}]",
		`{"message": "no", "errors": [{"field": "name", "code": "taken"}]}`:                                      "no [{name taken}]",
		`{"errors": [{"detail": "bad", "source": {"pointer": "/data/size"}}]}`:                                   "bad [{size bad}]",
		`{"title": "no", "invalid-params": [{"name": "age", "reason": "low"}]}`:                                  "no [{age low}]",
		`{"detail": [{"loc": ["body", "tags", 1], "msg": "bad"}]}`:                                               "bad [{tags.1 bad}]",
		`{"message": "no", "details": {"name": "x", "causes": [{"field": "spec.ports[0]", "message": "bad"}]}}`:  "no [{spec.ports.0 bad}]",
		`{"error": {"message": "no", "details": {"fields": [{"name": "ip", "messages": ["a", "b"]}]}}}`:          "no [{ip a; b}]",
		`{"error": {"message": "no", "details": [{"fieldViolations": [{"field": "f", "description": "bad"}]}]}}`: "no [{f bad}]",
		`{"message": "no", "fields": {"config": {"limit": "low"}}}`:                                              "no [{config.limit low}]",
		`{"slug": ["taken"]}`:                   `{"slug":["taken"]} [{slug taken}]`,
		`{"errors": ["a", "b"]}`:                "a; b []",
		"<h1>Bad\n  request</h1>":               "<h1>Bad request</h1> []",
		strings.Repeat("x", 2*maxMessageLength): strings.Repeat("x", maxMessageLength) + "... []",
	} {
		s := serve(t, reply(400, body, "X-Vendor-Request-Id", "r-1"))
		_, err := s.client().Do(t.Context(), Call{Op: api.Operation{Call: "POST /a", Wrap: "data"}})
		outcome(t, err, "Request ID: r-1")
		refusal, _ := errors.AsType[*Error](err)
		same(t, body, fmt.Sprint(refusal.Message, " ", refusal.Fields), want)
	}
}

func TestSaysGone(t *testing.T) {
	configured := api.Operation{Gone: []int{403}}
	for status, want := range map[int][2]bool{404: {true, false}, 410: {true, false}, 403: {false, true}, 500: {}} {
		err := fmt.Errorf("wrapped: %w", &Error{Status: status})
		same(t, fmt.Sprint(status), [2]bool{SaysGone(api.Operation{}, err), SaysGone(configured, err)}, want)
	}
}
