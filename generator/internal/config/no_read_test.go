package config

import (
	"strings"
	"testing"
)

func TestOnlyAResourcesReadCanBeNone(t *testing.T) {
	const resource = "resources: {guest: {read: none, delete: DELETE /a, "
	for entry, want := range map[string]string{
		resource + "create: PUT /a}}":                                            "",
		resource + "create: none}}":                                              `create cannot be "none"`,
		resource + "create: {call: PUT /a, upsert: true}}}":                      "upsert needs a read",
		resource + "create: PUT /a, stays_readable: false}}":                     "stays_readable needs a read",
		resource + "create: {call: PUT /a, wait: {status: state, done: [on]}}}}": "status needs a read",
		"data_sources: {guest: {read: none}}":                                    "only a resource",
	} {
		_, err := Parse(FileName, []byte("version: 1\nspec: api.yaml\nprovider: {name: acme}\n"+entry))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", entry, err, want)
		}
	}
}
