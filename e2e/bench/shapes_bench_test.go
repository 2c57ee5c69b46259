//go:build bench

package bench

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

// BenchmarkShapes reports, for init and for the slowest of generate, diff and explain, the
// time against that of init on github.json, and the growth from a tenth of the size.
func BenchmarkShapes(b *testing.B) {
	large := vendorSpec("github.json")
	if large == "" {
		large = syntheticSpec(b, 200)
	}
	for _, s := range shapes {
		for _, format := range []string{"json", "yaml"} {
			b.Run(s.name+"/"+format, func(b *testing.B) {
				spec, tenth := s.write(b, s.size, format), s.write(b, s.size/10, format)
				var inits, others, tenths, baselines []cost
				for b.Loop() {
					baselines = append(baselines, initializing(b, large, ""))
					inits, tenths = append(inits, initializing(b, spec, s.limit)), append(tenths, initializing(b, tenth, s.limit))
					others = append(others, slowestOther(b, filepath.Dir(spec), s.limit))
				}
				baseline := median(baselines).seconds
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(median(inits).seconds/baseline, "init-times")
				b.ReportMetric(median(others).seconds/baseline, "others-times")
				b.ReportMetric(median(inits).seconds/median(tenths).seconds, "growth")
				b.ReportMetric(baseline, "baseline-s")
			})
		}
	}
	b.Log("goal: at most 3 times the baseline, and a growth of at most about 10")
}

func initializing(b *testing.B, spec, limit string) cost {
	return measureUpTo(b, limit, exec.Command(harness.Providergen(b), "init", "--spec", spec, "--name", "bench", "--module", harness.Module, b.TempDir()))
}

func slowestOther(b *testing.B, dir, limit string) (slowest cost) {
	commands := []string{"generate", "explain", "diff"}
	if limit != "" {
		commands = commands[:2] // Without a lock, diff has nothing to do.
	}
	for _, command := range commands {
		cmd := exec.Command(harness.Providergen(b), command)
		cmd.Dir = dir
		slowest.seconds = max(slowest.seconds, measureUpTo(b, limit, cmd).seconds)
	}
	return slowest
}
