package blocks

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestVerifyWritesAndReadsBlocks(t *testing.T) {
	t.Parallel()
	project := harness.NewProject(t, harness.ReadDir(t, "testdata/acme")).Write(harness.Files{"examples/resources/acme_cluster/resource.tf": whole})
	report := value.MustParse(project.Generate().Run("verify", "--format", "json").Exits(0).Stdout)
	harness.Expect(t, report, "resources.*.status", `["passed", "passed"]`)
}
