package discover

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/spec"
)

const schemas = `
components:
  schemas:
    input: {type: object, required: [name], properties: {name: {type: string}, colour: {type: string}, weight: {type: integer}}}
    thing: {allOf: [{$ref: "#/components/schemas/input"}, {properties: {id: {type: string}}}]}
    things: {type: array, items: {$ref: "#/components/schemas/thing"}}
    inputs: {type: array, items: {$ref: "#/components/schemas/input"}}
    colour: {type: object, properties: {colour: {type: string}}}
    weight: {type: object, properties: {weight: {type: integer}}}
    ids: {type: object, properties: {thingIds: {type: array, items: {type: string}}, force: {type: boolean}}}
    clashing: {properties: {id: {type: string}, maxSize: {type: integer}, max_size: {type: integer}}}
    anythings: {type: array, items: {type: object}}
    anything: {}
    untyped: {type: array, items: {}}
    switched: {properties: {enabled: {type: boolean}, since: {type: string}}}
    names: {required: [names], properties: {names: {type: array, items: {type: string}}}}
    held: {properties: {thing: {type: object}}}
    changed: {properties: {modified: {type: boolean}, modified_thing: {type: object}}}
    several: {properties: {things: {$ref: "#/components/schemas/things"}}}
    ruled: {properties: {rule_name: {type: string}, branch_name: {type: string, deprecated: true}, weight: {type: integer}}}
    tagged: {properties: {thing_tag: {type: string, readOnly: true}, weight: {type: integer}, colour: {type: string}}}
    tag: {properties: {thing_tag: {type: string}}}
    copy: {properties: {organization: {type: string}, name: {type: string}}}
    hooked: {properties: {id: {type: string, readOnly: true}, name: {type: string}, config: {$ref: "#/components/schemas/colour"}}}
    broken: {$ref: "#/components/schemas/nowhere"}
    pooled:
      type: object
      properties:
        id: {type: string, readOnly: true}
        pools: {type: array, items: {type: object, required: [name], properties: {name: {type: string}, maxSize: {type: integer}}}}
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// load makes a spec from operations written as "METHOD /path request response
// summary", with the names of schemas or - for no body. A path may end in ?parameter,
// and a summary in (deprecated).
func load(t *testing.T, operations ...string) *spec.Document {
	t.Helper()
	body := func(schema string) string {
		if schema == "-" {
			return ""
		}
		return fmt.Sprintf(`content: {application/json: {schema: {$ref: "#/components/schemas/%s"}}}`, schema)
	}
	paths := map[string]string{}
	for _, line := range operations {
		f := strings.Fields(line)
		request := ""
		if path, name, ok := strings.Cut(f[1], "?"); ok {
			f[1], request = path, "parameters: [{in: query, required: true, name: "+name+"}], "
		}
		if f[2] != "-" {
			request += "requestBody: {" + body(f[2]) + "}, "
		}
		if slices.Contains(f, "(deprecated)") {
			request += "deprecated: true, "
		}
		paths[f[1]] += fmt.Sprintf("    %s: {summary: %q, %sresponses: {200: {description: OK, %s}}}\n",
			strings.ToLower(f[0]), strings.Join(f[4:], " "), request, body(f[3]))
	}
	text := "openapi: 3.0.3\ninfo: {title: Test, version: '1'}\npaths:\n"
	for path, item := range paths {
		text += fmt.Sprintf("  %q:\n%s", path, item)
	}
	doc, err := spec.Load(writeFile(t, "api.yaml", text+schemas))
	must(t, err)
	return doc
}

// crud returns the least that makes a resource.
func crud(collections ...string) []string {
	var operations []string
	for _, c := range collections {
		operations = append(operations, "POST "+c+" input thing", "GET "+c+"/{id} - thing", "DELETE "+c+"/{id} - -")
	}
	return operations
}

// propose also checks the promise that whatever is proposed generates.
func propose(t *testing.T, opts Options, operations ...string) (*Proposal, *config.Config) {
	t.Helper()
	doc := load(t, operations...)
	opts.Name, opts.Spec = "acme", "api.yaml"
	proposal, err := Propose(doc, opts)
	must(t, err)
	cfg, err := config.Parse(config.FileName, proposal.YAML)
	must(t, err)
	_, err = infer.Provider(doc, cfg)
	must(t, err)
	return proposal, cfg
}

func contains(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("missing:\n%s\nfrom:\n%s", want, text)
		}
	}
}
