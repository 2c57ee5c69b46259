package spec

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/tree"
)

// element is a node of one of the spec's files, and the pointer to it.
type element struct {
	tree.Node
	pointer string
}

func (e element) child(step string) element {
	return element{e.Get(step), e.pointer + "/" + stepEscaper.Replace(step)}
}

func (e element) children() []element {
	children := make([]element, len(e.Children))
	for i, child := range e.Children {
		step := stepEscaper.Replace(child.Key)
		if e.Kind == tree.Array {
			step = strconv.Itoa(i)
		}
		children[i] = element{child, e.pointer + "/" + step}
	}
	return children
}

func (e element) ref() (ref string, ok bool) {
	target := e.Get("$ref")
	return target.Text, target.Kind == tree.String
}

// files holds the spec and the files that it refers to, which are read on first use.
type files struct {
	path   string
	root   element
	others map[string]file
}

type file struct {
	root tree.Node
	err  error
}

func (f *files) pathOf(name string) string {
	if name == "" {
		return f.path
	}
	return filepath.Join(filepath.Dir(f.path), filepath.FromSlash(name))
}

func (f *files) open(name string) (tree.Node, error) {
	if name == "" {
		return f.root.Node, nil
	}
	opened, ok := f.others[name]
	if !ok {
		// Reading a pipe or a device might never end.
		if info, err := os.Stat(f.pathOf(name)); err != nil || !info.Mode().IsRegular() {
			opened.err = errors.New("there is no file " + f.pathOf(name))
		} else {
			opened.root, opened.err = tree.Read(f.pathOf(name))
		}
		f.others[name] = opened
	}
	return opened.root, opened.err
}

// locate returns the line of a pointer, or of the nearest thing above it that has one.
func (f *files) locate(pointer string) fault.Position {
	at := parsePointer(pointer)
	node, _ := f.open(at.file)
	line := node.Line
	for _, step := range at.steps {
		if node = node.Get(step); node.Line != 0 {
			line = node.Line
		}
	}
	return fault.Position{File: f.pathOf(at.file), Line: int(line)}
}

func (f *files) errorAt(e element, format string, args ...any) *fault.Error {
	return fault.At(f.locate(e.pointer), format, args...)
}

// follow returns what e's chain of references ends at: e itself if it is not one.
func (f *files) follow(e element) (element, error) {
	return f.followWhile(e, func(element) bool { return true })
}

func (f *files) followWhile(e element, wanted func(element) bool) (element, error) {
	seen := map[string]bool{}
	for {
		ref, ok := e.ref()
		if !ok || !wanted(e) {
			return e, nil
		}
		if seen[e.pointer] {
			return e, f.errorAt(e.child("$ref"), "$ref %q leads only back to itself", ref).WithFix("point it at a definition")
		}
		seen[e.pointer] = true
		target, err := f.resolve(ref, e)
		if err != nil {
			return e, err
		}
		e = target
	}
}

// resolve returns the target of a reference that is written in from.
func (f *files) resolve(ref string, from element) (element, error) {
	origin := parsePointer(from.pointer)
	broken := func(reason any) *fault.Error {
		return f.errorAt(from.child("$ref"), "$ref %q cannot be followed: %v", ref, reason)
	}
	to, err := parseRef(ref, origin.file)
	if err != nil {
		return element{}, broken(err).WithFix("save the file near the spec and refer to it by a relative path, with an overlay if the spec is not yours")
	}
	if f.pathOf(to.file) == filepath.Clean(f.path) {
		to.file = ""
	}
	root, err := f.open(to.file)
	if errors.As(err, new(*fault.Error)) {
		return element{}, err
	} else if err != nil {
		return element{}, broken(err).WithFix("add the file, or correct the reference")
	}
	if target, ok := find(element{root, to.file + "#"}, to, origin); ok {
		return target, nil
	}
	missing := broken("nothing is there").WithFix("correct it, with an overlay if the spec is not yours")
	if last := len(to.steps) - 1; last >= 0 {
		missing = missing.Suggest(to.steps[last], keys(root.Get(to.steps[:last]...)))
	}
	return element{}, missing
}

func find(root element, to, origin address) (element, bool) {
	if to.anchor != "" {
		return findAnchor(root, to.anchor)
	}
	if target := root.Get(to.steps...); target.Kind != tree.Null {
		return element{target, to.String()}, true
	}
	// A JSON Schema that was pasted into a spec still refers to its own $defs as if it were the root.
	if to.file == origin.file && len(to.steps) > 0 && (to.steps[0] == "$defs" || to.steps[0] == "definitions") {
		for depth := len(origin.steps); depth > 0; depth-- {
			nested := address{file: to.file, steps: slices.Concat(origin.steps[:depth], to.steps)}
			if target := root.Get(nested.steps...); target.Kind != tree.Null {
				return element{target, nested.String()}, true
			}
		}
	}
	return element{}, false
}

func findAnchor(e element, anchor string) (element, bool) {
	if e.Get("$anchor").Text == anchor {
		return e, true
	}
	for _, child := range e.children() {
		if found, ok := findAnchor(child, anchor); ok {
			return found, true
		}
	}
	return element{}, false
}

func keys(n tree.Node) []string {
	var names []string
	for _, member := range n.Members() {
		names = append(names, member.Key)
	}
	return names
}

// reachable lists the files that references reach, whatever operation they belong to.
func (f *files) reachable() []string {
	var paths []string
	seen := map[string]bool{filepath.Clean(f.path): true}
	var visit func(name string, root tree.Node)
	visit = func(name string, root tree.Node) {
		root.Walk(func(n tree.Node) {
			if n.Key != "$ref" || n.Kind != tree.String || strings.HasPrefix(n.Text, "#") {
				return
			}
			to, err := parseRef(n.Text, name)
			if err != nil || to.file == "" || seen[f.pathOf(to.file)] {
				return
			}
			seen[f.pathOf(to.file)] = true
			if other, err := f.open(to.file); err == nil && len(other.Children) > 0 {
				paths = append(paths, f.pathOf(to.file))
				visit(to.file, other)
			}
		})
	}
	visit("", f.root.Node)
	slices.Sort(paths)
	return paths
}
