package emit

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"runtime"
	"strings"

	"github.com/dave/jennifer/jen"
	"golang.org/x/sync/errgroup"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/output"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Package is the Go package to write.
type Package struct {
	// Dir is its slash-separated folder in the provider's repository.
	Dir  string
	Name string
	// Runtime is the import path of the runtime.
	Runtime string
}

// Owned is a pattern that matches every file that Go can return.
func (p Package) Owned() string { return path.Join(p.Dir, "*"+fileSuffix) }

// fileSuffix ends each file's name. Without it, a name that ended in _test or _linux
// would make Go leave the file out of the build.
const fileSuffix = "_gen.go"

const historyField = "History"

// FileWithHistory returns the name of a generated file in dir whose resource has a
// history of schema versions or names, or "" if there is none.
func FileWithHistory(dir fs.FS) string {
	names, _ := fs.Glob(dir, "*"+fileSuffix)
	for _, name := range names {
		if source, _ := fs.ReadFile(dir, name); bytes.Contains(source, []byte("\n\t"+historyField+":")) {
			return name
		}
	}
	return ""
}

// Go renders the provider's package.
func Go(p *model.Provider, pkg Package) (output.Files, error) {
	w := writer{packageName: pkg.Name, runtime: pkg.Runtime}
	blocks := blocksOf(p)
	if err := checkNames(blocks); err != nil {
		return nil, err
	}
	sources := make([][]byte, len(blocks))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, b := range blocks {
		group.Go(func() (err error) {
			sources[i], err = render(b.fileName(), w.blockFile(p.Name, b))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	files := output.Files{}
	for name, file := range map[string]*jen.File{"provider": w.providerFile(p, blocks), "conventions": w.conventionsFile(p)} {
		source, err := render(name+fileSuffix, file)
		if err != nil {
			return nil, err
		}
		files[path.Join(pkg.Dir, name+fileSuffix)] = source
	}
	for i, b := range blocks {
		files[path.Join(pkg.Dir, b.fileName())] = sources[i]
	}
	return files, nil
}

// writer writes code against one copy of the runtime.
type writer struct {
	packageName string
	runtime     string
}

func (w writer) apiPackage() string { return w.runtime + "/api" }

func (w writer) newFile() *jen.File {
	f := jen.NewFile(w.packageName)
	f.HeaderComment(output.Marker)
	f.ImportName(w.apiPackage(), "api")
	f.ImportAlias(w.runtime, "runtime")
	if path.Base(w.runtime) == "runtime" {
		f.ImportName(w.runtime, "runtime")
	}
	for _, pkg := range frameworkPackages() {
		f.ImportName(pkg, path.Base(pkg))
	}
	return f
}

// providerFile lists the blocks in the one value that hand-written code uses.
func (w writer) providerFile(p *model.Provider, blocks []block) *jen.File {
	var fields fields
	fields.add("TableVersion", jen.Lit(api.TableVersion))
	fields.text("Name", p.Name)
	fields.text("Description", p.Description)
	fields.add("API", w.connection(p.API))
	if p.Settings != nil {
		s := schemaWriter{writer: w, pkg: providerSchema}
		fields.add("Settings", jen.Func().Params().Add(s.attributesType()).Block(jen.Return(s.attributes(p.Settings))))
	}
	for _, kind := range kinds {
		var names []jen.Code
		for _, b := range blocks {
			if b.kind == kind {
				names = append(names, jen.Id(b.identifier()))
			}
		}
		if len(names) > 0 {
			fields.add(kind.goType+"s", jen.Index().Op("*").Qual(w.runtime, kind.goType).Add(lines(names...)))
		}
	}

	f := w.newFile()
	f.Comment("Generated is all of the provider that comes from the spec.")
	f.Var().Id("Generated").Op("=").Op("&").Qual(w.runtime, "Provider").Add(lines(fields...))
	return f
}

// conventionsName is long so that it is unlikely to be one that hand-written code has taken.
const conventionsName = "generatedConventions"

// connection writes how to reach the API, and refers to the conventions by name.
func (w writer) connection(p api.Provider) jen.Code {
	p.Conventions = api.Conventions{}
	v := reflect.ValueOf(p)
	conventions := keyed(literal{code: jen.Id("Conventions")}, literal{code: jen.Id(conventionsName)})
	return w.composite(v.Type(), append(w.structItems(v), conventions), atTop).code
}

// conventionsFile keeps the long word lists out of the file that lists the blocks.
func (w writer) conventionsFile(p *model.Provider) *jen.File {
	f := w.newFile()
	f.Comment(conventionsName + " are the habits that the API is taken to have, where its spec does not say.")
	f.Comment("To replace a list, set it under provider.conventions in providergen.yaml.")
	f.Var().Id(conventionsName).Op("=").Add(w.multiline(reflect.ValueOf(p.API.Conventions)))
	return f
}

func render(name string, f *jen.File) ([]byte, error) {
	var source strings.Builder
	if err := f.Render(&source); err != nil {
		return nil, fmt.Errorf("rendering %s (this is a bug in providergen): %w", name, err)
	}
	return []byte(groupImports(source.String())), nil
}
