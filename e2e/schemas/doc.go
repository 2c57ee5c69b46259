// Package schemas runs Terraform against a provider whose spec uses the finer points
// of JSON Schema: required nulls, open objects, tuples, patterns and vendors' marks.
package schemas
