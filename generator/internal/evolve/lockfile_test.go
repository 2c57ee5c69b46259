package evolve

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/templates/runtime/value"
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

// Each example's lock is compared with itself, less all that format 1 has no room for.
func TestTheFormatAloneIsNoChange(t *testing.T) {
	files, _ := filepath.Glob("../../../specs/*/" + LockFile)
	if len(files) == 0 {
		t.Fatal("there are no examples")
	}
	for _, file := range append(files, "../../testdata/lock-format-2.json") {
		read := func() *Lock {
			stored, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			lock, err := ParseLock(file, stored)
			if err != nil {
				t.Fatal(err)
			}
			return lock
		}
		old := read()
		old.Format, old.Runtime, old.Tolerated = 1, "", nil
		for _, blocks := range []map[string]*Block{{"": old.Settings}, old.Resources, old.DataSources, old.Ephemerals} {
			for _, block := range blocks {
				block.API, block.TableEntry = value.Null, TableEntry{}
				for _, attribute := range block.Attributes {
					attribute.TableEntry = TableEntry{}
				}
			}
		}
		if changes := read().CompareAndInherit(old); len(changes) > 0 {
			t.Errorf("%s: %s", file, brief(changes))
		}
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
