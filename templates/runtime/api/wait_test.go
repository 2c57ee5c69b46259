package api

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAnUnknownStatusIsPendingOnlyWhereTheFinalOnesAreKnown(t *testing.T) {
	ready := Readiness{Status: "state", Busy: []string{"Creating"}, Failed: []string{"Failed"}, Final: []string{"Succeeded"}}
	for status, want := range map[string]bool{"Scaling": true, "succeeded": false, "Failed": false, "Creating": false, "": false} {
		if got := ready.IsPending(value.Null.With("state", value.String(status))); got != want {
			t.Errorf("%q: got %t, want %t", status, got, want)
		}
	}
	if ready.Final = nil; ready.IsPending(value.MustParse(`{"state": "Scaling"}`)) {
		t.Error("an unknown status is pending without Final")
	}
}
