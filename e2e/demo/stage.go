package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	platform       = runtime.GOOS + "_" + runtime.GOARCH
	planHasChanges = 2
)

// stage runs commands in view of the audience. After an error it does nothing.
type stage struct {
	ctx      context.Context
	dir      string
	env      []string
	terminal bool
	scenes   int
	err      error
}

func newStage(ctx context.Context, dir string, env []string) *stage {
	s := &stage{ctx: ctx, dir: dir, terminal: term.IsTerminal(int(os.Stdout.Fd()))}
	s.env = append(env, "TF_CLI_CONFIG_FILE="+filepath.Join(dir, "cli.tfrc"), "TF_IN_AUTOMATION=1", "CHECKPOINT_DISABLE=1")
	if !s.terminal {
		s.env = append(s.env, "TF_CLI_ARGS=-no-color")
	}
	return s
}

// scene leaves a watcher time to read the last one, and announces the next.
func (s *stage) scene(title string) {
	s.scenes++
	title = fmt.Sprintf("%d. %s", s.scenes, title)
	if s.terminal && s.err == nil {
		time.Sleep(time.Duration(min(s.scenes-1, 2)) * time.Second)
		title = "\x1b[1;36m" + title + "\x1b[0m"
	}
	s.say("\n%s\n", title)
}

func (s *stage) say(format string, args ...any) {
	if s.err == nil {
		fmt.Printf(format+"\n", args...)
	}
}

func (s *stage) write(name, content string) {
	if s.err == nil {
		s.err = os.WriteFile(filepath.Join(s.dir, name), []byte(content), 0o644)
	}
}

// install takes the provider from a local mirror: dev_overrides would put a warning in every scene.
func (s *stage) install(terraform string) {
	s.write("cli.tfrc", "provider_installation {\n  filesystem_mirror { path = \"./mirror\" }\n}\n")
	s.write("versions.tf", "terraform {\n  required_providers {\n    cloudflare = { source = \"example.com/demo/cloudflare\" }\n  }\n}\n")
	s.execute(io.Discard, s.dir, 0, terraform, "init")
}

// run shows a command and its output, and expects an exit code.
func (s *stage) run(dir string, code int, program string, args ...string) {
	s.say("$ %s %s", filepath.Base(program), strings.Join(args, " "))
	s.execute(os.Stdout, dir, code, program, args...)
}

func (s *stage) execute(out io.Writer, dir string, code int, program string, args ...string) {
	if s.err != nil {
		return
	}
	cmd := exec.CommandContext(s.ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, append(os.Environ(), s.env...), out, os.Stderr
	err := cmd.Run()
	if cmd.ProcessState == nil {
		s.err = err
	} else if got := cmd.ProcessState.ExitCode(); got != code {
		s.err = fmt.Errorf("%s %s exited with %d, not %d", filepath.Base(program), args[0], got, code)
	}
}
