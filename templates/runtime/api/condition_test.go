package api

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAStarInAValueStandsForAnyText(t *testing.T) {
	body := value.MustParse(`{"errors": ["other", "No mount (v2) at a/b\nSorry"]}`)
	for text, want := range map[string]bool{
		"no mount (v2) at *": true, "*mount*sorry": true, "* at *": true, "mount*": false, "no mount": false, "no mount .v2. at *": false,
	} {
		if got := (Condition{"errors.*": {text}}).Holds(body); got != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
