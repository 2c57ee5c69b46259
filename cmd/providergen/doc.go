// Providergen generates a Terraform provider from an OpenAPI document.
//
// The commands here only turn flags into calls of package generator, and its
// results into text. Run providergen --help for the list.
package main
