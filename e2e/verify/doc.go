// Package verify tests the verify command: against its own mock, against fake
// APIs that misbehave, and, with the live build tag, against a real Gitea. With
// the stress build tag, it also verifies the four example providers.
package verify
