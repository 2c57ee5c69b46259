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
//
// A node embeds the attribute's row of the table, an api.Attribute, and these words and fields come from there:
//
//   - The wire is the API's JSON, and Wire a field's name in it. Read and FromCreate say where a response has
//     the value, if not under that name.
//   - An output is set only by the server. A Local attribute, such as a path parameter, is in no request body.
//   - A JSON attribute is a string in Terraform, and any JSON value on the wire.
//   - A map with a Key is an array on the wire, as above.
//   - A Group is an object that only Terraform has. A Flattened attribute lies deeper on the wire, as url may at
//     config.url. The fields of a Whole or a Rest attribute are those of the object around it.
//   - Ref lists the fields, such as id and name, of the object that responses hold in place of a scalar.
//   - A former name (FormerNameOf) is an attribute that keeps working for a renamed one.
//   - A variant is one member of a union of objects. Its When holds the values that select it, such as type =
//     "s3".
//   - The echo is what a read returned right after a write.
package shape
