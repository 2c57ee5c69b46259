// Package discover proposes a configuration for a spec.
//
// It only chooses operations. The shapes of paths suggest candidates, and
// package infer judges each one, so what is proposed is known to generate, and
// what is left out has a reason. Nothing depends on the order of the spec.
package discover
