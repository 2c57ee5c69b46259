package client

import (
	"context"
	"slices"
	"sync"

	"github.com/providergen/providergen/templates/runtime/shape"
)

// Warnings gathers what the calls of one of Terraform's operations have to tell the user without failing.
// It travels in their context, since any call of a sequence may add to it.
type Warnings struct {
	mutex   sync.Mutex
	notices []shape.Notice
}

type warningsKey struct{}

// WithWarnings returns a context whose calls add their warnings to a new, empty list.
func WithWarnings(ctx context.Context) (context.Context, *Warnings) {
	warnings := &Warnings{}
	return context.WithValue(ctx, warningsKey{}, warnings), warnings
}

// Notices returns the warnings so far.
func (w *Warnings) Notices() []shape.Notice {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Clone(w.notices)
}

// warn adds a warning to the context's list, if it has one.
func warn(ctx context.Context, notice shape.Notice) {
	if w, ok := ctx.Value(warningsKey{}).(*Warnings); ok {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.notices = append(w.notices, notice)
	}
}
