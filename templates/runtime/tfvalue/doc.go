// Package tfvalue converts between Terraform's values, types and paths and the
// runtime's own, so that the code which decides things needs no framework.
//
// [From] and [To] convert values, and keep an unknown at any depth. [Shape] converts a
// schema, and [Path] the place of a diagnostic.
package tfvalue
