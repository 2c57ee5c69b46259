// Package verify proves a generated provider against an API, with real Terraform.
//
// It builds and starts the provider, starts the mock unless it is given an
// endpoint, and runs the checks of every resource side by side.
//
// Take the update check of a gate whose width is 1. Package sample makes up a
// second width, 2. Terraform applies it. verify then reads the gate straight from
// the API, and plans again. If the API still says 1, the report has:
//
//	gate
//	  FAIL update: width: the API ignored the update
//	    sent: 2
//	    got:  1
//	    fix:  width: {on_change: error}, since a create takes a value that no update does
//
// The fix comes from package learn, which saw that a real API took a width in
// create, and that no update changed it. With --learn the provider is built again
// with that override, which is kept if the check then passes.
//
//	checks   what is done to a resource, and what counts as a failure
//	example  reads and evaluates the example that an author wrote
//	driver   runs Terraform, for all of the resources at once
//	witness  calls the API with plain HTTP, without Terraform or the runtime
//	mock     an API made from the spec
//	learn    finds overrides by experiment
//	report   the outcome, as text, JSON and JUnit XML
package verify
