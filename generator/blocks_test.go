package generator

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

const (
	diskProperty   = "disk: {type: object, properties: {size: {type: integer}, key: {type: object, properties: {name: {type: string}}}}}"
	rulesProperty  = "rules: {type: array, maxItems: 3, items: {type: object, properties: {port: {type: integer}}}}"
	statusProperty = "status: {type: object, readOnly: true, properties: {phase: {type: string}}}"
	allProperties  = diskProperty + ", " + rulesProperty + ", " + statusProperty
	asBlocks       = "    timeouts: block\n    attributes: {disk: {block: list}, disk.key: {block: set}, rules: {block: set}, status: {block: list}}\n"
)

// expectUpgrade runs the steps that the lock has after a version on stored state.
func (e evolving) expectUpgrade(from int64, stored, want string) {
	e.t.Helper()
	p, err := load(e.config())
	e.must(err)
	next, err := p.nextRelease()
	e.must(err)
	supply := func(upgrade.Request) (value.Value, error) { return value.String("supplied"), nil }
	result, err := upgrade.Run(next.provider.Resources[0].History, from, value.MustParse(stored), supply)
	if err != nil || !result.State.Equal(value.MustParse(want)) {
		e.t.Errorf("%s becomes %s with %v, want %s", stored, result.State, err, want)
	}
}

// changes lists the changes since the lock as "rule path".
func (e evolving) changes() string {
	var all []string
	for _, change := range e.report().Changes {
		all = append(all, strings.TrimSpace(change.ID+" "+change.Path))
	}
	return strings.Join(all, ", ")
}

func TestAttributesBecomeBlocksAndGoBack(t *testing.T) {
	e := newEvolving(t, allProperties)
	e.configure(asBlocks)
	e.expect(e.changes(), "attribute-to-block disk,", "attribute-to-block disk.*.key,", "attribute-to-block rules,", "attribute-to-block timeouts", "type-changed status")
	e.omits(e.changes(), "attribute-to-block status", "attribute-removed")
	e.generate("attribute-to-block", "type-changed", "clearing-added")
	e.expectDiff(DiffOptions{}, false, "Nothing changes")
	e.expect(e.read("providergen.lock.json"), `"disk": {"type": "list", "mode": "optional", "max_length": 1, "block": true`, `"disk.*.key.*.name"`)
	e.expectUpgrade(0, `{"disk": {"key": {"name": "k"}}, "rules": [{"port": 1}]}`, `{"disk": [{"key": [{"name": "k"}]}], "rules": [{"port": 1}]}`)

	e.configure("")
	e.expect(e.changes(), "block-to-attribute disk,", "block-to-attribute disk.key,", "block-to-attribute rules,", "block-to-attribute timeouts")
	e.generate("block-to-attribute", "type-changed", "attribute-removed")
	e.expectUpgrade(1, `{"disk": [{"size": 1, "key": []}], "rules": []}`, `{"disk": {"size": 1, "key": null}, "rules": null}`)
}

func TestBlocksBecomeJSONAndGoBack(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties(allProperties)
	e.configure(asBlocks)
	e.generate("attribute-removed", "attribute-to-block")
	e.configure("    attributes: {disk: {type: json}}\n")
	e.generate("block-to-attribute", "type-changed", "attribute-removed")
	e.expectUpgrade(1, `{"disk": [{"key": [{"name": "k"}]}]}`, `{"disk": "{\"key\":{\"name\":\"k\"}}"}`)
	e.configure(asBlocks)
	e.generate("attribute-to-block", "type-changed", "clearing-added")
	e.expectUpgrade(2, `{"disk": "{\"key\":{\"name\":\"k\"}}"}`, `{"disk": [{"key": [{"name": "k"}]}]}`)
}

