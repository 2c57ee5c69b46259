package evolve

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The fixture uses every field of format 1. It stands for the locks in users'
// repositories, so it is never edited.
func TestFormat1OpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/format-1.lock.json")
	if err != nil {
		t.Fatal(err)
	}
	lock, err := ParseLock("lock", stored)
	if err != nil {
		t.Fatal(err)
	}
	written, err := lock.Bytes()
	if diff := cmp.Diff(string(stored), string(written)); err != nil || diff != "" {
		t.Errorf("the lock is not written as it was read (%v):\n%s", err, diff)
	}
	lock.Resources["thing"] = lock.Resources["network"]
	got := upgraded(t, lock, 0, "{'id':7,'ranges':[{'name':'a'}]}")
	if want := "{'id':'7','ranges':{'a':{}},'subnets':{'a':{}}}"; got != want {
		t.Errorf("its history gives %s, want %s", got, want)
	}
}

func TestBadLocksAreRefused(t *testing.T) {
	const thing = "{'format': 1, 'resources': {'thing': "
	for text, want := range map[string]string{
		"{'format': 99, 'resources': 'new'}":    "upgrade providergen",
		"{}":                                    "does not give its format",
		"":                                      "restore it from version control",
		"{\n'format': 1,\n<<<<<<< HEAD\n}":      "lock:3:",
		"{'format': 1, 'colour': 1}":            `unknown field "colour"`,
		thing + "null}}":                        "thing: it is null",
		thing + "{'attributes': {'a': null}}}}": "a has no type",
		thing + "{'attributes': {'a.b': {'type': 'bool'}}}}}":      "a.b is there without a",
		thing + "{'attributes': {'a': {'type': 'list'}}}}}":        "a has no element",
		thing + "{'upgrades': [{'version': 1, 'do': 'remove'}]}}}": "out of order",
	} {
		_, err := ParseLock("lock", []byte(quotes(text)))
		mustSay(t, err, want)
	}
}
