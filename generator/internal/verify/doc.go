// Package verify proves a generated provider against an API, with real Terraform.
//
// It builds and starts the provider, starts the mock unless it is given an
// endpoint, and runs the checks of every resource side by side.
//
//	checks   what is done to a resource, and what counts as a failure
//	driver   Terraform, shared by all of the resources
//	outside  the API, without Terraform or the provider
//	mock     an API made from the spec
//	learn    overrides from what the API was seen to do
//	report   the outcome, for people and for programs
package verify
