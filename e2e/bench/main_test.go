//go:build bench

package bench

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
