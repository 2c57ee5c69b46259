// Package live tests generated providers against real servers: Gitea, Vault,
// Airflow and a Kubernetes API server. Each provider is made from the spec that its server
// publishes, and from nothing hand-written but a providergen.yaml or examples.
//
// The tests have the build tag live, and make test-live runs them. The one
// that needs a vendor's CRD has the tag corpus.
package live
