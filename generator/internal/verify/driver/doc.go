// Package driver runs real Terraform for many scripts at once.
//
// A script is plain sequential code that plans and applies one Object at a time.
// Starting Terraform costs far more than one more resource does, so a Pool waits
// until every script has asked for something, and answers many with one command.
// Each Object keeps its own part of the state and has its own file, which is how
// a diagnostic finds its script. The provider is started once and reattached.
package driver
