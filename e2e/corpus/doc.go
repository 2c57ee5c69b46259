// Corpus takes every spec in a folder through init, go build and terraform
// providers schema, and prints a Markdown table of the results.
//
//	go run ./e2e/corpus [-init-only] [-keep DIR] SPECS
package main
