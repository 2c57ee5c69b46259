package harness

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Result is a finished command.
type Result struct {
	Code           int
	Stdout, Stderr string

	t       testing.TB
	command string
}

// Text returns all that the command printed.
func (r Result) Text() string { return r.Stdout + r.Stderr }

// Exits requires one of the exit codes.
func (r Result) Exits(codes ...int) Result {
	r.t.Helper()
	if !slices.Contains(codes, r.Code) {
		r.t.Fatalf("%s exited with %d, want %v:\n%s", r.command, r.Code, codes, r.Text())
	}
	return r
}

// Says expects each phrase in the output, however its lines were wrapped.
func (r Result) Says(phrases ...string) Result {
	r.t.Helper()
	for _, phrase := range phrases {
		if !r.has(phrase) {
			r.t.Errorf("%s did not say %q:\n%s", r.command, phrase, r.Text())
		}
	}
	return r
}

// Omits expects none of the phrases in the output.
func (r Result) Omits(phrases ...string) Result {
	r.t.Helper()
	for _, phrase := range phrases {
		if r.has(phrase) {
			r.t.Errorf("%s said %q:\n%s", r.command, phrase, r.Text())
		}
	}
	return r
}

func (r Result) has(phrase string) bool {
	unwrap := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(unwrap(r.Text()), unwrap(phrase))
}

func run(t testing.TB, dir, program string, args ...string) Result {
	t.Helper()
	return finish(t, command(dir, nil, program, args...))
}

// command leaves out the developer's own Terraform settings.
func command(dir string, env []string, program string, args ...string) *exec.Cmd {
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TF_") })
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, slices.Concat(inherited, []string{"CHECKPOINT_DISABLE=1"}, env)
	return cmd
}

func finish(t testing.TB, cmd *exec.Cmd) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		must(t, err)
	}
	return Result{
		Code:    cmd.ProcessState.ExitCode(),
		Stdout:  stdout.String(),
		Stderr:  stderr.String(),
		t:       t,
		command: filepath.Base(cmd.Path) + " " + strings.Join(cmd.Args[1:], " "),
	}
}
