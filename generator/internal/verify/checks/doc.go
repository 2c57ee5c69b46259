// Package checks takes one resource through its life with real Terraform, and
// compares each step with what the API itself says.
//
// A script makes three objects in turn: one with the required inputs; one with
// all of them, which is updated, changed from outside, imported and stripped
// again; and one whose inputs are unknown until apply, which is deleted from
// outside. Whatever happens, it ends by removing all that it made.
package checks
