// Package spec reads an API description and answers questions about it in one
// vocabulary, whether it is OpenAPI 3.0 to 3.2, Swagger 2.0 or a Kubernetes CRD.
//
// Load only indexes the file. An operation is decoded when it is asked for, so
// a large spec costs little and a defect fails only the operations that reach
// it. Suppose that "POST /pets" takes a body of this schema:
//
//	Pet:
//	  properties:
//	    age: {type: int, maximum: 9223372036854775807}
//	    owner: {$ref: people.yaml#/Person, readOnly: yes}
//
// Document.Operation("POST /pets") takes three steps:
//
//  1. Slice (slice*.go). The operation, Pet and Person are copied into a small
//     document of their own. Slips are corrected on the way: int becomes integer
//     and yes becomes true. Each schema is marked with its place in the spec.
//  2. Load. kin-openapi decodes that document into its types, converts a Swagger
//     operation to OpenAPI 3, and resolves the references.
//  3. Read (decode*.go). Its result becomes an Operation and Schemas, which add
//     what its types cannot hold: the pointer that gives an error its line, and
//     a maximum with all of its digits.
//
// If people.yaml is missing, the operation still decodes. Only the Schema of
// owner has an Err, which names the line of the $ref.
//
// A Document is safe for concurrent use. What it returns is shared and must
// not be changed.
package spec
