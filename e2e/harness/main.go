package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// scratch holds what the tests of a package share.
var scratch string

// Main runs a package's tests and then removes what they built. Call it from TestMain.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "providergen-e2e")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	scratch = dir
	m.Run()
}

// Once shares the result of build between tests. If build fails, they all do.
func Once[T any](build func(testing.TB) T) func(testing.TB) T {
	var (
		once   sync.Once
		result T
		built  bool
	)
	return func(t testing.TB) T {
		t.Helper()
		once.Do(func() { result, built = build(t), true })
		if !built {
			t.Fatal("a shared build failed in another test")
		}
		return result
	}
}

// Root returns the folder of this module.
func Root(t testing.TB) string {
	t.Helper()
	return moduleRoot(t)
}

var moduleRoot = Once(func(t testing.TB) string {
	return filepath.Dir(strings.TrimSpace(run(t, "", "go", "env", "GOMOD").Exits(0).Stdout))
})

// Providergen returns the path of the providergen command, built from this checkout.
func Providergen(t testing.TB) string {
	t.Helper()
	return providergen(t)
}

var providergen = Once(func(t testing.TB) string {
	return goBuild(t, Root(t), "./cmd/providergen", "providergen")
})

// goBuild links without debug data, which takes half the time.
func goBuild(t testing.TB, dir, pkg, name string, flags ...string) string {
	t.Helper()
	binary := filepath.Join(sharedDir(t), name)
	args := append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary}, flags...)
	run(t, dir, "go", append(args, pkg)...).Exits(0)
	return binary
}

// sharedDir makes a folder that outlives the test.
func sharedDir(t testing.TB) string {
	t.Helper()
	if scratch == "" {
		t.Fatal("this package needs: func TestMain(m *testing.M) { harness.Main(m) }")
	}
	dir, err := os.MkdirTemp(scratch, "")
	must(t, err)
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
