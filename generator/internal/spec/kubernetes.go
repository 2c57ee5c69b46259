package spec

import (
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/generator/internal/spec/kubernetes"
)

// setKubernetes reads the x-kubernetes-* extensions.
func (s *Schema) setKubernetes(n jsontree.Node) {
	k := &s.Kubernetes
	k.ListType = n.Get("x-kubernetes-list-type").Text
	if k.ListMapKeys = n.Get("x-kubernetes-list-map-keys").Texts(); k.ListMapKeys == nil && k.ListType != "atomic" {
		k.ListMapKeys = n.Get("x-kubernetes-patch-merge-key").Texts()
	}
	if k.IntOrString = n.Get("x-kubernetes-int-or-string").IsTrue() || s.Format == "int-or-string"; k.IntOrString {
		s.Types = []Type{Integer, String}
	}
	k.Kind = kubernetes.ObjectKind(n)
}

// typeMergePatch gives a merge patch the schema of the object that it changes.
// An API server's documents describe every patch as a bare object.
func typeMergePatch(operation *Operation) {
	object := operation.Result()
	for i, body := range operation.Request {
		if body.Format == MergePatch && object != nil && object.Kubernetes.Kind != "" {
			operation.Request[i].Schema = object
		}
	}
}
