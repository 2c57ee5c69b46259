package client

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAnErrorsMessageIsOneShortLine(t *testing.T) {
	for body, want := range map[string]string{
		"<h1>Bad\n  request</h1>":               "<h1>Bad request</h1>",
		strings.Repeat("x", 2*maxMessageLength): strings.Repeat("x", maxMessageLength) + "...",
	} {
		_, err := serve(t, reply(400, body)).client().Do(t.Context(), Call{Op: api.Operation{Call: "POST /a"}})
		refusal, _ := errors.AsType[*Error](err)
		same(t, body, refusal.Message, want)
	}
}

func TestSaysGone(t *testing.T) {
	configured := api.Operation{Gone: []int{403}}
	for status, want := range map[int][2]bool{404: {true, false}, 410: {true, false}, 403: {false, true}, 500: {}} {
		err := fmt.Errorf("wrapped: %w", &Error{Status: status})
		same(t, fmt.Sprint(status), [2]bool{SaysGone(api.Operation{}, err), SaysGone(configured, err)}, want)
	}
}

func TestAGenericNameNamesAFieldOnlyInAList(t *testing.T) {
	words := &api.Conventions{
		FieldErrorLists: []string{".", "errors"}, FieldErrorNames: []string{"field", "name"}, GenericFields: []string{"name"},
		FieldErrorMessages: []string{"message"}, MessageFields: []string{"message"},
	}
	for body, want := range map[string]string{
		`{"name": "ValidationError", "message": "no"}`:    "[]",
		`{"field": "size", "message": "no"}`:              "[{size no}]",
		`{"errors": [{"name": "size", "message": "no"}]}`: "[{size no}]",
	} {
		if got := fmt.Sprint(fieldErrors(value.MustParse(body), words)); got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}
