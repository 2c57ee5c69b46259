package fault_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/fault"
)

func TestErrorText(t *testing.T) {
	here, there := fault.Position{File: "a.yaml", Line: 3}, fault.Position{File: "b.yaml"}
	unknown := fault.New("unknown key")
	for want, err := range map[string]error{
		"a.yaml:3: bad 1\n  fix: use 2":                      fault.At(here, "bad %d", 1).WithFix("use %d", 2),
		"a.yaml:3: placed once":                              fault.Place(fault.At(here, "placed once"), there),
		"b.yaml: plain":                                      fault.Place(errors.New("plain"), there),
		"b.yaml: unknown key\n  fix: did you mean \"read\"?": fault.Place(unknown.Suggest("raed", []string{"create", "read"}), there),
		"unknown key":                                        unknown.Suggest("colour", []string{"create", "read"}),
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestNearestIgnoresOrder(t *testing.T) {
	for _, candidates := range [][]string{{"cat", "car"}, {"car", "cat"}} {
		if got, _ := fault.Nearest("cab", candidates); got != "car" {
			t.Errorf("Nearest(cab, %v) = %q, want car", candidates, got)
		}
	}
}

func TestReadTextEncodings(t *testing.T) {
	for name, content := range map[string]string{
		"plain": "é", "UTF-8 mark": "\xef\xbb\xbfé", "UTF-16LE": "\xff\xfe\xe9\x00", "UTF-16BE": "\xfe\xff\x00\xe9",
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if text, err := fault.ReadText(path); string(text) != "é" {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
}

func TestReadTextRefusals(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if _, err := fault.ReadText(path); !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), path) {
		t.Errorf("a missing file gave %v", err)
	}
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, fault.MaxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := fault.ReadText(path); err == nil || !strings.Contains(err.Error(), "limit of 128 MiB") {
		t.Errorf("a huge file gave %v", err)
	}
}
