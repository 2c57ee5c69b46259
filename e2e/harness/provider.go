package harness

import (
	"path/filepath"
	"testing"
)

const namespace = "example.com/test"

// Provider is a built provider. It lasts until the package's tests end.
type Provider struct {
	Name string
	Dir  string // holds the binary
}

// Source returns the provider's address in Terraform.
func (p *Provider) Source() string { return namespace + "/" + p.Name }

// Build generates and compiles the provider that files describe.
func Build(t testing.TB, files Files) *Provider {
	t.Helper()
	return NewProject(t, files).Generate().Build()
}

// BuildOnce builds the provider described in dir when a test first asks for it.
func BuildOnce(dir string) func(testing.TB) *Provider {
	return Once(func(t testing.TB) *Provider { return Build(t, ReadDir(t, dir)) })
}

// BuildPackage compiles a provider that is a main package of this module, such as ./generated/fleet.
func BuildPackage(t testing.TB, name, pkg string) *Provider {
	t.Helper()
	return buildProvider(t, name, Root(t), pkg)
}

// BuildModule compiles a provider that is a module of its own, in dir.
func BuildModule(t testing.TB, name, dir string) *Provider {
	t.Helper()
	return buildProvider(t, name, dir, ".")
}

func buildProvider(t testing.TB, name, dir, pkg string, flags ...string) *Provider {
	t.Helper()
	return &Provider{Name: name, Dir: filepath.Dir(goBuild(t, dir, pkg, "terraform-provider-"+name, flags...))}
}
