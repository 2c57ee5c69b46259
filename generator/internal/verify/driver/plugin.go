package driver

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/terraform-exec/tfexec"
)

// plugin is a running provider.
type plugin struct {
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
	"GOGC=400",
}

// startLimit is how long a provider may take to say where it listens. It is what Terraform allows.
const startLimit = time.Minute

// start runs a provider with the environment env. Its socket goes in scratch. ctx bounds only the start.
func start(ctx context.Context, binary string, env []string, scratch string) (*plugin, error) {
	stderr, err := os.Create(filepath.Join(scratch, "provider.log"))
	if err != nil {
		return nil, err
	}
	defer stderr.Close()
	process := exec.Command(binary)
	process.Env = slices.Concat(env, pluginEnv, []string{"PLUGIN_UNIX_SOCKET_DIR=" + scratch})
	process.Stderr, process.SysProcAttr = stderr, killWithParent()
	stdout, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	p := &plugin{process: process, log: stderr.Name()}
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, fmt.Errorf("it printed nothing within %s", startLimit))
	defer cancel()
	stopWatching := context.AfterFunc(ctx, func() { _ = stdout.Close() }) // which ends the read
	line, _ := bufio.NewReader(stdout).ReadString('\n')                   // a short line is refused below
	handshake := strings.Split(line, "|")                                 // core version, protocol version, network, address, protocol
	if !stopWatching() {
		p.stop()
		return nil, fmt.Errorf("the provider did not start: %w", context.Cause(ctx))
	}
	if len(handshake) < 5 {
		p.stop()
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
func (p *plugin) crashReport() string {
	const lines = 8
	log, _ := os.ReadFile(p.log) // without it there is nothing to add
	_, trace, crashed := strings.Cut(string(log), "panic: ")
	if !crashed {
		return ""
	}
	top := strings.SplitAfter(trace, "\n")
	return "\nThe provider crashed: " + strings.Join(top[:min(len(top), lines)], "")
}

// stop ends the provider.
func (p *plugin) stop() {
	_ = p.process.Process.Kill() // it may have ended by itself
	_ = p.process.Wait()
}
