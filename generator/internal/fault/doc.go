// Package fault is how the generator says that its input is wrong: what, where,
// and how to fix it. It also reads the user's text files, the first place where
// input can be wrong.
package fault
