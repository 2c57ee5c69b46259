package templates

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"path"
	"strings"
	"text/template"

	"golang.org/x/mod/module"
)

//go:embed all:scaffold
var scaffoldFiles embed.FS

// Repo describes a new provider's repository.
type Repo struct {
	// Name is the provider's, such as acme.
	Name string
	// Module is the Go module's path.
	Module string
	// Published is the provider's address as users write it, if that is known.
	Published string
	// Runtime is the runtime's import path. Empty means the copy in the module.
	Runtime string
	// Generator is the version of providergen that CI installs. Empty means latest.
	Generator string
}

// Address is Source with a host.
func (r Repo) Address() string {
	if strings.Count(r.Source(), "/") > 1 {
		return r.Source()
	}
	return "registry.terraform.io/" + r.Source()
}

// Source is the provider's address as users write it. Without Published, its
// namespace is a guess from the module's path: acme in github.com/acme/x.
func (r Repo) Source() string {
	if r.Published != "" {
		return r.Published
	}
	unversioned, _, _ := module.SplitPathVersion(r.Module)
	steps := strings.Split(strings.ToLower(unversioned), "/")
	owner := steps[0]
	if len(steps) > 2 {
		owner = steps[1]
	}
	words := strings.FieldsFunc(owner, func(c rune) bool { return strings.ContainsRune("._~-", c) })
	return strings.Join(words, "-") + "/" + r.Name
}

// Scaffold returns the files that a repository starts with, by their paths.
func Scaffold(repo Repo) (map[string][]byte, error) {
	if repo.Runtime == "" {
		repo.Runtime = path.Join(repo.Module, RuntimeDir)
	}
	files := map[string][]byte{}
	for source, text := range walk(scaffoldFiles, "scaffold") {
		name := strings.TrimSuffix(strings.TrimPrefix(source, "scaffold/"), ".tmpl")
		content, err := fill(name, text, repo)
		if err != nil {
			return nil, fmt.Errorf("scaffolding %s: %w", name, err)
		}
		files[name] = content
	}
	return files, nil
}

func fill(name string, text []byte, repo Repo) ([]byte, error) {
	// GoReleaser and GitHub Actions have taken the usual braces.
	t, err := template.New(name).Delims("<<", ">>").Parse(string(text))
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	if err := t.Execute(&filled, repo); err != nil {
		return nil, err
	}
	if path.Ext(name) == ".go" {
		return format.Source(filled.Bytes())
	}
	return filled.Bytes(), nil
}
