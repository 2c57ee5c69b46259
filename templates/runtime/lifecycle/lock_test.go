package lifecycle

import (
	"context"
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// The test holds the lock, and each write's context has ended. A write that waits
// for the lock says so in its error, and one that does not wait fails in its request.
func TestEachWriteWaitsForTheLockOfItsAttribute(t *testing.T) {
	r := things(t, addressedBy("id", func(operations *api.Resource) { operations.Lock = "name" }),
		answer("DELETE /things/1", 204, ""), answer(get, 404, ""), answer("DELETE /things/1", 204, ""), answer(get, 404, ""))
	unlock, err := r.Client.Lock(t.Context(), "a")
	expectError(t, err, "")

	config := value.MustParse(`{"name": "a", "note": "n"}`)
	for _, write := range []func(context.Context) error{
		func(ctx context.Context) error { _, err := r.Create(ctx, Change{Config: config}); return err },
		func(ctx context.Context) error {
			_, err := r.Update(ctx, Change{Config: config, Prior: stored})
			return err
		},
		func(ctx context.Context) error { _, err := r.Delete(ctx, stored); return err },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		expectError(t, write(ctx), "waiting for another write to finish")
	}

	other := stored
	other.State = other.State.With("name", value.String("b"))
	_, err = r.Delete(t.Context(), other)
	expectError(t, err, "")

	unlock()
	_, err = r.Delete(t.Context(), stored)
	expectError(t, err, "")
}
