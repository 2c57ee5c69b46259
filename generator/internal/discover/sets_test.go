package discover

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
)

func TestDestroyEmptiesNoSettings(t *testing.T) {
	const units = "properties: {units: {LIST: STR}}"
	for path, isEmptied := range map[string]bool{"/labs/{id}/units": true, "/labs/{id}/trial-settings": false} {
		entry := entriesFor(t, "PUT "+path+"|"+units, "GET "+path+"||"+units)
		if contains(t, entry, "into: units"); strings.Contains(entry, "body: {units: []}") != isEmptied {
			t.Errorf("%s gives %s", path, entry)
		}
	}
}

func TestTheSummarySaysWhetherAWriteOnlyAdds(t *testing.T) {
	for summary, want := range map[string]bool{"Add users to the list": true, "Add or replace users": false, "The list": false} {
		if got := onlyAdds(&spec.Operation{ID: "set-list", Summary: summary}); got != want {
			t.Errorf("%q: got %v", summary, got)
		}
	}
}
