// Package plan works out what a configuration asks of an object: the planned
// state that Terraform shows, and whether the object must be replaced.
//
// The plan is a tree of steps, one for each attribute and element. Say that the
// user edits size and removes note:
//
//	attribute  prior state  config  Source      planned
//	name       "a"          "a"     Configured  "a"
//	size       1            2       Configured  2, Changed
//	note       "n"          unset   Cleared     null, Changed
//	ttl        300          unset   Default     300
//	id         "7"          output  Server      "7", since it is stable
//	updated    "Monday"     output  Server      unknown, since there is a write
//
// [New] makes two passes. The first decides each step. The second makes outputs
// unknown, which depends on whether the first found anything to write.
//
// Terraform hands apply only the planned value, so apply plans again from the same
// inputs. Packages request and newstate then walk that tree, and so cannot
// disagree with the plan that the user saw.
//
// Terraform sets two rules that shape this package. A configured attribute must
// be planned either as configured or as the prior state has it at the same path.
// And the second plan, made during apply when more values are known, may not
// change any value that the first one showed as known.
package plan
