// Package tree compares the schemas of an object's requests and responses, and
// makes one tree of Terraform attributes from them.
//
// What a field is follows from the sides that have it: one that only responses
// hold is an output, and one that only create takes forces replacement. The
// author's overrides are applied on the way down, since they change what lies below.
package tree
