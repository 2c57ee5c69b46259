package apiconst

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"reflect"
	"sync"

	"github.com/providergen/providergen/templates"
)

// Name returns the name of the constant in package api that has v's type and
// value, such as "MergePatch". It reports false when there is none.
func Name(v reflect.Value) (string, bool) {
	if v.Type().PkgPath() == "" {
		return "", false
	}
	name, ok := constants()[constant{v.Type().Name(), fmt.Sprintf("%#v", v)}]
	return name, ok
}

// constant is a type's name and a value in Go's syntax.
type constant struct{ typeName, value string }

// constants reads the names from the source of package api, because reflection
// does not know the names of constants.
var constants = sync.OnceValue(func() map[constant]string {
	names := map[constant]string{}
	scope := apiScope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Exported() {
			if t, ok := c.Type().(*types.Named); ok {
				names[constant{t.Obj().Name(), c.Val().ExactString()}] = name
			}
		}
	}
	return names
})

func apiScope() *types.Scope {
	positions := token.NewFileSet()
	var files []*ast.File
	for name, source := range templates.RuntimeSources("api") {
		file, err := parser.ParseFile(positions, path.Base(name), source, parser.SkipObjectResolution)
		if err != nil {
			panic(err) // This binary was compiled from the same source.
		}
		files = append(files, file)
	}
	// The imports cannot be resolved here. No constant depends on one, so those errors are ignored.
	lenient := types.Config{IgnoreFuncBodies: true, Error: func(error) {}}
	pkg, _ := lenient.Check("api", positions, files, nil)
	return pkg.Scope()
}
