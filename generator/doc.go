// Package generator is providergen as a library, with a function for each command.
//
// Data flows one way. The configuration and the spec are loaded into a model of
// the provider; the lock adds its history; the model is rendered into files in
// memory; and only then is anything written.
package generator
