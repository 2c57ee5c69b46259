package checks

import (
	"context"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/verify/driver"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
)

func TestATimeoutIsReportedOnceWithItsFix(t *testing.T) {
	result := driver.Result{Errors: []driver.Diagnostic{{Summary: "Cannot delete farm_gate", Detail: lifecycle.TimedOut + " 5s"}}}
	for _, isRecorded := range []bool{true, false} {
		suite := &Suite{Scrub: func(text string, _ []string) string { return text }}
		s := &script{Suite: suite, fixture: fixtureWith("gate", api.Resource{}), result: report.NewResource("gate"), current: report.Destroy}
		s.ctx, s.stop = context.WithCancelCause(t.Context())
		in := &instance{fixture: s.fixture, suite: suite, stop: s.stop}
		if findings := in.errors(in.stopOnTimeout(result)); isRecorded {
			findings[0].Problem = "in other words"
			s.record(report.Destroy, findings)
		}
		s.reportTimeout()
		if got := s.result.Check(report.Destroy).Findings; len(got) != 1 || !strings.Contains(got[0].Fix, "--timeout") {
			t.Errorf("recorded: %t, got %+v", isRecorded, got)
		}
	}
}
