// Package spec reads an API description and answers questions about it in one
// vocabulary, whether it is OpenAPI 3.0 or 3.1, Swagger 2.0 or a Kubernetes CRD.
//
// Load only indexes the file. An operation is decoded when it is asked for,
// together with the schemas that it reaches, so a large spec costs little and a
// defect costs only the operations that lead to it.
//
// A Document is safe for concurrent use. What it returns is shared and must
// not be changed.
package spec
