//go:build unix

package output_test

import (
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/providergen/providergen/generator/internal/output"
)

func TestASignalLeavesTheFolderAsItWas(t *testing.T) {
	// The test must survive a signal that comes late.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGINT, syscall.SIGTERM)
	before, wanted := tree{"a/0000.go": header + "old", "a/gone.go": header}, tree{}
	for i := range 2000 {
		wanted[fmt.Sprintf("a/%04d.go", i)] = header
	}
	for name, c := range map[string]struct {
		below, once string
		signal      syscall.Signal
	}{
		"while staging":   {".", ".providergen-*", syscall.SIGINT},
		"while renaming":  {".", "a/0001.go", syscall.SIGTERM},
		"in a new folder": {"new/repo", "a", syscall.SIGINT},
	} {
		t.Run(name, func(t *testing.T) {
			// A busy machine may deliver the signal after the last file, and then all are written.
			for range 10 {
				top := folderWith(t, before)
				dir := filepath.Join(top, c.below)
				plan, err := output.Compare(dir, wanted.files(), rules)
				must(t, err)
				done := make(chan error, 1)
				go func() { done <- plan.Apply() }()
				for len(done) == 0 {
					if found, _ := filepath.Glob(filepath.Join(dir, c.once)); found != nil {
						must(t, syscall.Kill(os.Getpid(), c.signal))
						break
					}
				}
				if <-done != nil {
					expectTree(t, top, before)
					return
				}
				expectTree(t, dir, wanted)
			}
			t.Error("no signal stopped the writing")
		})
	}
}
