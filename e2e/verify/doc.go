// Package verify tests the verify command: against its own mock, against fake
// APIs that misbehave, and, with the live build tag, against a real Gitea. With
// the stress build tag, it also has the slow tests, whose names begin with TestStress.
package verify
