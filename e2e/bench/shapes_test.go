package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// specShape is a spec that is small or plain, and that naive code takes far too long for.
type specShape struct {
	name string
	// size is a large n. limit is part of the error at that size, or empty if there is a result.
	size  int
	limit string
	parts func(n int) parts
}

// parts go into a spec of one resource. x is the schema of one of its properties, and beside are others.
type parts struct{ x, beside, schemas, parameters, paths, data string }

const text = `{"type": "string"}`

// each joins n copies of an entry, in which # is its number and + the next.
func each(n int, entry string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = strings.ReplaceAll(strings.ReplaceAll(entry, "#", strconv.Itoa(i)), "+", strconv.Itoa(i+1))
	}
	return strings.Join(entries, ",")
}

// ref refers to a schema. Its @ becomes a # when the spec is written.
func ref(name string) string { return `{"$ref": "@/components/schemas/` + name + `"}` }

func object(properties string) string {
	return `{"type": "object", "properties": {` + properties + `}}`
}

// chain gives n schemas, each of which holds the next as link says.
func chain(link string) func(int) parts {
	return func(n int) parts {
		return parts{x: ref("S0"), schemas: each(n, `"S#": `+fmt.Sprintf(link, ref("S+"))) + fmt.Sprintf(`, "S%d": %s`, n, object(`"last": `+text))}
	}
}

// tangle gives n schemas that all have the properties that refer returns.
func tangle(refer func(n int) string) func(int) parts {
	return func(n int) parts {
		return parts{x: ref("S0"), schemas: each(n, `"S#": `+object(`"v#": `+text+`, `+refer(n)))}
	}
}

func property(schema func(n int) string) func(int) parts {
	return func(n int) parts { return parts{x: schema(n)} }
}

var shapes = []specShape{
	{"schemas that all refer to each other", 11, "", tangle(func(n int) string { return each(n, `"p#": `+ref("S#")) })},
	{"unions that all refer to each other", 40, "limit of 3000000 steps", tangle(func(n int) string {
		return each(2, `"p#": {"oneOf": [`+each(n, ref("S#"))+`]}`)
	})},
	{"small values", 10 << 20, "holds more than the limit", func(n int) parts { return parts{x: text, data: strings.Repeat("0,", n) + "0"} }},
	{"enum values", 50_000, "", property(func(n int) string { return `{"type": "string", "enum": [` + each(n, `"v#"`) + `]}` })},
	{"uses of one enum", 2000, "limit of 200000 enum values", func(n int) parts {
		return parts{x: text, beside: each(n, `"p#": `+ref("E")), schemas: `"E": {"enum": [` + each(n, `"v#"`) + `]}`}
	}},
	{"constants in a union", 10_000, "", property(func(n int) string { return `{"oneOf": [` + each(n, `{"const": "v#"}`) + `]}` })},
	{"objects in a union", 2000, "", property(func(n int) string {
		return `{"oneOf": [` + each(n, object(`"type": {"const": "t#"}, "p#": `+text)) + `]}`
	})},
	{"members of a union", 20_000, "oneOf has more than the limit of 10000", property(func(n int) string { return `{"oneOf": [` + each(n, text) + `]}` })},
	{"required properties", 4000, "", property(func(n int) string {
		return `{"required": [` + each(n, `"p#"`) + `], "properties": {` + each(n, `"p#": `+text) + `}}`
	})},
	{"chain of arrays", 20_000, "", chain(`{"type": "array", "items": %s}`)},
	{"chain of objects", 20_000, "", chain(object(`"next": %s`))},
	{"chain of allOf", 5000, "limit of 100 levels", chain(`{"allOf": [%s, ` + object(`"p#": `+text) + `]}`)},
	{"chain of references", 20_000, "limit of 100 references", chain(`%s`)},
	{"parameters", 10_000, "limit of 1000 parameters", func(n int) parts {
		return parts{x: text, parameters: each(n, `{"name": "q#", "in": "query"}`)}
	}},
	{"paths", 20_000, "", func(n int) parts { return parts{x: text, paths: each(n, `"/other#/{id}": {"get": {}}`)} }},
}

// shapeConfig is for the commands after init, which leaves out a resource that passes a limit.
const shapeConfig = `version: 1
spec: %q
provider: {name: bench}
resources:
  thing: {create: POST /things, read: "GET /things/{id}", update: "PUT /things/{id}", delete: "DELETE /things/{id}"}
`

// write saves the spec as JSON or YAML, in a folder that has a configuration for it, and returns its path.
func (s specShape) write(t testing.TB, n int, format string) string {
	p := s.parts(n)
	more := func(entries string) string { return strings.TrimSuffix(","+entries, ",") }
	body := `{"content": {"application/json": {"schema": ` + ref("Thing") + `}}}`
	responses := `"responses": {"200": ` + body + `}`
	sections := []string{
		`"openapi": "3.1.0"`,
		`"x-data": [` + p.data + `]`,
		`"paths": {"/things": {"post": {"requestBody": ` + body + `, ` + responses + `}}, "/things/{id}": {"delete": {}, ` +
			`"get": {"parameters": [` + p.parameters + `], ` + responses + `}, "put": {"requestBody": ` + body + `, ` + responses + `}}` + more(p.paths) + `}`,
		`"components": {"schemas": {"Thing": ` + object(`"id": {"type": "string", "readOnly": true}, "x": `+p.x+more(p.beside)) + more(p.schemas) + `}}`,
	}
	spec := "{" + strings.Join(sections, ",") + "}"
	if format == "yaml" {
		spec = strings.Join(sections, "\n")
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "api."+format)
	for name, content := range map[string]string{
		"api." + format: strings.ReplaceAll(spec, "@", "#"), "providergen.yaml": fmt.Sprintf(shapeConfig, path), "go.mod": "module example.com/bench",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return path
}
