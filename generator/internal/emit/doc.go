// Package emit turns the model into Go source: a file for each resource, data
// source and ephemeral resource, and one that lists them.
//
// It decides nothing. A file is data for the runtime: a framework schema literal,
// the operations, and a table with a line for each attribute that has traits.
// Values of the runtime's api types are written by reflection, so a new trait
// needs no change here.
package emit
