package harness

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

func TestChangePaths(t *testing.T) {
	change := Change{
		Before: value.MustParse(`{"id": 1, "at": "x", "tags": {"a.b": "1", "gone": "2"}, "ports": [1], "rules": [{"id": 1, "on": true}]}`),
		After: value.MarkUnknown(
			value.MustParse(`{"id": 1, "tags": {"a.b": "2"}, "ports": [1, 2], "rules": [{"on": false}]}`),
			value.MustParse(`{"at": true, "tags": {}, "ports": [false, false], "rules": [{"id": true}]}`),
		),
	}
	if got, want := change.Changed(), []string{"ports", "rules.0.on", `tags.a\.b`, "tags.gone"}; !slices.Equal(got, want) {
		t.Errorf("Changed() = %q, want %q", got, want)
	}
	if got, want := change.Unknown(), []string{"at", "rules.0.id"}; !slices.Equal(got, want) {
		t.Errorf("Unknown() = %q, want %q", got, want)
	}
}
