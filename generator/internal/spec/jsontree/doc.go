// Package jsontree reads JSON and YAML into one kind of tree that remembers lines,
// and applies OpenAPI Overlays to it.
//
// An object's members are kept sorted, so nothing built on a tree can depend
// on the order of a file's keys or on which of the two syntaxes it used.
package jsontree
