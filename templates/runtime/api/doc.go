// Package api declares, as plain data, how a provider talks to its API: the
// operations of each resource and the table of attribute traits that a Terraform
// schema has no words for. Generated code is written in these terms.
//
// A template is text in which {path} stands for the value of the attribute at
// that Terraform path. A wire path names fields of a request or response body,
// joined by dots; * stands for every element, and a backslash escapes the
// character after it. "On the wire" means as the API spells a name or a value, where
// Terraform may spell it otherwise: the attribute max_pods is maxPods on the wire.
//
// A usual resource is four calls, and a row for each attribute that has traits:
//
//	Create: Operation{Call: "POST /pools"},
//	Read:   Operation{Call: "GET /pools/{id}", Unwrap: "pool"},
//	...
//	{Path: "max_pods", Wire: "maxPods", OnChange: Replace}
package api
