// Package examples tests the providers in generated/ with real Terraform, each
// against a fake of its API and on the problem that it is an example of.
package examples
