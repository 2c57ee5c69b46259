// Package value is an immutable JSON tree that can also hold "unknown".
//
// Terraform's values and the API's bodies are both held in it. Plain Go values
// cannot say "not known until apply", and float64 loses digits; here unknown is
// a kind of its own and a number is its exact decimal text.
package value
