package registry

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
)

const (
	docsDir     = "docs"
	examplesDir = "examples"
	notesDir    = "notes"

	// header is a comment in HCL, in a shell and in a page's front matter.
	header = "# " + output.Marker + "\n"
)

// Owned matches every file that Files can return.
var Owned = []string{docsDir + "/index.md", docsDir + "/*/*.md", examplesDir + "/provider/*", examplesDir + "/*/*/*"}

// section is the registry's folder for one kind of block, and its name in titles.
type section struct{ dir, title string }

var (
	resources     = section{"resources", "Resource"}
	dataSources   = section{"data-sources", "Data Source"}
	ephemerals    = section{"ephemeral-resources", "Ephemeral Resource"}
	actions       = section{"actions", "Action"}
	listResources = section{"list-resources", "List Resource"}
)

// Repo is what the manual needs to know of the provider's repository.
type Repo struct {
	// Source is the provider's address in the registry.
	Source string
	// Dir is searched for hand-written notes, pages and examples.
	Dir string
}

// resourceFile is the name of a resource's example.
const resourceFile = "resource.tf"

// ResourceExample returns the path of a resource's example, in the repository at dir.
func ResourceExample(dir, typeName string) string {
	return filepath.Join(dir, examplesDir, resources.dir, typeName, resourceFile)
}

// manual collects the files, and the errors from reading hand-written ones.
type manual struct {
	Repo
	provider *model.Provider
	files    output.Files
	pages    []string
	errs     []error
}

// Files renders the pages and the examples, but for those that the author has taken over.
func Files(p *model.Provider, repo Repo) (output.Files, error) {
	m := &manual{Repo: repo, provider: p, files: output.Files{}}
	m.index()
	for _, r := range p.Resources {
		m.resource(r)
		if r.API.List.Exists() && len(r.API.Identity) > 0 {
			m.listResource(r)
		}
	}
	for _, d := range p.DataSources {
		m.dataSource(d)
	}
	for _, e := range p.Ephemerals {
		m.ephemeral(e)
	}
	for _, a := range p.Actions {
		m.action(a)
	}
	m.checkNotes()
	return m.files, errors.Join(m.errs...)
}

func (m *manual) typeName(b model.Block) string { return m.provider.Name + "_" + b.Name }

// add generates a file, unless the author has written their own. It returns the text
// that the file will have.
func (m *manual) add(name, text string) string {
	own := m.read(name)
	if ok, err := output.MayOverwrite([]byte(own)); err != nil {
		m.errs = append(m.errs, fault.Place(err, fault.Position{File: m.path(name), Line: 1}))
	} else if !ok {
		return own
	}
	m.files[name] = []byte(text)
	return text
}

// example adds an example, and returns it as a page quotes it.
func (m *manual) example(name, text string) string {
	return strings.TrimPrefix(m.add(path.Join(examplesDir, name), header+"\n"+text), header+"\n")
}

func (m *manual) publish(p *page) {
	m.pages = append(m.pages, p.name)
	m.add(path.Join(docsDir, p.name), strings.TrimRight(p.String(), "\n")+"\n")
}

func (m *manual) path(name string) string { return filepath.Join(m.Dir, filepath.FromSlash(name)) }

// read returns "" for a file that is missing.
func (m *manual) read(name string) string {
	content, err := fault.ReadText(m.path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		m.errs = append(m.errs, err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

// checkNotes refuses a note that has no page, as after a resource is renamed. It would
// otherwise vanish from the manual without a word.
func (m *manual) checkNotes() {
	for _, s := range []section{resources, dataSources, ephemerals, actions, listResources} {
		notes, _ := fs.Glob(os.DirFS(m.path(notesDir)), s.dir+"/*.md") // The pattern is valid.
		for _, note := range notes {
			if !slices.Contains(m.pages, note) {
				m.errs = append(m.errs, fault.At(fault.Position{File: m.path(path.Join(notesDir, note))},
					"there is no page %s/%s for this note", docsDir, note).WithFix("rename or remove it").Suggest(note, m.pages))
			}
		}
	}
}

// maxPageSize is where the Terraform Registry cuts a page off. tfplugindocs refuses a page of exactly this size too.
const maxPageSize = 500_000

// Oversized returns a warning for each page that the registry would not show in full.
func Oversized(files output.Files) (warnings []string) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if size := len(files[name]); size >= maxPageSize && strings.HasPrefix(name, docsDir+"/") {
			warnings = append(warnings, fmt.Sprintf("%s has %d KB, and the registry cuts a page off at %d KB. "+
				"Leave attributes out with `mode: ignore`, or make deep ones `type: json`", name, size/1000, maxPageSize/1000))
		}
	}
	return warnings
}
