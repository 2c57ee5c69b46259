package verify

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestTheMockAnswersAsTheSpecSays(t *testing.T) {
	t.Parallel()
	run := harness.NewProject(t, harness.ReadDir(t, "testdata/mute")).Run("verify", "--format", "json").Exits(2)
	want := map[string]bool{"declared": true, "enveloped": true}
	for _, resource := range value.MustParse(run.Stdout).Field("resources").Items() {
		name := resource.Field("name").Text()
		if created := resource.At("checks").Item(0).Field("status").Text() == "passed"; created != want[name] || created && resource.Field("status").Text() == "failed" {
			t.Errorf("%s: %s", name, resource)
		}
	}
}

func TestSoundResourcesOfUnusualShapesPass(t *testing.T) {
	t.Parallel()
	harness.NewProject(t, harness.ReadDir(t, "testdata/pumps")).Run("verify", "--strict").Exits(0).Says("5 passed")
}
