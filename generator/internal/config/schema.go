package config

import _ "embed" // for JSONSchema

// SchemaFileName is where a new configuration tells editors to find JSONSchema.
const SchemaFileName = "providergen.schema.json"

//go:generate go test -run TestJSONSchemaFollowsTheTypes -update

// JSONSchema describes the file to editors. It is made from this package's types.
//
//go:embed providergen.schema.json
var JSONSchema []byte
