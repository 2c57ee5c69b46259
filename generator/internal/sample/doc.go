// Package sample makes up valid inputs for a resource or a data source, and
// writes them as HCL.
//
// Each scalar has a sequence of candidates: the spec's example, its default,
// its enum, then values built from its format, bounds and pattern. Those that
// break a rule are dropped. A sample takes the first, further elements of a
// collection take the next, and an update takes one that differs. Values are in
// Terraform's shape, and the same model always gives the same values.
//
// A sample for a test may start from an Example that the author wrote. An update then
// takes a value close to the author's. The scalars that are made up for a test differ
// from all others in the object, and keep the order that their names imply.
package sample
