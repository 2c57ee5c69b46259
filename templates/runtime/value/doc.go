// Package value is an immutable JSON tree that can also hold "unknown".
//
// Terraform's values and the API's bodies are both held in it. Plain Go values
// cannot say "not known until apply", and float64 loses digits; here unknown is
// a kind of its own and a number is its exact decimal text.
//
// A Value's methods never change it: Set, With, Without and Merge return a new one. Field and Item take one step into a
// value, Get takes several, and At a dotted path. Each gives null for what is not there.
//
// Inside, a scalar has its text, a list its items and a map its fields. The other two are then empty, so code
// can range over the items or the fields of any value without asking for its kind.
package value
