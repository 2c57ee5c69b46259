// Package lifecycle creates, reads, updates and deletes one object. It makes the
// calls in the right order, waits for their effects, and sees to it that an
// object which exists is never missing from state. What to send and what to
// make of the answers is left to package reconcile.
package lifecycle
