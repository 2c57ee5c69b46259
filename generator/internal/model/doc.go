// Package model is a provider as plain data: what inference decided, and why.
//
// It sits between the spec and the files. Emitters, the lock and verify read it
// and decide nothing. What the runtime must know is held in the runtime's own
// api types, so that each trait is declared once.
package model
