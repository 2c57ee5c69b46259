package kubernetes

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

//go:embed crd.yaml
var crdTemplate string

var validName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]*$`)

// HasCRDs reports whether a file holds a CustomResourceDefinition: alone, among
// other documents, or in a List.
func HasCRDs(root jsontree.Node) bool { return len(definitions(root)) > 0 }

func definitions(n jsontree.Node) []jsontree.Node {
	if n.Get("kind").Text == "CustomResourceDefinition" {
		return []jsontree.Node{n}
	}
	if n.Kind != jsontree.Array {
		n = n.Get("items")
	}
	var found []jsontree.Node
	for _, child := range n.Children {
		found = append(found, definitions(child)...)
	}
	return found
}

// FromCRDs returns an OpenAPI 3 document for the definitions in the file at
// path. Their schemas keep their lines.
func FromCRDs(path string, root jsontree.Node) (jsontree.Node, error) {
	document := builtin(`{security: [{BearerToken: []}], components: {securitySchemes: {BearerToken: {type: http, scheme: bearer}}}}`)
	for _, definition := range definitions(root) {
		var err error
		if document, err = addCRD(document, definition.Get("spec")); err != nil {
			return document, fault.Place(err, fault.Position{File: path, Line: int(definition.Line)})
		}
	}
	return document, nil
}

func addCRD(document, spec jsontree.Node) (jsontree.Node, error) {
	served := servedVersion(spec)
	group, version := spec.Get("group").Text, served.Get("name").Text
	kind, plural := spec.Get("names", "kind").Text, spec.Get("names", "plural").Text
	if slices.ContainsFunc([]string{group, version, kind, plural}, func(name string) bool { return !validName.MatchString(name) }) {
		return document, fault.New("the CustomResourceDefinition lacks a valid group, kind, plural or served version").
			WithFix("set spec.group, spec.names.kind, spec.names.plural, and a version in spec.versions with \"served: true\"")
	}
	schema := served.Get("schema", "openAPIV3Schema")
	if schema.Kind != jsontree.Object {
		return document, fault.New("version %s of %s has no schema", version, kind).
			WithFix("use the apiextensions.k8s.io/v1 form, in which each version has schema.openAPIV3Schema")
	}
	collection := "/apis/" + group + "/" + version + "/namespaces/{namespace}/" + plural
	if spec.Get("scope").Text == "Cluster" {
		collection = "/apis/" + group + "/" + version + "/" + plural
	}
	name := group + "." + version + "." + kind
	added := builtin(strings.NewReplacer(
		"COLLECTION", collection, "SCHEMA", name, "GROUP", group, "VERSION", version, "KIND", kind,
	).Replace(crdTemplate))
	for _, item := range added.Get("paths").Members() {
		item.Line = spec.Line
		document = document.With(item, "paths", item.Key)
	}
	schema = schema.With(added.Get("schema", kindMark), kindMark).With(added.Get("schema", "properties", "metadata"), "properties", "metadata")
	return document.With(schema, "components", "schemas", name).With(text(group), "info", "title"), nil
}

// servedVersion prefers the version that objects are stored in.
func servedVersion(spec jsontree.Node) jsontree.Node {
	var chosen jsontree.Node
	for _, version := range spec.Get("versions").Children {
		if version.Get("served").IsTrue() && (chosen.Kind == jsontree.Null || version.Get("storage").IsTrue()) {
			chosen = version
		}
	}
	return chosen
}
