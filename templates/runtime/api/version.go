package api

// TableVersion is the version of this package's types and of what they mean. Code
// that was generated for another version may still compile, since a field that it
// does not set is just zero, but it would then do the wrong thing. Without
// Conventions, for example, a mask would be written back over a secret.
//
// Raise it once in each release that changes the meaning of a field, or adds one whose zero value changes behaviour.
// Version 1 had no such constant. The generator reads this line in a runtime that a
// provider imports in place, so keep its form and its file.
const TableVersion = 3
