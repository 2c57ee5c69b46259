// Package templates holds all that is copied into a provider's repository.
//
// The runtime folder is real, tested Go, which generate copies each time. The
// scaffold folder is text templates, which init fills in once; the files that
// come of them belong to the provider's author.
package templates
