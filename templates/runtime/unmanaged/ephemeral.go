package unmanaged

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Open returns an ephemeral resource's result. That comes from the call's own reply, and not from a job that it starts.
func (r Request) Open(ctx context.Context, object api.Ephemeral) (value.Value, error) {
	// A GET only reads a secret. Any other method makes one, so it has a body and the client does not repeat it.
	call := r.call("create", object.Open)
	if strings.HasPrefix(object.Open.Call, http.MethodGet) {
		call.Kind = "read"
	} else {
		call.Body = r.Root.Encode(r.Config)
	}
	response, err := r.Client.Do(ctx, call)
	if err != nil {
		return value.Null, err
	}
	read, err := r.decode(object.Open, response)
	if err != nil {
		return value.Null, err
	}
	r.Config = fillComputed(r.Root, r.Config, read)
	// The call is prepared anew, so that the job's URL can use what the reply has given.
	if err := r.Client.Wait(ctx, r.call(call.Kind, object.Open), response, nil); err != nil {
		// Terraform does not close what failed to open.
		return value.Null, errors.Join(err, r.Close(ctx, object))
	}
	return r.Config, nil
}

// Close undoes Open. Config is Open's result. An object that has expired already is no error, but
// that takes proof: to believe a proxy's 404 would leave a credential valid without a word.
func (r Request) Close(ctx context.Context, object api.Ephemeral) error {
	if !object.Close.Exists() {
		return nil
	}
	call := r.call("delete", object.Close)
	if object.Close.NeedsIfMatch {
		call.IfMatch = "*" // there is no read to take an ETag from
	}
	err := r.Client.ProveGone(ctx, call, api.Operation{}, func() error {
		_, err := r.Client.Do(ctx, call)
		return err
	})
	if errors.Is(err, client.ErrGone) {
		return nil
	}
	return err
}
