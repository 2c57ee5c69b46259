package generator

import (
	"strings"
	"testing"
)

func TestASettingThatTerraformRefusedIsRenamedPastTheGate(t *testing.T) {
	e := newEvolving(t, "version: {type: string}, endpoint: {type: string}")
	e.replace(ConfigFile, "{name: acme}", `{name: acme, schema_ref: "#/x-body/content/application~1json/schema"}`)
	e.generate()
	e.replace("providergen.lock.json", `"version_value"`, `"version"`)
	e.generate()
	e.expect(e.read("providergen.lock.json"), `"version_value"`)
	if page := e.read("docs/index.md"); strings.Count(page, "- `endpoint`") != 1 {
		t.Errorf("the page should list endpoint once:\n%s", page)
	}
}
