package spec

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/generator/internal/spec/kubernetes"
)

var methods = []string{"delete", "get", "head", "options", "patch", "post", "put", "trace"}

// Load reads the spec at path and applies the overlay files to it, in order.
func Load(path string, overlays ...string) (*Document, error) {
	root, err := jsontree.Read(path)
	if err == nil {
		root, err = jsontree.Overlay(root, overlays...)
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
		swagger: major == "2", items: map[Call]element{}, byUnnamed: map[Call][]Call{}, brokenPaths: map[string]error{},
		operations: map[Call]*Operation{}, schemas: map[string]*Schema{},
	}
	root, d.kubernetes = kubernetes.Refine(root)
	d.files = &files{path: path, root: element{root, "#"}, others: map[string]file{}}
	if err := d.index(); err != nil {
		return nil, err
	}
	info := root.Get("info")
	d.Title, d.Description, d.Version = info.Get("title").Text, info.Get("description").Text, info.Get("version").Text
	d.Servers, d.SecuritySchemes, d.Security = d.servers(), d.securitySchemes(), requirements(root.Get("security"))
	return d, nil
}

// notASpec explains a file whose version is missing or is not supported.
func notASpec(path string, root, version jsontree.Node) error {
	at := fault.Position{File: path, Line: int(max(version.Line, 1))}
	switch {
	case version.IsScalar():
		return fault.At(at, "%s %s is not supported", version.Key, version.Text).WithFix("convert the spec to OpenAPI 3.0 or 3.1, or Swagger 2.0")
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
		for _, method := range methods {
			owner := item
			if written.Get(method).Kind == jsontree.Object {
				owner = written // beside the $ref
			}
			if owner.Get(method).Kind == jsontree.Object {
				call := Call{Method: strings.ToUpper(method), Path: "/" + strings.TrimPrefix(strings.TrimSpace(written.Key), "/")} // some specs forget the slash
				d.calls, d.items[call] = append(d.calls, call), owner
				d.byUnnamed[call.unnamed()] = append(d.byUnnamed[call.unnamed()], call)
			}
		}
	}
	return nil
}
