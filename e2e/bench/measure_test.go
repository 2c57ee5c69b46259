//go:build bench

package bench

import (
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// cost is what a process took.
type cost struct {
	seconds float64
	// megabytes is the peak of resident memory.
	megabytes float64
}

// then returns the cost of c followed by next.
func (c cost) then(next cost) cost {
	return cost{c.seconds + next.seconds, max(c.megabytes, next.megabytes)}
}

// measure runs a command that must succeed.
func measure(b *testing.B, cmd *exec.Cmd) cost { return measureUpTo(b, "", cmd) }

// measureUpTo also lets the command fail with an error that has the text of a limit.
func measureUpTo(b *testing.B, limit string, cmd *exec.Cmd) cost {
	b.Helper()
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil && (limit == "" || !strings.Contains(string(output), limit)) {
		b.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	seconds := time.Since(start).Seconds()
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024 // the others count in KiB
	}
	return cost{seconds, peak / 1e6}
}

// compare runs a subject and its baseline in turn, so that other load on the
// machine falls on both alike, and reports the medians and their ratio.
func compare(b *testing.B, goal string, subject, baseline func() cost) {
	b.Helper()
	var subjects, baselines []cost
	for b.Loop() {
		subjects, baselines = append(subjects, subject()), append(baselines, baseline())
	}
	ours, theirs := median(subjects), median(baselines)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.seconds, "s")
	b.ReportMetric(ours.megabytes, "MB")
	b.ReportMetric(theirs.seconds, "baseline-s")
	b.ReportMetric(theirs.megabytes, "baseline-MB")
	b.ReportMetric(ours.seconds/theirs.seconds, "times")
	b.Log("goal:", goal)
}

func median(costs []cost) cost {
	var seconds, megabytes []float64
	for _, c := range costs {
		seconds, megabytes = append(seconds, c.seconds), append(megabytes, c.megabytes)
	}
	slices.Sort(seconds)
	slices.Sort(megabytes)
	return cost{seconds[len(costs)/2], megabytes[len(costs)/2]}
}
