package config

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSetOverrides(t *testing.T) {
	edit := Edit{Keys: ofAttribute("thing", "rules.*.id", "default"), Value: "null", Reason: "seen\nonce"}
	for name, c := range map[string]struct{ before, after string }{
		"no attributes": {
			"\n# about docs\ndocs: false\n",
			"    attributes:\n      # seen once\n      rules.*.id: {default: null}\n\n# about docs\ndocs: false\n",
		},
		"after a list that is not indented": {
			"    was:\n    - old\n",
			"    was:\n    - old\n    attributes:\n      # seen once\n      rules.*.id: {default: null}\n",
		},
		"empty attributes": {
			"    attributes: # none yet\n      # a: {}\n",
			"    attributes: # none yet\n      # seen once\n      rules.*.id: {default: null}\n      # a: {}\n",
		},
		"another attribute, and no last newline": {
			"    attributes:\n        a:\n            mode: ignore # why",
			"    attributes:\n        a:\n            mode: ignore # why\n        # seen once\n        rules.*.id: {default: null}",
		},
		"a flow entry": {
			"    attributes:\n      rules.*.id: {name: n}   # mine\n",
			"    attributes:\n      # seen once\n      rules.*.id: {default: null, name: n}   # mine\n",
		},
		"a key in flow style": {
			"    attributes: {é: {}, rules.*.id: {default: [\"a,}\", {b: c}], name: n}}\n",
			"    # seen once\n    attributes: {é: {}, rules.*.id: {default: null, name: n}}\n",
		},
		"a key in block style": {
			"    attributes:\n      rules.*.id:\n        default:\n          - 1\n        name: n\n",
			"    attributes:\n      rules.*.id:\n        # seen once\n        default: null\n        name: n\n",
		},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			file := func(tail string) string { return "\ufeff" + strings.ReplaceAll(thing+tail, "\n", newline) }
			got, err := SetOverrides([]byte(file(c.before)), []Edit{edit})
			if diff := cmp.Diff(file(c.after), string(got)); diff != "" {
				t.Errorf("%s: %v\n%s", name, err, diff)
			}
		}
	}
}

func TestSetOverridesRefuses(t *testing.T) {
	for want, c := range map[string]struct {
		tail string
		edit Edit
	}{
		`no resource "other"`: {"", Edit{ofAttribute("other", "a", "stable"), "true", ""}},
		"YAML anchor":         {"    attributes: {a: &x {}, b: *x}\n", Edit{ofAttribute("thing", "a", "stable"), "true", ""}},
		"true or false":       {"", Edit{ofAttribute("thing", "a", "stable"), "often", ""}},
	} {
		if _, err := SetOverrides([]byte(thing+c.tail), []Edit{c.edit}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func ofAttribute(resource, path, key string) []string {
	return []string{"resources", resource, "attributes", path, key}
}

func TestSetOverridesOfOperations(t *testing.T) {
	const head = "version: 1\nspec: api.yaml\nprovider:\n  name: acme\nresources:\n  thing:\n    create: POST /things\n"
	got, err := SetOverrides([]byte(head+"    read: GET /things/{id} # mine\n"), []Edit{
		{[]string{"resources", "thing", "read", "unwrap"}, "data", "wrapped"},
		{[]string{"resources", "thing", "read", "gone"}, "{status: [dead]}", "stays"},
	})
	want := head + "    # wrapped\n    # stays\n    read: {gone: {status: [dead]}, call: \"GET /things/{id}\", unwrap: data} # mine\n"
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestAFurtherCallIsEditedByItsIndex(t *testing.T) {
	const head = "version: 1\nspec: api.yaml\nprovider: {name: acme}\nresources:\n  thing:\n    create: POST /things\n    read:\n      call: GET /things/{id}\n"
	for _, c := range []struct{ after, index, want string }{
		{"after:\n      - GET /a\n      - GET /b # mine", "1", "after:\n      - GET /a\n      # why\n      - {call: \"GET /b\", unwrap: data} # mine"},
		{"after: ['GET /a', {call: GET /b}]", "0", "# why\n      after: [{call: \"GET /a\", unwrap: data}, {call: GET /b}]"},
		{"after:\n      - call: GET /a\n      - GET /b", "0", "after:\n      - call: GET /a\n        # why\n        unwrap: data\n      - GET /b"},
		{"after: {call: GET /a}", "0", "# why\n      after: {unwrap: data, call: GET /a}"},
	} {
		got, err := SetOverrides([]byte(head+"      "+c.after+"\n"), []Edit{{[]string{"resources", "thing", "read", "after", c.index, "unwrap"}, "data", "why"}})
		if diff := cmp.Diff(head+"      "+c.want+"\n", string(got)); diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}
