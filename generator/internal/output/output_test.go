package output_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergen/providergen/generator/internal/output"
)

const header = "// " + output.Marker + "\n"

var rules = output.Rules{Owned: []string{"*/*.go"}, Unmarked: []string{"lock.json"}}

type tree map[string]string

func (t tree) files() output.Files {
	files := output.Files{}
	for name, content := range t {
		files[name] = []byte(content)
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderWith(t *testing.T, files tree) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
	return dir
}

// expectTree also fails on an empty folder.
func expectTree(t *testing.T, dir string, want tree) {
	t.Helper()
	got := tree{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		must(t, err)
		if children, _ := os.ReadDir(filepath.Join(dir, name)); !entry.IsDir() || len(children) == 0 {
			content, _ := os.ReadFile(filepath.Join(dir, name))
			got[name] = string(content)
		}
		return nil
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the folder differs (-want +got):\n%s", diff)
	}
}

func TestApply(t *testing.T) {
	dir := folderWith(t, tree{
		"a/changed.go":   header + "old",
		"a/mine.go":      "package a\n\n// It quotes " + output.Marker,
		"b/orphan.go":    header,
		"c/d/faraway.go": header,
		"lock.json":      "{}",
	})
	plan, err := output.Compare(dir, tree{"a/changed.go": header + "new", "e/new.go": header, "lock.json": "[]"}.files(), rules)
	must(t, err)
	must(t, plan.Apply())
	expectTree(t, dir, tree{
		"a/changed.go":   header + "new",
		"a/mine.go":      "package a\n\n// It quotes " + output.Marker,
		"c/d/faraway.go": header,
		"e/new.go":       header,
		"lock.json":      "[]",
	})
}

func TestUnchangedFilesAreNotTouched(t *testing.T) {
	dir := folderWith(t, tree{"a/same.go": header, "a/windows.go": strings.ReplaceAll(header+"x\n", "\n", "\r\n")})
	then := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	must(t, os.Chtimes(filepath.Join(dir, "a/same.go"), then, then))

	plan, err := output.Compare(dir, tree{"a/same.go": header, "a/windows.go": header + "x\n"}.files(), rules)
	must(t, err)
	must(t, plan.Apply())
	info, err := os.Stat(filepath.Join(dir, "a/same.go"))
	must(t, err)
	if len(plan.Changes) > 0 || !info.ModTime().Equal(then) {
		t.Errorf("changes = %v, modified at %v", plan.Changes, info.ModTime())
	}
}

func TestHandWrittenFilesAreRefused(t *testing.T) {
	dir := folderWith(t, tree{"a/mine.go": "package a", "a/yours.go": "// a"})
	_, err := output.Compare(dir, tree{"a/mine.go": header, "a/yours.go": header}.files(), rules)
	for _, name := range []string{"mine.go", "yours.go"} {
		if err == nil || !strings.Contains(err.Error(), name+": providergen did not generate this file") {
			t.Errorf("error = %v, want it to name %s", err, name)
		}
	}
}

func TestFailureUndoesEverything(t *testing.T) {
	before := tree{"a/changed.go": header + "old", "b/orphan.go": header}
	dir := folderWith(t, before)
	plan, err := output.Compare(dir, tree{"a/changed.go": header + "new", "c/new.go": header, "z/blocked.go": header}.files(), rules)
	must(t, err)

	before["z"] = "a file where a folder must go"
	must(t, os.WriteFile(filepath.Join(dir, "z"), []byte(before["z"]), 0o666))
	if err := plan.Apply(); err == nil {
		t.Fatal("Apply succeeded")
	}
	expectTree(t, dir, before)
}

func TestDiff(t *testing.T) {
	dir := folderWith(t, tree{"a/changed.go": header + "old\r\n", "a/orphan.go": header})
	plan, err := output.Compare(dir, tree{"a/changed.go": header + "new\n", "a/missing.go": header}.files(), rules)
	must(t, err)
	want := "--- a/a/changed.go\n+++ b/a/changed.go\n@@ -1,2 +1,2 @@\n " + header + "-old\n+new\n" +
		"--- /dev/null\n+++ b/a/missing.go\n@@ -0,0 +1 @@\n+" + header +
		"--- a/a/orphan.go\n+++ /dev/null\n@@ -1 +0,0 @@\n-" + header
	if diff := cmp.Diff(want, plan.Diff()); diff != "" {
		t.Error(diff)
	}
}

func TestOrphansOutsideTheFolder(t *testing.T) {
	dir := folderWith(t, tree{"specs/config": "", "[out]/orphan.go": header})
	outside := output.Rules{Owned: []string{"../[out]/*.go"}}
	plan, err := output.Compare(filepath.Join(dir, "specs"), tree{"../[out]/new.go": header}.files(), outside)
	must(t, err)
	must(t, plan.Apply())
	expectTree(t, dir, tree{"specs/config": "", "[out]/new.go": header})
}

func TestMayOverwrite(t *testing.T) {
	const page = "---\n# " + output.Marker + "\ntitle: a\n"
	conflict := func(ours, theirs string) string {
		return "<<<<<<< HEAD\n" + ours + "||||||| base\nold\n=======\n" + theirs + ">>>>>>> other\n"
	}
	for content, want := range map[string]string{
		"":                      "yes",
		"\ufeff\r\n":            "yes",
		"<<<<<<< HEAD\n" + page: "yes",
		conflict(page, page):    "yes",
		strings.ReplaceAll(conflict(page, page), "\n", "\r\n"): "yes",
		"---\n" + conflict(header, header):                     "yes",
		conflict(page, "Mine.\n"):                              "conflict",
		conflict(header, "Mine.\n"):                            "conflict",
		conflict("a\n", "b\n") + page:                          "conflict",
		conflict("Mine.\n", "Yours.\n"):                        "no",
		"Mine.\n\n" + page:                                     "no",
	} {
		got := "no"
		if ok, err := output.MayOverwrite([]byte(content)); err != nil {
			got = "conflict"
		} else if ok {
			got = "yes"
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func TestAFailureLeavesNoNewFolder(t *testing.T) {
	top := folderWith(t, tree{"mine": ""})
	plan, err := output.Compare(filepath.Join(top, "new"), tree{"a/" + strings.Repeat("long", 100): header}.files(), rules)
	must(t, err)
	if plan.Apply() == nil {
		t.Error("a name that is too long was written")
	}
	expectTree(t, top, tree{"mine": ""})
}
