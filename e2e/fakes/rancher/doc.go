// Package rancher fakes a Kubernetes API server that holds Rancher's Cluster
// custom resource, and the controller that fills in its status.
package rancher
