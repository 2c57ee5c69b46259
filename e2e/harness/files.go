package harness

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// Files holds contents by slash-separated relative path.
type Files map[string]string

// ReadDir reads every file under dir.
func ReadDir(t testing.TB, dir string) Files {
	t.Helper()
	files := Files{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = ReadFile(t, filepath.Join(dir, name))
		}
		return err
	}))
	return files
}

// ReadFile reads one file.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func (f Files) write(t testing.TB, dir string) {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
}
