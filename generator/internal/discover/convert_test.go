package discover

import (
	"strings"
	"testing"
)

var convertible = []string{
	"POST /things pooled pooled", "GET /things/{thingId} - pooled", "DELETE /things/{thingId} - -", "GET /things - things",
	"POST /mode colour colour", "GET /mode - colour",
}

func TestConvert(t *testing.T) {
	from := writeFile(t, "generator_config.yml", `
provider: {name: acme, schema_ref: "#/components/schemas/pooled", ignores: [pools.maxSize]}
resources:
  cluster:
    create: {path: /things, method: post}
    read: {path: "/things/{thingId}", method: GET}
    schema:
      ignores: [pools.maxSize, absent, id]
      attributes:
        aliases: {thingId: id}
        overrides: {pools.name: {description: "Say: what"}}
  mode:
    create: {path: /mode, method: POST}
    read: {path: /mode, method: GET}
data_sources:
  clusters:
    read: {path: /things, method: GET}
`)
	proposal, _ := propose(t, Options{From: from}, convertible...)
	contains(t, string(proposal.YAML), `  schema_ref: "#/components/schemas/pooled"
  ignores: [pools.*.max_size]
`, `  cluster:
    create: POST /things
    read: GET /things/{thingId}
    delete: DELETE /things/{thingId}
    identity: {thingId: id}
    attributes:
      pools.*.max_size: {mode: ignore}
      pools.*.name: {description: "Say: what"}
`, "  clusters:\n    list: GET /things\n    items: clusters\n")
	contains(t, proposal.Summary(), "cluster: added the spec's delete",
		"cluster: dropped the ignore of absent", "ignore of id: it identifies the object",
		"mode: neither the file nor the spec has a delete")
}

func TestConvertReportsMistakesInTheForeignFile(t *testing.T) {
	for entry, want := range map[string]string{
		"{reed: {path: /things, method: GET}}": `did you mean "read"?`,
		"{read: {path: /thinks, method: GET}}": "GET /things",
	} {
		from := writeFile(t, "generator_config.yml", "provider: {name: acme}\ndata_sources:\n  all: "+entry)
		_, err := Propose(load(t, convertible...), Options{From: from})
		if err == nil || !strings.HasPrefix(err.Error(), from+":3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", entry, err, want)
		}
	}
}
