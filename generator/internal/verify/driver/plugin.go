package driver

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-exec/tfexec"
)

// Build compiles the named provider from dir into the folder scratch. The sources,
// by absolute path, stand in for what is on disk; a nil one counts as deleted.
func Build(ctx context.Context, name, dir string, sources map[string][]byte, scratch string) (binary string, err error) {
	replace := map[string]string{}
	for path, content := range sources {
		if replace[path] = ""; content != nil {
			replace[path] = filepath.Join(scratch, strconv.Itoa(len(replace))+".go")
			err = errors.Join(err, os.WriteFile(replace[path], content, 0o600))
		}
	}
	overlay := filepath.Join(scratch, "overlay.json")
	if err := errors.Join(err, writeJSON(overlay, struct{ Replace map[string]string }{replace})); err != nil {
		return "", err
	}
	if binary = filepath.Join(scratch, "terraform-provider-"+name); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-overlay", overlay, "-o", binary, ".")
	build.Dir = dir
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the provider with `go build .` in %s: %w\n%s", dir, err, output)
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

// Plugin is a running provider.
type Plugin struct {
	process  *exec.Cmd
	log      string
	reattach tfexec.ReattachConfig
}

// pluginEnv is the environment in which Terraform would start a provider. Unlike a
// -debug flag, it works with any main function, and the provider ignores Ctrl-C,
// so that it is still there for the clean-up.
var pluginEnv = []string{
	"TF_PLUGIN_MAGIC_COOKIE=d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
	"PLUGIN_PROTOCOL_VERSIONS=6",
	"TF_LOG_SDK=off", "TF_LOG_SDK_PROTO=off", "TF_LOG_SDK_FRAMEWORK=off",
	"GOGC=200",
}

// Start runs a provider with the environment env. Its socket goes in scratch.
func Start(binary string, env []string, scratch string) (*Plugin, error) {
	stderr, err := os.Create(filepath.Join(scratch, "provider.log"))
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	process := exec.Command(binary)
	process.Env = append(append(env, pluginEnv...), "PLUGIN_UNIX_SOCKET_DIR="+scratch)
	process.Stderr, process.SysProcAttr = stderr, killWithParent()
	stdout, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	p := &Plugin{process: process, log: stderr.Name()}
	line, _ := bufio.NewReader(stdout).ReadString('\n') // a short line is refused below
	handshake := strings.Split(line, "|")               // core version, protocol version, network, address, protocol
	if len(handshake) < 5 {
		p.Stop()
		return nil, fmt.Errorf("the provider did not start: %s%s", line, p.crashReport())
	}
	p.reattach = tfexec.ReattachConfig{
		Protocol:        "grpc",
		ProtocolVersion: 6,
		Pid:             process.Process.Pid,
		Test:            true, // or Terraform would stop it
		Addr:            tfexec.ReattachConfigAddr{Network: handshake[2], String: handshake[3]},
	}
	return p, nil
}

// crashReport returns the top of the provider's panic, if it had one.
func (p *Plugin) crashReport() string {
	const lines = 8
	log, _ := os.ReadFile(p.log) // without it there is nothing to add
	_, trace, crashed := strings.Cut(string(log), "panic: ")
	if !crashed {
		return ""
	}
	top := strings.SplitAfter(trace, "\n")
	return "\nThe provider crashed: " + strings.Join(top[:min(len(top), lines)], "")
}

// Stop ends the provider.
func (p *Plugin) Stop() {
	_ = p.process.Process.Kill() // it may have ended by itself
	_ = p.process.Wait()
}
