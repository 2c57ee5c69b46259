package lifecycle

import (
	"context"
	"time"
)

const (
	firstPause   = 100 * time.Millisecond
	longestPause = 2 * time.Second
)

// backoff spaces out the attempts of one polling loop, doubling the pause each time.
type backoff struct {
	started time.Time
	pause   time.Duration
}

func newBackoff() *backoff { return &backoff{started: time.Now(), pause: firstPause} }

// wait sleeps until the next attempt is due. It fails if the context ends first.
func (b *backoff) wait(ctx context.Context) error {
	select {
	case <-time.After(b.pause):
		b.pause = min(2*b.pause, longestPause)
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// waitWithin is wait for a loop that may run for a limited time. It reports whether to try again.
func (b *backoff) waitWithin(ctx context.Context, limit time.Duration) bool {
	return time.Since(b.started) < limit && b.wait(ctx) == nil
}
