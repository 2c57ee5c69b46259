package kubernetes

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/providergen/providergen/generator/internal/spec/jsontree"
)

const (
	kindMark   = "x-kubernetes-group-version-kind"
	objectMeta = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"
)

//go:embed object.yaml
var conventionsText string

var conventions = sync.OnceValue(func() jsontree.Node { return builtin(conventionsText) })

// storedOnly is metadata that a template, which is never stored as an object, does not have.
var storedOnly = []string{
	"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generation",
	"managedFields", "ownerReferences", "resourceVersion", "selfLink", "uid",
}

// ObjectKind returns the kind of a whole object's refined schema, or "".
func ObjectKind(schema jsontree.Node) string {
	marks := schema.Get(kindMark)
	if len(marks.Children) != 1 || schema.Get("properties", "metadata", "properties", "uid").Kind == jsontree.Null {
		return ""
	}
	return marks.Get("0", "kind").Text
}

func markedKind(mark jsontree.Node) (apiVersion, kind string) {
	return path.Join(mark.Get("group").Text, mark.Get("version").Text), mark.Get("kind").Text
}

// Refine returns an API server's document with its conventions spelled out. Any
// other document comes back as it is, and ok is false.
func Refine(document jsontree.Node) (refined jsontree.Node, ok bool) {
	at, bearerAt, bearer := []string{"components", "schemas"}, []string{"components", "securitySchemes", "BearerToken"}, "bearer"
	if document.Get("swagger").IsScalar() {
		at, bearerAt, bearer = []string{"definitions"}, []string{"securityDefinitions", "BearerToken"}, "swaggerBearer"
	}
	schemas := document.Get(at...)
	if !slices.ContainsFunc(schemas.Members(), isObject) {
		return document, false
	}
	namespaced := namespacedKinds(document.Get("paths"))
	schemas.Children = slices.Clone(schemas.Children)
	for i, schema := range schemas.Children {
		if isObject(schema) {
			schemas.Children[i] = refineObject(schema, namespaced)
		} else if schema.Key == objectMeta {
			schemas.Children[i] = schema.With(schema.Get("properties").Without(storedOnly...), "properties")
		}
	}
	// The server declares its bearer token as an API key, which would lose the prefix.
	if document.Get(bearerAt...).Kind == jsontree.Object {
		document = document.With(conventions().Get(bearer), bearerAt...)
	}
	return document.With(schemas, at...), true
}

func isObject(schema jsontree.Node) bool {
	if len(schema.Get(kindMark).Children) != 1 {
		return false
	}
	metadata := schema.Get("properties", "metadata")
	return strings.Contains(metadata.Get("$ref").Text+metadata.Get("allOf", "0", "$ref").Text, objectMeta)
}

func namespacedKinds(paths jsontree.Node) map[[2]string]bool {
	namespaced := map[[2]string]bool{}
	for _, item := range paths.Members() {
		for _, operation := range item.Members() {
			if strings.Contains(item.Key, "{namespace}") {
				apiVersion, kind := markedKind(operation.Get(kindMark))
				namespaced[[2]string{apiVersion, kind}] = true
			}
		}
	}
	return namespaced
}

func refineObject(schema jsontree.Node, namespaced map[[2]string]bool) jsontree.Node {
	apiVersion, kind := markedKind(schema.Get(kindMark, "0"))
	metadata := conventions().Get("metadata")
	if namespaced[[2]string{apiVersion, kind}] {
		metadata = metadata.With(texts("name", "namespace"), "required")
	} else {
		metadata = metadata.With(metadata.Get("properties").Without("namespace"), "properties")
	}
	properties := schema.Get("properties").With(metadata, "metadata").With(constant(apiVersion), "apiVersion").With(constant(kind), "kind")
	if properties.Get("status").Kind == jsontree.Object {
		properties = properties.With(set, "status", "readOnly")
	}
	if apiVersion == "v1" && kind == "Secret" {
		properties = properties.With(text("password"), "data", "format").With(set, "stringData", "writeOnly")
	}
	required := append(schema.Get("required").Texts(), "apiVersion", "kind", "metadata")
	return schema.With(properties, "properties").With(texts(required...), "required")
}

var set = jsontree.Node{Kind: jsontree.Bool, Text: "true"}

func constant(only string) jsontree.Node {
	return jsontree.Node{}.With(text("string"), "type").With(texts(only), "enum")
}

func text(s string) jsontree.Node { return jsontree.Node{Kind: jsontree.String, Text: s} }

func texts(all ...string) jsontree.Node {
	list := jsontree.Node{Kind: jsontree.Array}
	for _, s := range all {
		list.Children = append(list.Children, text(s))
	}
	return list
}

// builtin parses YAML that is part of the program.
func builtin(yaml string) jsontree.Node {
	root, err := jsontree.Parse("builtin.yaml", []byte(yaml))
	if err != nil {
		panic(err)
	}
	return root.Unplaced()
}
