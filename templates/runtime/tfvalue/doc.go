// Package tfvalue converts between Terraform's values, types and paths and the
// runtime's own, so that the code which decides things needs no framework.
//
// [From] and [To] convert values, and keep an unknown at any depth. [Shape] converts a
// schema, and [Path] the place of a diagnostic.
//
// A node, of package shape, describes one attribute. The table is the generated list
// of traits, which say what a schema cannot, such as the API's name for an attribute.
package tfvalue
