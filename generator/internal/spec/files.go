package spec

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

// element is a node of one of the spec's files, and the pointer to it.
type element struct {
	jsontree.Node
	pointer string
}

func (e element) child(step string) element {
	return element{e.Get(step), e.pointer + "/" + stepEscaper.Replace(step)}
}

func (e element) children() []element {
	children := make([]element, len(e.Children))
	for i, child := range e.Children {
		step := stepEscaper.Replace(child.Key)
		if e.Kind == jsontree.Array {
			step = strconv.Itoa(i)
		}
		children[i] = element{child, e.pointer + "/" + step}
	}
	return children
}

func (e element) ref() (ref string, ok bool) {
	target := e.Get("$ref")
	return target.Text, target.Kind == jsontree.String
}

// files holds the spec and the files that it refers to, which are read on first use.
type files struct {
	path   string
	root   element
	others map[string]file
	// anchors holds those of each file, by the pointer to its root.
	anchors map[string]map[string]element
	// suggestions counts up to maxSuggestions.
	suggestions int
	// self is the URI that the spec gives itself with $self, or nil.
	self *url.URL
	// readFile is that of Source.
	readFile func(path string) ([]byte, error)
}

type file struct {
	root jsontree.Node
	err  error
}

func (f *files) pathOf(name string) string {
	if name == "" {
		return f.path
	}
	return filepath.Join(filepath.Dir(f.path), filepath.FromSlash(name))
}

func (f *files) read(path string) (jsontree.Node, error) {
	if f.readFile == nil {
		return jsontree.Read(path)
	}
	text, err := f.readFile(path)
	if err == nil {
		text, err = fault.DecodeText(path, text)
	}
	if err != nil {
		return jsontree.Node{}, err
	}
	return jsontree.Parse(path, text)
}

func (f *files) open(name string) (jsontree.Node, error) {
	if name == "" {
		return f.root.Node, nil
	}
	opened, ok := f.others[name]
	if !ok {
		// Reading a pipe or a device might never end.
		if info, err := os.Stat(f.pathOf(name)); f.readFile == nil && (err != nil || !info.Mode().IsRegular()) {
			opened.err = errors.New("there is no file " + f.pathOf(name))
		} else {
			opened.root, opened.err = f.read(f.pathOf(name))
		}
		f.others[name] = opened
	}
	return opened.root, opened.err
}

// at returns the element that has a pointer.
func (f *files) at(pointer string) element {
	address := parsePointer(pointer)
	root, _ := f.open(address.file) // it was read when the pointer was made
	return element{root.Get(address.steps...), pointer}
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

func keys(n jsontree.Node) []string {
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
	var visit func(name string, root jsontree.Node)
	visit = func(name string, root jsontree.Node) {
		root.Walk(func(n jsontree.Node) {
			if n.Key != "$ref" || n.Kind != jsontree.String || strings.HasPrefix(n.Text, "#") {
				return
			}
			to, err := f.parseRef(n.Text, name)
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
