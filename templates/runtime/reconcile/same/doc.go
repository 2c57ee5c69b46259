// Package same says when two values that differ may still mean the same thing.
// Servers normalize what they are given, and without these tests each of the
// following would look like a write that did not take:
//
//	written                     returned                 test
//	" My Team"                  "my team"                IgnoringCaseAndSpaces
//	"2026-01-01T01:00:00+01:00" "2026-01-01T00:00:00Z"   ByFormat
//	"0.5"                       "500m"                   ByAnyFormat
//	"www"                       "www.example.com"        KeepsWords
//	0.9                         0.8999999761581421       AtPrecision
//	{"tags": []}                nothing                  AsAbsent
//	"hunter2"                   "********"               IsMask
//
// The tests look only at the two values. Whether a likeness is enough to hide a
// difference depends on what else is known, and the callers decide that.
//
// These words recur:
//
//   - The echo is what a read returned right after a write.
//   - A node is the schema of a value. Its Format is the kind of text that the spec gives it, such as a duration.
//   - Its Conventions list the formats in which the API may rewrite any string, and what masks and the names of secrets
//     look like. A place is a secret's if it is sensitive or has such a name.
//   - NonEmpty marks an attribute for which the API refuses an empty value or 0, and Enum one with a fixed set of values.
//   - An output is set only by the server. An attribute is returned if reads hold it.
//   - EnterIfJSON parses a string attribute that holds JSON. What is inside has no schema, and the kind Any.
package same
