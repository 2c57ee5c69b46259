// Package learn turns what an API was seen to do into overrides.
//
// Notes are told what was written and what came back. They conclude only what
// all of the evidence agrees on, and only what the model does not say already.
package learn
