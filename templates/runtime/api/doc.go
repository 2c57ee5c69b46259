// Package api declares, as plain data, how a provider talks to its API: the
// operations of each resource and the table of attribute traits that a Terraform
// schema has no words for. Generated code is written in these terms.
//
// A template is text in which {path} stands for the value of the attribute at
// that Terraform path. A wire path names fields of a request or response body,
// joined by dots; * stands for every element, and a backslash escapes the
// character after it.
package api
