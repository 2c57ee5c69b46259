// Package model is a provider as plain data: what inference decided, and why.
//
// It sits between the spec and the files. Emitters, the lock and verify read it
// and decide nothing. What the runtime must know is held in the runtime's own
// api types, so that each trait is declared once.
//
// A required property ipRange that no update takes is the [Attribute]
//
//	{Name: "ip_range", Kind: String, Mode: Required, Traits: {Wire: "ipRange", OnChange: api.Replace}}
//
// with a [Reason] for its mode and one for the replacement.
package model
