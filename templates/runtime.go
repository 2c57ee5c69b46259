package templates

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"io/fs"
	"iter"
	"path"
	"strings"
)

// RuntimePackage is the import path of the runtime in this module.
const RuntimePackage = "github.com/providergen/providergen/templates/runtime"

// RuntimeDir is the folder of the runtime's copy in a provider's repository.
const RuntimeDir = "internal/runtime"

//go:embed runtime
var runtimeFiles embed.FS

// RuntimeSources yields the Go files in and below one folder of the runtime,
// without tests. Their names are paths from the runtime's top.
func RuntimeSources(dir string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for name, source := range walk(runtimeFiles, path.Join("runtime", dir)) {
			isTest := strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/")
			if path.Ext(name) == ".go" && !isTest && !yield(strings.TrimPrefix(name, "runtime/"), source) {
				return
			}
		}
	}
}

// Runtime returns the runtime's files by their paths in a provider's repository,
// where it has the given import path. Each starts with the header as a comment.
func Runtime(importPath, header string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, source := range RuntimeSources(".") {
		moved, err := moveImports(source, importPath)
		if err != nil {
			return nil, fmt.Errorf("copying the runtime's %s to %s: %w", name, importPath, err)
		}
		files[path.Join(RuntimeDir, name)] = append([]byte("// "+header+"\n\n"), moved...)
	}
	return files, nil
}

// moveImports points the runtime's imports of itself at its copy. That can change
// their order, so the top of the file is formatted again; the rest is as it was.
func moveImports(source []byte, importPath string) ([]byte, error) {
	const blockEnd = "\n)\n"
	moved := bytes.ReplaceAll(source, []byte(`"`+RuntimePackage), []byte(`"`+importPath))
	if bytes.Equal(moved, source) || !bytes.Contains(moved, []byte("\nimport (\n")) {
		return moved, nil
	}
	end := bytes.Index(moved, []byte(blockEnd)) + len(blockEnd)
	top, err := format.Source(moved[:end])
	return append(top, moved[end:]...), err
}

// walk yields the files below root, in order. Reading an embedded file cannot fail.
func walk(files embed.FS, root string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		_ = fs.WalkDir(files, root, func(name string, _ fs.DirEntry, _ error) error {
			content, err := files.ReadFile(name)
			// A checkout on Windows may have embedded its own line ends.
			if err == nil && !yield(name, bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))) {
				return fs.SkipAll
			}
			return nil
		})
	}
}
