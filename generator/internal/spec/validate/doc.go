// Package validate checks what a request holds against the spec's schemas.
//
// kin-openapi does the checking. This package gives it each schema as a server
// would read it, since a strict reading refuses requests that real APIs take:
//
//   - A value may match several members of a oneOf, which often overlap.
//   - A read-only property is neither required nor refused.
//   - An object with "additionalProperties: false" also takes the properties
//     that allOf adds to it.
//   - A format, and a pattern that Go cannot compile, are not checked.
//   - In a merge patch, any property may be absent or null.
//
// kin-openapi holds numbers as float64, so bounds and enums are compared at that
// precision. An integer above 2^53 can pass a bound that it just misses.
package validate
