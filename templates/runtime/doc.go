// Package runtime runs a generated provider. Generated code only declares
// schemas, operations and tables of traits; this package joins them to the
// Terraform framework, and holds the small API for hand-written code: [Provider],
// [Extensions] and [Client].
//
// The packages below it are not part of that API.
package runtime
