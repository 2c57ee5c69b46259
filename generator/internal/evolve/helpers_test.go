package evolve

import (
	"strings"
	"testing"
)

// lockOf returns a lock with one resource, acme_thing. The text holds the members
// of its block, with ' for ". Only "attributes" may go without its name and braces.
func lockOf(t *testing.T, block string) *Lock {
	t.Helper()
	if !strings.Contains(block, "'attributes'") {
		block = "'attributes': {" + block + "}"
	}
	return parse(t, "'resources': {'thing': {"+block+"}}")
}

func parse(t *testing.T, members string) *Lock {
	t.Helper()
	lock, err := ParseLock("lock", []byte(quotes("{'format': 1, 'provider': 'acme', "+members+"}")))
	if err != nil {
		t.Fatal(err)
	}
	return lock
}

func quotes(text string) string { return strings.ReplaceAll(text, "'", `"`) }

// brief spells changes as "rule path", joined by commas.
func brief(changes []Change) string {
	var parts []string
	for _, c := range changes {
		parts = append(parts, strings.TrimSpace(c.ID+" "+c.Path))
	}
	return strings.Join(parts, ", ")
}

func mustSay(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want one that says %q", err, want)
	}
}
