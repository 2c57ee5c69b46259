// Package infer makes the model of a provider from a spec and its configuration.
//
// Each resource, data source and ephemeral resource goes through four stages. A
// stage reads the results of the earlier ones and changes none of them.
//
//	operations  looks up the calls, and finds the object inside their envelopes
//	fields      compares the bodies: who sets each field, and how it comes back
//	identity    binds each parameter of the calls to a field
//	attributes  builds the Terraform attributes from the fields and the bindings
//
// All of them read schemas through package normal and take their word lists from
// package convention. Every decision leaves its reason in the model.
//
// The examples show the attributes that come of testdata/records.yaml, and the
// stages on the way.
package infer
