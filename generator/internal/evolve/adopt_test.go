package evolve

import (
	"strings"
	"testing"
)

const handWritten = `{'format_version': '1.0', 'provider_schemas': {
	'registry.terraform.io/hashicorp/random': {},
	'registry.terraform.io/example/acme': {'resource_schemas': {
		'acme_other': {'block': {}},
		'acme_thing': {'version': 3, 'block': {
			'attributes': {
				'id': {'type': 'string', 'optional': true, 'computed': true},
				'note': {'type': 'string', 'optional': true},
				'policy': {'type': 'string', 'required': true},
				'ports': {'type': ['list', ['object', {'n': 'number'}]], 'computed': true}},
			'block_types': {
				'disk': {'nesting_mode': 'list', 'max_items': 1, 'block': {'attributes': {'size': {'type': 'number', 'required': true}}}},
				'timeouts': {'nesting_mode': 'single', 'block': {'attributes': {'create': {'type': 'string', 'optional': true}}}}}}}}}}}`

func schemas(t *testing.T) *Lock {
	t.Helper()
	lock, err := ParseSchemas("schema.json", []byte(quotes(handWritten)), "acme")
	if err != nil {
		t.Fatal(err)
	}
	return lock
}

func TestAdoptingSDKv2(t *testing.T) {
	adopted := lockOf(t, "")
	if err := adopted.Adopt(schemas(t), []string{"acme_thing"}); err != nil {
		t.Fatal(err)
	}
	next := lockOf(t, "'identity': ['id'], 'attributes': {"+typed("id int64 mode=computed, note string on_change=replace, policy json mode=required, "+
		"ports list mode=computed, ports.* object, ports.*.n int64 mode=computed, disk object, disk.size int64 mode=required")+"}")
	want := "block-to-attribute disk, type-changed disk, type-changed id, block-to-attribute timeouts, " +
		"attribute-added timeouts.delete, attribute-added timeouts.read, attribute-added timeouts.update, behaviour-changed"
	if got := brief(next.CompareAndInherit(adopted)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	got := upgraded(t, next, 3, "{'id':'7','note':'','policy':'{}','disk':[{'size':1}]}")
	if want := "{'disk':{'size':1},'id':7,'note':null,'policy':'{}'}"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	mustSay(t, next.Adopt(schemas(t), nil), "already has state upgrades")
}

func TestAdoptionMistakes(t *testing.T) {
	_, err := ParseSchemas("schema.json", []byte(quotes(handWritten)), "acne")
	mustSay(t, err, "registry.terraform.io/example/acme")
	_, err = ParseSchemas("schema.json", []byte("{}"), "acme")
	mustSay(t, err, "terraform providers schema -json")
	mustSay(t, new(Lock).Adopt(schemas(t), []string{"thingy"}), `"thing"`)
}

func TestAFileThatIsNoDumpIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`{"format_version": "1.0"}`:                       "the file has no providers",
		`{"version": 4, "lineage": "x", "resources": []}`: "this is a Terraform state",
		`{"format_version": "1.0", "values": {}}`:         "this is a Terraform state",
		`{"format_version": "1.2", "planned_values": {}}`: "this is a Terraform plan",
	} {
		if _, _, err := ParseDump("x.json", []byte(text), "acme"); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "providers schema -json") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
