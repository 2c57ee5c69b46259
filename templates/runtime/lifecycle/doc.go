// Package lifecycle creates, reads, updates and deletes one object. It makes the
// calls in the right order, waits for their effects, and makes sure that an
// object which exists is never missing from state. What to send, and what to
// make of the answers, is left to the packages under reconcile.
//
// Renaming a team and changing its size, which has an operation of its own, takes
// these requests:
//
//	GET  /teams/old         a fresh read, from which the body is built
//	GET  /teams/new         404: the name is free
//	PUT  /teams/old         the update
//	GET  /teams/new         the same id: from here on the address is /teams/new
//	GET  /teams/new         a fresh read for the next update
//	POST /teams/new/resize  followed by polls, if the operation has a wait
//	GET  /teams/new         the echo, read again for a while if it has old values
//
// If the resize fails, state is stored under the new name all the same. Under the
// old one, the next refresh would find nothing and plan a second team.
package lifecycle
