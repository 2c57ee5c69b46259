package generator

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/download"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/generator/internal/spec"
)

// specsDir is the folder in a new repository for all that describes the API.
const specsDir = "specs"

// specCopies are the files for specsDir, and the new paths of those that the
// configuration names.
type specCopies struct {
	files    output.Files
	main     string
	overlays []string
	// refetch says how to fetch a spec again that came from a URL.
	refetch []string
}

// loadSpec reads the spec from its file or its URL, and makes the copies for the repository.
func (opts InitOptions) loadSpec() (*spec.Document, *specCopies, error) {
	source, read := spec.Source{Path: opts.Spec, Overlays: opts.Overlays}, readRegular
	site := &download.Site{}
	if download.IsURL(opts.Spec) {
		var err error
		if site, err = download.Open(opts.Spec, download.Timeout); err != nil {
			return nil, nil, err
		}
		source.Path, source.ReadFile, read = site.Path, site.Read, site.Read
	}
	doc, err := source.Load()
	if err != nil {
		return nil, nil, cmp.Or(site.Err, err)
	}
	files := doc.Files()
	if site.Err != nil {
		return nil, nil, site.Err
	}
	copies, err := copySpecs(files, read, opts.Overlays)
	if err == nil && site.URL != "" {
		copies.refetch = refetch(site.URL, copies.main, len(files) > 1)
	}
	return doc, copies, err
}

// refetch returns lines that say how to fetch a spec again.
func refetch(url, file string, hasOthers bool) []string {
	lines := []string{"To fetch the spec again, run this and then providergen diff:", fmt.Sprintf("  curl -fsSL -o %s '%s'", file, url)}
	if hasOthers {
		lines = append(lines, "The files that it refers to come from the same server, by their paths from the spec.")
	}
	if strings.Contains(url, download.Redacted) {
		lines = append(lines, "Put your own values in place of "+download.Redacted+".")
	}
	return lines
}

// copySpecs reads a spec's files, of which the first is the main one. They keep
// their layout below the folder that they share, so references between them still work.
func copySpecs(files []string, read func(string) ([]byte, error), overlays []string) (*specCopies, error) {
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
		if _, taken := copies.files[names[i]]; taken {
			return nil, fault.At(fault.Position{File: file}, "two files would be copied to %s", names[i]).WithFix("rename this one")
		}
		if i == len(files) {
			read = readRegular
		}
		if copies.files[names[i]], err = read(file); err != nil {
			return nil, err
		}
	}
	copies.main, copies.overlays = names[0], names[len(files):]
	return copies, nil
}

func readRegular(file string) ([]byte, error) {
	// A pipe was read to its end when the spec was loaded, so its copy would be empty.
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() {
		return nil, fault.At(fault.Position{File: file}, "this is not a regular file, so it cannot be copied").WithFix("save it to a file first")
	}
	return os.ReadFile(file)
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
