// Package flat lists the schemas that describe one value, by following allOf,
// oneOf and anyOf, and answers questions about the list.
//
// For {allOf: [Base, {oneOf: [Cat, Dog]}]}, Parts has Base, Either has Base, Cat
// and Dog, and Fitting has Base and whichever of Cat and Dog suits a value.
//
// Nothing is merged here. Inference merges schemas into one, in package normal.
// Samples and the mock do not use that result, so that verify can catch a
// mistake in it.
package flat
