package driver

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"
)

const silentEnv = "PROVIDERGEN_TEST_SILENT"

// The test's own program stands in for a provider whose main function hangs.
func TestMain(m *testing.M) {
	if os.Getenv(silentEnv) != "" {
		time.Sleep(time.Minute)
		return
	}
	m.Run()
}

func TestAProviderThatNeverStartsIsNotWaitedFor(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := start(ctx, self, []string{silentEnv + "=1"}, t.TempDir()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
