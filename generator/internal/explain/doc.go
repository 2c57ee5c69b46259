// Package explain shows the model to a provider's author: what each attribute
// is, why, where the spec says so, and the configuration that would change it.
//
// Inference recorded the reasons. This package picks out what was asked for as a
// Report, whose JSON form is the command's, and draws it as a tree.
package explain