const thingWithBlocks = `"acme_thing": {"block": {
	"attributes": {"id": {"type": "string", "optional": true, "computed": true}, "status": {"type": ["list", ["object", {"phase": "string"}]], "computed": true}},
	"block_types": {
		"disk": {"nesting_mode": "list", "max_items": 1, "block": {"block_types": {
			"key": {"nesting_mode": "set", "max_items": 1, "block": {"attributes": {"name": {"type": "string", "optional": true, "computed": true}}}}}}},
		"rules": {"nesting_mode": "set", "block": {"attributes": {"port": {"type": "number", "optional": true, "computed": true}}}},
		"timeouts": {"nesting_mode": "single", "block": {"attributes": {"default": {"type": "string", "optional": true}}}}}}}`

func TestAdoptedBlocksStayAndNewFieldsAreHeldInThem(t *testing.T) {
	e := newEvolving(t, allProperties)
	e.adopt(thingWithBlocks, "thing")
	e.configure(asBlocks + "    new_fields: hold\n")
	if got, want := e.changes(), "attribute-added timeouts.create, attribute-added timeouts.delete, attribute-added timeouts.read, attribute-added timeouts.update, behaviour-changed"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if held := e.heldPaths(); held != "disk.size" {
		t.Errorf("%q is held back, want disk.size", held)
	}
	e.generate()
	const stored = `{"disk": [{"key": []}], "rules": [], "status": [{"phase": "up"}]}`
	e.expectUpgrade(0, stored, stored)
}

func TestAnIdentityInsideABlock(t *testing.T) {
	const identity = "    identity: {id: disk.key.name}\n"
	e := newEvolving(t, allProperties)
	e.configure(asBlocks)
	e.generate("attribute-to-block", "type-changed", "clearing-added")
	e.configure(asBlocks + identity)
	e.generate("identity-changed", "required-added", "replacement-added")
	e.expectDiff(DiffOptions{}, false, "Nothing changes")

	e.configure(identity)
	e.omits(e.changes(), "identity-changed")

	e = newEvolving(t, allProperties)
	e.adopt(strings.Replace(thingWithBlocks, `"name"`, `"title"`, 1), "thing")
	e.configure(asBlocks + identity)
	e.generate("identity-changed", "required-added", "attribute-removed")
	e.expectUpgrade(0, `{"disk": []}`, `{"disk": [{"key": [{"name": "supplied"}]}]}`)
}

func TestBlocksInTheManualAndInExplain(t *testing.T) {
	e := newEvolving(t, "a: {type: string}")
	e.properties(allProperties, "disk", "rules")
	e.configure(strings.Replace(asBlocks, "disk: {", "disk: {sensitive: true, ", 1))
	e.replace(ConfigFile, "docs: false\n", "")
	e.must(os.WriteFile(filepath.Join(e.dir, "go.mod"), []byte("module example.com/acme\n"), 0o600))
	e.generate("attribute-removed", "attribute-to-block", "required-added")
	e.expect(e.read("docs/resources/thing.md"), "  disk {\n", "  rules {\n", "`disk` (Block List, Min: 1, Max: 1)", "`key` (Block Set, Max: 1)",
		"`rules` (Block Set, Min: 1, Max: 3)", "`status` (Attributes List)", "`timeouts` (Block)", "`default` (String)", "`name` (String, Sensitive)")
	e.expect(e.explain("thing.disk.key"), "set block of at most one element", "a block cannot be computed", "the block key is")
}

func TestWhatABlockCannotBe(t *testing.T) {
	e := newEvolving(t, allProperties)
	for overrides, want := range map[string]string{
		"disk.key: {block: list}":                           "give disk a `block` too",
		"rules: {block: single}":                            "use `block: list` or `block: set`",
		"rules: {block: list, key: port}":                   "remove `key`",
		"rules: {block: list, default: []}":                 "remove `default`",
		"rules: {block: set, ordered: true}":                "remove `ordered`",
		"disk: {block: list, was: old, alias: true}":        "remove `alias`",
		"disk: {block: set}, disk.size: {write_only: true}": "use `block: list`",
		"disk.size: {block: list}":                          "neither an object nor a list of objects",
	} {
		e.configure("    attributes: {" + overrides + "}\n")
		e.expectRefusal("providergen.yaml:", want)
	}
}
