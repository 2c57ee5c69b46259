// Package mock is an API that does what its spec says, and no more.
//
// The model tells it which operations belong together, where their envelopes
// are and what identifies an object. All else comes from the spec's schemas: a
// request that breaks them is refused, and a response holds what they list, in
// the types that they give, with the keys of each map in a new order.
package mock
