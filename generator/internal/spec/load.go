package spec

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/generator/internal/spec/kubernetes"
)

// LatestVersion is the latest OpenAPI whose rules are followed.
const LatestVersion = "3.2"

// Source says where a spec is, and how to read it.
type Source struct {
	Path string
	// Overlays are applied to it in order.
	Overlays []string
	// ReplaceArrays is that of jsontree.Overlays.
	ReplaceArrays bool
	// ReadFile returns the spec's files when they are not on disk. Overlays always are.
	ReadFile func(path string) ([]byte, error)
}

// Load reads the spec at path and applies the overlay files to it, in order.
func Load(path string, overlays ...string) (*Document, error) {
	return Source{Path: path, Overlays: overlays}.Load()
}

// Load reads the spec.
func (s Source) Load() (*Document, error) {
	path, overlays := s.Path, jsontree.Overlays{ReplaceArrays: s.ReplaceArrays}
	files := &files{path: path, others: map[string]file{}, anchors: map[string]map[string]element{}, readFile: s.ReadFile}
	root, err := files.read(path)
	if err == nil {
		root, err = overlays.Apply(root, s.Overlays...)
	}
	if err != nil {
		return nil, err
	}
	version := root.Get("openapi")
	if !version.IsScalar() {
		version = root.Get("swagger")
	}
	major, _, _ := strings.Cut(version.Text, ".")
	if !version.IsScalar() && kubernetes.HasCRDs(root) {
		if root, err = kubernetes.FromCRDs(path, root); err != nil {
			return nil, err
		}
	} else if major != "2" && major != "3" {
		return nil, notASpec(path, root, version)
	}
	d := &Document{
		swagger: major == "2", items: map[Call]element{}, byUnnamed: map[Call][]Call{}, brokenPaths: map[string]error{}, spelledOut: map[Call]spelledOut{},
		operations: map[Call]*Operation{}, schemas: map[string]*Schema{}, ReplacedArrays: overlays.Replaced,
	}
	if major == "3" && semver.Compare(semver.MajorMinor("v"+version.Text), "v"+LatestVersion) > 0 {
		d.LaterVersion = version.Text
	}
	root, d.kubernetes = kubernetes.Refine(root)
	d.files, files.root = files, element{root, "#"}
	if self, err := url.Parse(root.Get("$self").Text); err == nil && self.Path != "" {
		d.files.self = self
	}
	if err := d.index(); err != nil {
		return nil, err
	}
	info := root.Get("info")
	d.Title, d.Version = info.Get("title").Text, info.Get("version").Text
	if schemes := d.declaredSchemes(); len(schemes.Children) > maxSchemes {
		return nil, files.errorAt(schemes, "the spec has more than the limit of %d security schemes", maxSchemes).
			WithFix("remove those that the provider does not need, with an overlay if the spec is not yours")
	}
	d.Servers, d.SecuritySchemes, d.Security = d.servers(), d.securitySchemes(), d.requirements(root.Get("security"))
	return d, nil
}

// notASpec explains a file whose version is missing or is not supported.
func notASpec(path string, root, version jsontree.Node) error {
	at := fault.Position{File: path, Line: int(max(version.Line, 1))}
	switch {
	case version.IsScalar():
		return fault.At(at, "%s %s is not supported", version.Key, version.Text).WithFix("convert the spec to OpenAPI 3.0, 3.1 or 3.2, or Swagger 2.0")
	case root.Kind == jsontree.Array && len(root.Children) == 0:
		return fault.At(at, "the file is empty").WithFix("save the spec in it")
	case root.Kind == jsontree.Array && len(root.Children) > 1:
		at.Line = int(root.Children[1].Line)
		return fault.At(at, "the file holds a list or several documents").WithFix("keep one spec in a file")
	}
	return fault.At(at, "this is not an OpenAPI, Swagger or CustomResourceDefinition file").
		WithFix("a spec has a top-level key such as \"openapi: 3.0.3\" or \"swagger: '2.0'\"")
}

// index finds the operations.
func (d *Document) index() error {
	paths, err := d.files.follow(d.files.root.child("paths"))
	if err != nil {
		return err
	}
	if paths.Kind != jsontree.Object && paths.Kind != jsontree.Null {
		return d.files.errorAt(paths, "paths is not an object").WithFix("write each path as a key, such as \"/pets:\"")
	}
	for _, written := range paths.children() {
		if strings.HasPrefix(written.Key, "x-") {
			continue
		}
		item, err := d.files.follow(written)
		if err != nil {
			d.brokenPaths[written.Key] = err
		}
		// What stands beside a $ref wins.
		owners := map[string]element{}
		for _, owner := range []element{item, written} {
			for method := range operationsOf(owner) {
				owners[method] = owner
			}
		}
		for _, method := range slices.Sorted(maps.Keys(owners)) {
			call := Call{Method: method, Path: "/" + strings.TrimPrefix(strings.TrimSpace(written.Key), "/")} // some specs forget the slash
			d.calls, d.items[call] = append(d.calls, call), owners[method]
			d.byUnnamed[call.unnamed()] = append(d.byUnnamed[call.unnamed()], call)
		}
	}
	d.spellOutNames()
	return nil
}

// methods have a key of their own in a path item. Any other is under additionalOperations.
var methods = []string{"delete", "get", "head", "options", "patch", "post", "put", "query", "trace"}

// operationsOf returns a path item's operations by their methods, in upper case.
func operationsOf(item element) map[string]element {
	operations := map[string]element{}
	for _, e := range item.child("additionalOperations").children() {
		if e.Kind == jsontree.Object {
			operations[strings.ToUpper(e.Key)] = e
		}
	}
	for _, method := range methods {
		if item.Get(method).Kind == jsontree.Object {
			operations[strings.ToUpper(method)] = item.child(method)
		}
	}
	return operations
}
