//go:build stress

package verify

import (
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func TestStressTheExamplesPassOffline(t *testing.T) {
	for _, example := range []string{"cloudflare", "fleet", "hetzner", "rancher"} {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			config := filepath.Join(harness.Root(t), "specs", example, "providergen.yaml")
			harness.NewProject(t, nil).Run("verify", "--config", config).Exits(0).Says("0 failed, 0 skipped")
		})
	}
}
