// Package kubernetes writes down in OpenAPI what Kubernetes leaves to convention.
//
// FromCRDs turns CustomResourceDefinitions into the document that an API server
// would serve for them. Refine then adds what such a document omits: that kind
// and apiVersion are fixed, that status is the server's, and who sets which part
// of the metadata. After that, a Kubernetes object is a resource like any other.
package kubernetes
