// Package shape joins a Terraform schema and its table of traits into one tree
// of nodes, and reads the API's JSON into Terraform's shape by it.
package shape
