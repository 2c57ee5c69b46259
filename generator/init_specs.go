package generator

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/output"
)

// specsDir is the folder in a new repository for all that describes the API.
const specsDir = "specs"

// specCopies are the files for specsDir, and the new paths of those that the
// configuration names.
type specCopies struct {
	files    output.Files
	main     string
	overlays []string
}

// copySpecs reads a spec's files, of which the first is the main one. They keep
// their layout below the folder that they share, so references between them still work.
func copySpecs(files, overlays []string) (*specCopies, error) {
	names, err := pathsFromSharedFolder(files)
	if err != nil {
		return nil, err
	}
	for _, overlay := range overlays {
		names = append(names, filepath.Base(overlay))
	}

	copies := &specCopies{files: output.Files{}}
	for i, file := range slices.Concat(files, overlays) {
		names[i] = path.Join(specsDir, names[i])
		if err := copies.add(names[i], file); err != nil {
			return nil, err
		}
	}
	copies.main, copies.overlays = names[0], names[len(files):]
	return copies, nil
}

func (c *specCopies) add(name, file string) (err error) {
	if _, taken := c.files[name]; taken {
		return fault.At(fault.Position{File: file}, "two files would be copied to %s", name).WithFix("rename this one")
	}
	// A pipe was read to its end when the spec was loaded, so its copy would be empty.
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
		return fault.At(fault.Position{File: file}, "this is not a regular file, so it cannot be copied").WithFix("save it to a file first")
	}
	c.files[name], err = os.ReadFile(file)
	return err
}

// pathsFromSharedFolder returns each file's slash-separated path from the deepest
// folder that contains them all.
func pathsFromSharedFolder(files []string) ([]string, error) {
	names := make([]string, len(files))
	for i, file := range files {
		absolute, err := filepath.Abs(file)
		if err != nil {
			return nil, err
		}
		names[i] = filepath.ToSlash(absolute)
	}
	shared, _ := path.Split(names[0])
	for slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, shared) }) {
		shared, _ = path.Split(strings.TrimSuffix(shared, "/"))
	}
	for i := range names {
		names[i] = strings.TrimPrefix(names[i], shared)
	}
	return names, nil
}
