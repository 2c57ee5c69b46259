package generator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASettingThatTerraformRefusedIsRenamedPastTheGate(t *testing.T) {
	e := newEvolving(t, "version: {type: string}, endpoint: {type: string}")
	e.replace(ConfigFile, "{name: acme}", `{name: acme, schema_ref: "#/x-body/content/application~1json/schema"}`)
	e.replace(ConfigFile, "docs: false", "docs: true")
	e.must(os.WriteFile(filepath.Join(e.dir, "go.mod"), []byte("module example.com/acme"), 0o600))
	e.generate()
	e.replace("providergen.lock.json", `"version_value"`, `"version"`)
	e.generate()
	e.expect(e.read("providergen.lock.json"), `"version_value"`)
	if page := e.read("docs/index.md"); strings.Count(page, "- `endpoint`") != 1 {
		t.Errorf("the page should list endpoint once:\n%s", page)
	}
}
