package verify

import (
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Resources share the build and each Terraform command, so one run costs far less than several.
func TestTheMockNeedsNoSetUpAndAnswersAsTheSpecSays(t *testing.T) {
	f := newFarm(t)
	f.addFences()
	f.Write(harness.ReadDir(t, "testdata/shapes"))
	f.Write(harness.Files{"providergen.yaml": strings.NewReplacer(
		"[fences.yaml]", "[fences.yaml, pumps.yaml, troughs.yaml, mute.yaml]", "resources:\n", f.Read("resources.yaml"),
	).Replace(f.Read("providergen.yaml"))})

	resources := map[string]value.Value{}
	for _, resource := range value.MustParse(f.Run("verify", "--format", "json").Exits(2).Stdout).Field("resources").Items() {
		resources[resource.Field("name").Text()] = resource
	}
	// A fence has nothing to update, which does not make it unproven.
	for _, name := range strings.Fields("alarm barn cow fence gate hose pipe pump settings tractor trough well") {
		if resources[name].Field("status").Text() != "passed" {
			t.Errorf("%s: %s", name, resources[name])
		}
	}
	for _, name := range strings.Fields("bodiless declared enveloped nameless textual") {
		resource, isReadable := resources[name], slices.Contains([]string{"declared", "enveloped"}, name)
		if created := resource.At("checks.0.status").Text() == "passed"; created != isReadable || created == (resource.Field("status").Text() == "failed") {
			t.Errorf("%s: %s", name, resource)
		}
	}
	harness.Expect(t, resources["cow"], "checks.*.reason", `[]`)
	harness.Expect(t, resources["trough"], "checks.*.reason", `[]`)
	harness.Expect(t, resources["settings"], "checks.8.status", `"skipped"`)
	harness.Expect(t, value.List(resources["barn"], resources["fence"]), "*.checks.10.status", `["passed", "skipped"]`)
	harness.Expect(t, value.List(resources["barn"], resources["fence"]), "*.checks.11.status", `["skipped", "passed"]`)
}
