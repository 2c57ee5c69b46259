// Package shape joins a Terraform schema and its table of traits into one tree
// of nodes, and converts values between the API's JSON and Terraform's shape.
//
// With the table entry {Path: "inputs", Key: "type"}, the node for "inputs"
// converts between these two:
//
//	wire:      "inputs": [{"type": "logs", "enabled": true}]
//	Terraform: "inputs": {"logs": {"enabled": true}}
//
// A [Node] describes every value that an attribute can have. A [Place] is one
// of those values' positions, such as inputs["logs"].enabled.
package shape
