package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
)

// Code is a provider's source.
type Code struct {
	// Main is the folder of the main package, and Generated that of the generated one.
	Main, Generated string
	// Overlay holds files, by absolute path, that stand in for what is on disk. A nil
	// one counts as deleted.
	Overlay map[string][]byte
}

// build compiles the named provider into the folder scratch.
func build(ctx context.Context, name string, code Code, scratch string) (binary string, err error) {
	replace := map[string]string{}
	for path, content := range code.Overlay {
		if replace[path] = ""; content != nil {
			replace[path] = filepath.Join(scratch, strconv.Itoa(len(replace))+".go")
			err = errors.Join(err, os.WriteFile(replace[path], content, 0o600))
		}
	}
	overlay := filepath.Join(scratch, "overlay.json")
	generated, relErr := filepath.Rel(code.Main, code.Generated)
	if err := errors.Join(err, relErr, writeJSON(overlay, struct{ Replace map[string]string }{replace})); err != nil {
		return "", err
	}
	if binary = filepath.Join(scratch, "terraform-provider-"+name); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	// The generated package is tables, which gain nothing from optimizing. The flags are
	// for it alone, since they would otherwise miss the build cache of every dependency.
	unoptimized := "-gcflags=./" + filepath.ToSlash(generated) + "=-N -l -dwarf=false"
	command := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", unoptimized, "-ldflags=-s -w", "-overlay", overlay, "-o", binary, ".")
	command.Dir, command.Env = code.Main, append(os.Environ(), "GOGC=400")
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the provider with `go build .` in %s: %w\n%s", code.Main, err, output)
	}
	return binary, nil
}

func writeJSON(path string, document any) error {
	data, err := json.Marshal(document)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}
