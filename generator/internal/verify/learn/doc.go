// Package learn finds by experiment the overrides that a real API needs.
//
// A [Rehearsal] takes a few objects through their life with plain HTTP, before Terraform
// makes any. It finds values that the API accepts, plants them, and looks for them in
// the raw replies. Where the API differs from the model, it makes a [Proposal].
//
// Say a variable is created with {"value": "pgverify1"}, and reads as {"data": "pgverify1"}.
// An update to "pgverify2" moves data too. The proposal is "value: {read: data}".
//
// [Trials] then decides what is kept. The provider is built with the proposals and
// the checks run again, with Terraform. A proposal stays only if the checks that it is
// meant for pass, and no other got worse.
package learn
