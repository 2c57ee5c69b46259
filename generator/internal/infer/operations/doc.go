// Package operations looks up the configured operations in the spec, and finds
// out how each is called: its encoding, its envelopes, its paging and its wait.
//
// Given
//
//	create: POST /servers     # takes {name}, returns {server, action}
//	read: GET /servers/{id}   # returns {server}
//
// the object is at "server" in both responses, and create waits by polling GET
// /actions/{id}. The schemas inside the envelopes are the bodies that package
// fields compares. Paths keep the spec's parameters, which package identity binds.
//
// Package protocol recognises each pattern. This one lets providergen.yaml
// overrule it, and reports what does not fit.
package operations
