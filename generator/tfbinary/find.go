package tfbinary

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/hashicorp/go-version"
	"github.com/hashicorp/hc-install/product"
	"github.com/hashicorp/hc-install/releases"
)

// EnvVar chooses the program, by name or by path.
const EnvVar = "PROVIDERGEN_TERRAFORM"

const installedVersion = "1.15.5"

// Find returns the absolute path of the program that EnvVar names, else of
// terraform or tofu on PATH, else of a Terraform kept in the user's cache folder.
func Find(ctx context.Context) (string, error) {
	if chosen := os.Getenv(EnvVar); chosen != "" {
		path, err := lookUp(chosen)
		if err != nil {
			return "", fmt.Errorf("%s names no program: %w", EnvVar, err)
		}
		return path, nil
	}
	for _, name := range []string{"terraform", "tofu"} {
		if path, err := lookUp(name); err == nil {
			return path, nil
		}
	}
	path, err := install(ctx)
	if err != nil {
		return "", fmt.Errorf("neither terraform nor tofu is on PATH, and Terraform could not be installed: %w\ninstall one of them, or set %s to its path", err, EnvVar)
	}
	return path, nil
}

func lookUp(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func install(ctx context.Context) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "providergen", "terraform-"+installedVersion)
	path := filepath.Join(dir, product.Terraform.BinaryName())
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}

	// Another process may be installing too, so the program appears whole or not at all.
	staging, err := os.MkdirTemp(dir, "download")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(staging)
	release := releases.ExactVersion{
		Product:    product.Terraform,
		Version:    version.Must(version.NewVersion(installedVersion)),
		InstallDir: staging,
	}
	downloaded, err := release.Install(ctx)
	if err != nil {
		return "", err
	}
	return path, os.Rename(downloaded, path)
}
