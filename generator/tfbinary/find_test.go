package tfbinary

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	const cached = "providergen/terraform-" + installedVersion + "/terraform"
	tests := []struct {
		name, chosen string
		onPath       []string
		want         string
	}{
		{"terraform first", "", []string{"terraform", "tofu"}, "bin/terraform"},
		{"tofu next", "", []string{"tofu"}, "bin/tofu"},
		{"the variable wins", "tofu", []string{"terraform", "tofu"}, "bin/tofu"},
		{"an earlier download last", "", nil, cached},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			home := t.TempDir()
			t.Setenv("HOME", home)
			t.Setenv("XDG_CACHE_HOME", home)
			t.Setenv("PATH", filepath.Join(home, "bin"))
			t.Setenv(EnvVar, tt.chosen)
			cache, err := os.UserCacheDir()
			if err != nil {
				t.Fatal(err)
			}
			writeProgram(t, filepath.Join(cache, cached))
			for _, name := range tt.onPath {
				writeProgram(t, filepath.Join(home, "bin", name))
			}

			got, err := Find(t.Context())
			if err != nil || !strings.HasSuffix(got, tt.want) {
				t.Errorf("Find() = %q, %v; want %s", got, err, tt.want)
			}
		})
	}
}

func TestFindDoesNotReplaceAMissingChoice(t *testing.T) {
	t.Setenv(EnvVar, filepath.Join(t.TempDir(), "missing"))
	if path, err := Find(t.Context()); err == nil || !strings.Contains(err.Error(), EnvVar) {
		t.Errorf("Find() = %q, %v; want an error that names %s", path, err, EnvVar)
	}
}

func writeProgram(t *testing.T, path string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, nil, 0o755); err != nil {
		t.Fatal(err)
	}
}
