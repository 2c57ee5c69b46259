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
// These words recur:
//
//   - The wire is the API's JSON.
//   - The echo is what a read returned right after a write.
//   - An output is set only by the server. In the schema it is Computed and not Optional.
//   - A node is nested if it is an object or a collection of objects. A sequence is a list or a set.
//   - A place's Step.Kind is the kind of what holds its value, so Object means an attribute.
//   - Null, "", 0, false and an empty collection are empty values.
//   - Conventions are the API's habits, such as what the names of secrets look like, and which paths hold ids (IDFields).
//   - A variant is one member of a union of objects. Its When holds the values that select it, such as type = "s3".
//   - An attribute's role in a variant is an input, an output, or another variant's.
//   - The kind Any is JSON that has no schema. value.Any is another thing: the path step *, for every key or element.
//   - JSON text is JSON that a user wrote in an ordinary string.
//   - A node's ToAPI and FromAPI convert a value that the API encodes, as in base64. They are usually nil.
//   - A node's Hidden fields are on the wire, but not in the schema.
//
// A node embeds the attribute's row of the table, an api.Attribute. These of its fields say where the value is:
//
//   - Wire is the field's name on the wire.
//   - Read and FromCreate say where a response has the value, if not under that name.
//   - A Local attribute, such as a path parameter, is in no request body.
//   - A Group is an object that only Terraform has.
//   - A Flattened attribute lies deeper on the wire, as url may at config.url. "url" is then among config's
//     FlattenedKeys.
//   - The fields of a Whole or a Rest attribute are those of the object around it.
//
// These say what form it has:
//
//   - A JSON attribute is a string in Terraform, and any JSON value on the wire.
//   - A map with a Key is an array on the wire, as above.
//   - AsNumber and AsBool send a string as the type that it spells. IntegerOnly limits that to plain integers.
//   - Ref lists the fields, such as id and name, of the object that responses hold in place of a scalar.
//   - Block says which kind of Terraform block it is, if any. With OneElement, that block stands for one object.
//   - Const is JSON that is always sent.
//   - File marks an upload's hash, and names the attributes from which users give the file.
//
// And these say how it behaves:
//
//   - Returned says whether reads hold the value: always, never, only Once in a write's reply, or rewritten into an
//     unrelated form.
//   - OnChange says what a change does, if no update takes the value.
//   - Nullable lets an update clear it with null. NullInCreate and NullInUpdate send null where it has no value.
//   - Needed means that it must be set, although the schema cannot say so.
//   - Match names the attributes that identify an element of a list.
//   - From holds the templates from which the value is derived.
//   - FromProvider means that the provider's setting of the same name fills it.
//   - A former name (FormerNameOf) keeps working for a renamed attribute. Both are computed in the schema, and
//     RenamedMode is the real mode.
package shape
