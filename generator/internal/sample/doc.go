// Package sample makes up valid inputs for a resource or a data source, and
// writes them as HCL.
//
// Each scalar has a sequence of candidates: the spec's example, its default,
// its enum, then values built from its format, bounds and pattern. Those that
// break a rule are dropped. A sample takes the first, further elements of a
// collection take the next, and an update takes one that differs. Values are in
// Terraform's shape, and the same model always gives the same values.
package sample
