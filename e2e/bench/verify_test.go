//go:build bench

package bench

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/harness"
)

// firstRelease is the commit whose verify updated one input at a time.
const firstRelease = "49af024"

// BenchmarkVerify counts the CPU time of verify, with that of the compiler, Terraform and the provider. Both releases
// get the repository that the first one makes, so that they check the same resources.
func BenchmarkVerify(b *testing.B) {
	spec := vendorSpec("netbox.yaml")
	if spec == "" {
		spec = syntheticSpec(b, 20)
	}
	first, dir := programAt(b, firstRelease), b.TempDir()
	measure(b, exec.Command(first, "init", "--spec", spec, "--name", "bench", "--module", "example.com/bench", dir))
	inRepository := func(program string, args ...string) (cpuSeconds float64) {
		cmd := exec.Command(program, args...)
		cmd.Dir = dir
		measure(b, cmd)
		return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	}
	// Each is built first, so that neither pays for compiling the dependencies and the runtime.
	verifying := func(providergen string) float64 {
		inRepository(providergen, "generate")
		inRepository("go", "build", "-o", b.TempDir(), ".")
		return inRepository(providergen, "verify")
	}
	theirs, ours := verifying(first), verifying(harness.Providergen(b))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours, "cpu-s")
	b.ReportMetric(theirs, "baseline-cpu-s")
	b.ReportMetric(ours/theirs, "times")
	b.Log("goal: at most a quarter of the CPU time of", firstRelease)
}

// BenchmarkVerifyALargeProvider takes the time of verify on every resource of Kong Konnect, the build included.
func BenchmarkVerifyALargeProvider(b *testing.B) {
	spec := vendorSpec("kong.yaml")
	if spec == "" {
		spec = syntheticSpec(b, 200)
	}
	providergen, dir := harness.Providergen(b), b.TempDir()
	measure(b, exec.Command(providergen, "init", "--spec", spec, "--name", "bench", "--module", "example.com/bench", dir))
	cmd := exec.Command(providergen, "verify", "--config", filepath.Join(dir, "providergen.yaml"))
	start := time.Now()
	report, err := cmd.Output()
	if err != nil && cmd.ProcessState.ExitCode() != 2 { // A check that fails takes its time too.
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(time.Since(start).Seconds(), "s")
	b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
	lines := strings.Split(strings.TrimSpace(string(report)), "\n")
	b.Log("goal: at most 10 minutes;", lines[len(lines)-1])
}

// programAt builds providergen as it was at a commit of this repository.
func programAt(b *testing.B, commit string) (path string) {
	dir := b.TempDir()
	archive, path := filepath.Join(dir, "source.tar"), filepath.Join(dir, "providergen")
	measure(b, exec.Command("git", "-C", harness.Root(b), "archive", "-o", archive, commit))
	measure(b, exec.Command("tar", "-C", dir, "-xf", archive))
	measure(b, exec.Command("go", "build", "-C", dir, "-o", path, "./cmd/providergen"))
	return path
}
