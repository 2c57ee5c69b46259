package witness

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestItSharesOnlyTablesAndJSONWithTheRuntime(t *testing.T) {
	imports, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for path := range strings.FieldsSeq(string(imports)) {
		if _, name, isRuntime := strings.Cut(path, "/templates/runtime"); isRuntime && !slices.Contains([]string{"/api", "/ecma", "/value"}, name) {
			t.Errorf("the witness depends on %s", path)
		}
	}
}
