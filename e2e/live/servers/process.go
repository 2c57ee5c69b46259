//go:build unix

package servers

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

const startLimit = 2 * time.Minute

// process is a program that runs until the test ends.
type process struct {
	name, log string
	exited    chan struct{}
}

func program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%s is not on PATH; make test-live installs it", name)
	}
	return path
}

func start(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{name: filepath.Base(cmd.Path), log: filepath.Join(t.TempDir(), "log"), exited: make(chan struct{})}
	log, err := os.Create(p.log)
	must(t, err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	must(t, cmd.Start())
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // it ends by being killed, or else await reports its log
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-p.exited
	})
	return p
}

// await returns once the process is ready.
func (p *process) await(t testing.TB, ready func() bool) {
	t.Helper()
	deadline := time.After(startLimit)
	for !ready() {
		select {
		case <-time.After(100 * time.Millisecond):
			continue
		case <-p.exited:
		case <-deadline:
		}
		log, _ := os.ReadFile(p.log)
		t.Fatalf("%s did not become ready:\n%s", p.name, log)
	}
}

// freePorts returns different loopback ports that nothing listens on.
func freePorts(t testing.TB, count int) []string {
	t.Helper()
	var ports []string
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		ports = append(ports, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	}
	return ports
}

func newClient(transport *http.Transport) *http.Client {
	return &http.Client{Transport: transport, Timeout: 30 * time.Second}
}
