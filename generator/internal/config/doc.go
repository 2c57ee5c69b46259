// Package config reads and edits providergen.yaml.
//
// The Go types are the one definition of the file: their tags drive a strict
// decoder, and their comments become the JSON Schema that editors show. A zero
// field means "infer it". Every entry remembers its place in the file, so that
// later stages can report their own errors there.
package config
