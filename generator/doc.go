// Package generator is providergen as a library, with a function for each command.
//
// Generate runs these stages once each, and none changes the result of an earlier one:
//
//  1. The configuration and the spec are loaded.
//  2. Package infer makes a model of the provider from them.
//  3. Package evolve compares that model with the lock. It returns the next lock, and
//     a copy of the model that has the state upgrades and lacks the fields that
//     `new_fields: hold` keeps back.
//  4. Packages emit and registry render that copy as files, in memory.
//
// Nothing is written until the caller calls Output.Write. Two commands also infer
// from trial configurations: Init, to see which resources can be generated, and
// Verify with Learn, to check each override before it writes it.
package generator
