package examples

import (
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func example(name string) func(testing.TB) *harness.Provider {
	return harness.Once(func(t testing.TB) *harness.Provider { return harness.BuildPackage(t, name, "./generated") })
}
