package manual

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates"
)

const (
	diagPackage = "github.com/hashicorp/terraform-plugin-framework/diag"
	// varying stands for text that is known only at run time. In a summary, that is a resource's type.
	varying = "TYPE"
)

// runtimeSummaries returns each summary that the runtime can give a diagnostic.
//
// It starts at the calls of the framework's diag package that take a summary, and
// follows that argument back through variables, parameters and struct fields to
// constants. So it depends on no file or identifier of the runtime.
func runtimeSummaries(t *testing.T) []string {
	fset := token.NewFileSet()
	files, info := checkRuntime(t, fset)
	f := flow{info: info, sources: map[types.Object][]ast.Expr{}}
	for _, file := range files {
		ast.Inspect(file, f.record)
	}
	var summaries []string
	for _, argument := range f.summaryArguments {
		for _, text := range f.texts(argument, nil) {
			summary, _, _ := strings.Cut(text, ": ") // an attribute's path may follow
			if summary == varying {
				t.Errorf("%s: this summary cannot be traced to constant text", fset.Position(argument.Pos()))
			}
			summaries = append(summaries, summary)
		}
	}
	slices.Sort(summaries)
	return slices.Compact(summaries)
}

// flow knows which expressions each variable, parameter and struct field is given.
type flow struct {
	info             *types.Info
	sources          map[types.Object][]ast.Expr
	summaryArguments []ast.Expr
}

func (f *flow) record(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.AssignStmt:
		if (n.Tok == token.ASSIGN || n.Tok == token.DEFINE) && len(n.Lhs) == len(n.Rhs) {
			for i, target := range n.Lhs {
				f.give(f.objectOf(target), n.Rhs[i])
			}
		}
	case *ast.ValueSpec:
		for i, source := range n.Values {
			f.give(f.objectOf(n.Names[i]), source)
		}
	case *ast.CompositeLit:
		f.recordFields(n)
	case *ast.CallExpr:
		f.recordArguments(n)
	}
	return true
}

func (f *flow) recordFields(literal *ast.CompositeLit) {
	fields, isStruct := f.info.TypeOf(literal).Underlying().(*types.Struct)
	for i, element := range literal.Elts {
		if pair, isKeyed := element.(*ast.KeyValueExpr); isKeyed && isStruct {
			f.give(f.objectOf(pair.Key), pair.Value)
		} else if isStruct {
			f.give(fields.Field(i), element)
		}
	}
}

func (f *flow) recordArguments(call *ast.CallExpr) {
	callee, ok := f.objectOf(call.Fun).(*types.Func)
	if !ok {
		return
	}
	parameters := callee.Origin().Signature().Params()
	for i, argument := range call.Args[:min(len(call.Args), parameters.Len())] {
		f.give(parameters.At(i), argument)
		if parameters.At(i).Name() == "summary" && callee.Pkg().Path() == diagPackage {
			f.summaryArguments = append(f.summaryArguments, argument)
		}
	}
}

func (f *flow) give(target types.Object, source ast.Expr) {
	if target != nil {
		f.sources[target] = append(f.sources[target], source)
	}
}

func (f *flow) objectOf(e ast.Expr) types.Object {
	switch e := e.(type) {
	case *ast.Ident:
		return f.info.ObjectOf(e)
	case *ast.SelectorExpr:
		return f.info.ObjectOf(e.Sel)
	}
	return nil
}

var formatVerb = regexp.MustCompile(`%[a-z]`)

// texts returns the strings that an expression can be. following holds the
// variables on the way here, so that one which is copied to itself ends the search.
func (f *flow) texts(e ast.Expr, following []types.Object) []string {
	if known := f.info.Types[e].Value; known != nil && known.Kind() == constant.String {
		return []string{constant.StringVal(known)}
	}
	switch e := e.(type) {
	case *ast.BinaryExpr:
		return combine(f.texts(e.X, following), f.texts(e.Y, following))
	case *ast.CallExpr:
		if f.info.Types[e.Fun].IsType() {
			return f.texts(e.Args[0], following)
		}
		if callee, ok := f.objectOf(e.Fun).(*types.Func); ok && callee.FullName() == "fmt.Sprintf" {
			return f.formatted(e.Args[0], e.Args[1:], following)
		}
	}
	variable := f.objectOf(e)
	if len(f.sources[variable]) == 0 {
		return []string{varying}
	}
	var texts []string
	if !slices.Contains(following, variable) {
		for _, source := range f.sources[variable] {
			texts = append(texts, f.texts(source, append(following, variable))...)
		}
	}
	return texts
}

func (f *flow) formatted(format ast.Expr, arguments []ast.Expr, following []types.Object) (all []string) {
	for _, text := range f.texts(format, following) {
		literals := formatVerb.Split(text, len(arguments)+1)
		texts := literals[:1]
		for i, literal := range literals[1:] {
			texts = combine(combine(texts, f.texts(arguments[i], following)), []string{literal})
		}
		all = append(all, texts...)
	}
	return all
}

// combine joins each of the beginnings to each of the endings.
func combine(beginnings, endings []string) (joined []string) {
	for _, beginning := range beginnings {
		for _, ending := range endings {
			joined = append(joined, beginning+ending)
		}
	}
	return joined
}

// checkRuntime parses and type-checks the runtime's packages. What they import
// from elsewhere comes from the compiler's export data.
func checkRuntime(t *testing.T, fset *token.FileSet) (all []*ast.File, info *types.Info) {
	list := exec.Command("go", "list", "-deps", "-export", "-json=ImportPath,Dir,GoFiles,Export", templates.RuntimePackage+"/...")
	list.Stderr = os.Stderr
	listing, err := list.Output()
	must(t, err)

	exports := map[string]string{}
	imports := checkedFirst{map[string]*types.Package{}, importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})}
	info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	// go list puts each package after those that it imports.
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var pkg struct {
			ImportPath, Dir, Export string
			GoFiles                 []string
		}
		must(t, decoder.Decode(&pkg))
		exports[pkg.ImportPath] = pkg.Export
		if !strings.HasPrefix(pkg.ImportPath, templates.RuntimePackage) {
			continue
		}
		var files []*ast.File
		for _, name := range pkg.GoFiles {
			file, err := parser.ParseFile(fset, filepath.Join(pkg.Dir, name), nil, 0)
			must(t, err)
			files = append(files, file)
		}
		imports.checked[pkg.ImportPath], err = (&types.Config{Importer: imports}).Check(pkg.ImportPath, fset, files, info)
		must(t, err)
		all = append(all, files...)
	}
	return all, info
}

// checkedFirst prefers packages that were checked from source, so that a field
// is the same object in the package that sets it and the one that reads it.
type checkedFirst struct {
	checked  map[string]*types.Package
	compiled types.Importer
}

func (c checkedFirst) Import(path string) (*types.Package, error) {
	if pkg := c.checked[path]; pkg != nil {
		return pkg, nil
	}
	return c.compiled.Import(path)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
