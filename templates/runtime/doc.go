// Package runtime runs a generated provider. Generated code only declares
// schemas, operations and tables of traits; this package joins them to the
// Terraform framework, and holds the small API for hand-written code: [Provider],
// [Extensions], [Hooks], [Operation] and [Client].
//
// Of the packages below it, that API has all of value, and the types Request and
// Hook of upgrade. The rest may change with any release.
package runtime
