package spec_test

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/spec"
)

const widgetCRD = `kind: CustomResourceDefinition
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1beta1, served: true}
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          properties:
            spec: {type: object, default: {}}
            status: {type: object}
`

// widgetServed is how an API server describes the same thing.
const widgetServed = `
openapi: 3.0.0
paths:
  /apis/example.com/v1/namespaces/{namespace}/widgets/{name}:
    patch:
      x-kubernetes-group-version-kind: {group: example.com, version: v1, kind: Widget}
      requestBody:
        content:
          application/strategic-merge-patch+json: {schema: {type: object}}
          application/merge-patch+json: {schema: {type: object}}
      responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Widget"}}}}}
components:
  securitySchemes:
    BearerToken: {type: apiKey, in: header, name: authorization}
  schemas:
    Widget:
      x-kubernetes-group-version-kind: [{group: example.com, version: v1, kind: Widget}]
      properties:
        kind: {type: string}
        metadata: {allOf: [{$ref: "#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"}]}
        spec: {type: object, default: {}}
        status: {type: object}
`

func TestKubernetesConventions(t *testing.T) {
	for name, text := range map[string]string{"CRD": widgetCRD, "served": widgetServed} {
		t.Run(name, func(t *testing.T) {
			doc := load(t, text)
			patch := operation(t, doc, "PATCH /apis/example.com/v1/namespaces/{namespace}/widgets/{name}").Request[0]
			widget, metadata := patch.Schema, patch.Schema.Properties["metadata"]
			same(t, patch.Format, spec.MergePatch)
			same(t, doc.SecuritySchemes, []spec.SecurityScheme{{Name: "BearerToken", Kind: spec.Bearer}})
			same(t, widget.Kubernetes, spec.Kubernetes{Kind: "Widget"})
			same(t, widget.Properties["apiVersion"].Enum, values(`["example.com/v1"]`))
			same(t, widget.Required, []string{"apiVersion", "kind", "metadata"})
			same(t, widget.Properties["kind"].Enum, values(`["Widget"]`))
			same(t, widget.Properties["spec"], of(spec.Object))
			same(t, widget.Properties["status"].ReadOnly && metadata.Properties["uid"].ReadOnly, true)
			same(t, metadata.Required, []string{"name", "namespace"})
		})
	}
}

func TestSecretDataIsSecret(t *testing.T) {
	doc := load(t, strings.NewReplacer("group: example.com", `group: ""`, "Widget", "Secret", " spec:", " data:", " status:", " stringData:").Replace(widgetServed))
	secret, err := doc.Schema("#/components/schemas/Secret")
	must(t, err)
	same(t, secret.Properties["data"].Format, "password")
	same(t, secret.Properties["stringData"].WriteOnly, true)
}

func TestSeveralCRDsInAFile(t *testing.T) {
	gadget := strings.NewReplacer("Widget", "Gadget", "widgets", "gadgets", "Namespaced", "Cluster").Replace(widgetCRD)
	doc := load(t, widgetCRD+"---\nkind: Namespace\n---\n"+gadget)
	same(t, len(doc.Calls()), 10)
	properties := operation(t, doc, "POST /apis/example.com/v1/gadgets").Result().Properties
	same(t, properties["metadata"].Properties["namespace"], nil)
	same(t, doc.Locate(properties["spec"].Pointer).String(), "api.yaml:32")
}

func TestIncompleteCRD(t *testing.T) {
	for old, want := range map[string]string{"plural": "lacks a valid group, kind, plural", "openAPIV3Schema": "version v1 of Widget has no schema"} {
		write(t, "crd.yaml", strings.Replace(widgetCRD, old, "other", 1))
		_, err := spec.Load("crd.yaml")
		fails(t, err, "crd.yaml:1:", want)
	}
}
