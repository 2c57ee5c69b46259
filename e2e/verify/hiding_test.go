//go:build stress

package verify

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Until the override is there, the provider waits after each write for the tattoo to show.
func TestStressWhatHidesDriftIsLearnedAndMarked(t *testing.T) {
	f := newFarm(t)
	f.cows.Write = func(_ *fake.Request, _, cow value.Value) (value.Value, error) {
		return fake.Overlay(value.MustParse(`{"milked": false}`), fake.Without(cow, "tattoo")), nil
	}
	f.verify("--learn", "cow").Exits(0)
	f.isAsItWas()
	config := f.Read("providergen.yaml")
	for _, line := range []string{"default: false", "returned: never", "# it was sent, and no reply held it anywhere. HIDES DRIFT"} {
		if !strings.Contains(config, line) {
			t.Errorf("the configuration lacks %q:\n%s", line, config)
		}
	}
}
