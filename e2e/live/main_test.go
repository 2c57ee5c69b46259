//go:build live || corpus

package live

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// edit returns hcl with each old text replaced by the new one that follows it.
func edit(hcl string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(hcl) }
