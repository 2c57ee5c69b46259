// Package evolve judges a provider against its own past.
//
// The lock is the provider as its users see it. Comparing yesterday's lock with
// today's gives two things at once: the changes, each under a stable rule id,
// and the steps that carry stored state across them. Only locks are compared,
// so a new spec, a new override and a new generator are all judged alike.
package evolve
