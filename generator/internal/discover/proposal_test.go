package discover

import (
	"strings"
	"testing"
)

func TestALeftOutDataSourceIsToldFromItsResource(t *testing.T) {
	p := Proposal{Skipped: []Skipped{{"data.thing", "GET /thing", "no fields"}, {"other", "GET /other", "no fields"}}}
	want := "Left out: no fields\n  GET /thing, as a data source\n  GET /other"
	if got := strings.Join(p.skippedComment(), "\n"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
