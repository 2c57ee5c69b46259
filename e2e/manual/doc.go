// Package manual keeps the pages in docs/ true. It runs their examples with real
// Terraform and the provider in testdata/acme, and compares what they quote and
// refer to with the repository.
package manual
